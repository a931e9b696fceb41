// Usage: node pocket/build.js [FOLDER]
// Builds the pocket edition, in dist/pocket unless told otherwise. `make pocket` installs what it needs first.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { writeIcons, writeIndex } from "./build/page.js";
import { writeLicences, writePython } from "./build/python.js";

const HERE = import.meta.dirname;
const ROOT = path.dirname(HERE);
const out = path.resolve(process.argv[2] ?? path.join(ROOT, "dist/pocket"));

/** @param {string} name @param {Record<string, string>} [define] */
const bundle = (name, define) =>
  build({
    entryPoints: [path.join(HERE, name)],
    outdir: out,
    bundle: true,
    format: name === "worker.js" ? "esm" : "iife",
    external: ["./python/*"],
    define: { "process.env.NODE_ENV": '"production"', ...define },
  });

/** What the service worker keeps: every file so far. */
function listFiles() {
  const names = fs.readdirSync(out, { recursive: true }).sort();
  return names
    .filter((name) => fs.statSync(path.join(out, name)).isFile())
    .map((name) => {
      const content = fs.readFileSync(path.join(out, name));
      const revision = createHash("sha256").update(content).digest("hex");
      return {
        url: name.replaceAll(path.sep, "/"),
        revision,
        size: content.length,
        wire: gzipSync(content).length,
      };
    });
}

// Node would print the whole of Pyodide's one line of source above the cause.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

if (fs.existsSync(out) && fs.readdirSync(out).length && !fs.existsSync(path.join(out, "web/pocket"))) {
  console.error(`${out} holds other files, which the build would delete. Name an empty folder.`);
  process.exit(1);
}
fs.rmSync(out, { recursive: true, force: true });
const wanted = (file) => !/web[\\/](reference|index\.html)$|\.(d\.ts|md)$/.test(file);
fs.cpSync(path.join(ROOT, "web"), path.join(out, "web"), { recursive: true, filter: wanted });
fs.copyFileSync(path.join(HERE, "manifest.json"), path.join(out, "manifest.json"));
writeIndex(ROOT, out);
await Promise.all([writeIcons(ROOT, out), writePython(ROOT, out), bundle("worker.js")]);
const files = listFiles();
await bundle("service-worker.js", { FILES: JSON.stringify(files) });
writeLicences(ROOT, out);

const megabytes = files.reduce((sum, file) => sum + file.wire, 0) / 1e6;
console.log(`Built ${out}: ${files.length} files, ${megabytes.toFixed(2)} MB gzipped.`);
