// The pocket edition's python/ folder: Pyodide's runtime, and our code and its libraries as bytecode.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";

const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];
const BUNDLED = ["fflate", "serwist"];

/** The libraries take most of the build's time, so they are kept until what they are made from changes. */
function libraryCache(root) {
  const languages = fs
    .readdirSync(path.join(root, "data/words"))
    .map((tag) => `../data/words/${tag}/language.json`);
  const hash = createHash("sha256").update(version);
  for (const name of ["requirements.txt", "left-out.txt", "pack.py", ...languages]) {
    hash.update(fs.readFileSync(path.join(root, "pocket", name)));
  }
  return path.join(root, "pocket/node_modules/.cache", hash.digest("hex").slice(0, 16));
}

/** @param {string} root @param {string} out */
export async function writePython(root, out) {
  const folder = path.join(out, "python");
  fs.mkdirSync(folder);
  RUNTIME.forEach((name) =>
    fs.copyFileSync(path.join(root, "pocket/node_modules/pyodide", name), path.join(folder, name)),
  );
  // No package is ever fetched, so Pyodide's list of them is left empty.
  const lock = JSON.parse(
    fs.readFileSync(path.join(root, "pocket/node_modules/pyodide/pyodide-lock.json"), "utf8"),
  );
  fs.writeFileSync(path.join(folder, "pyodide-lock.json"), JSON.stringify({ ...lock, packages: {} }));

  // Tracebacks keep their lines but lose their columns, which are a seventh of the bytecode.
  const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" } });
  python.mountNodeFS("/source", root);
  python.runPython("import sys; sys.path.append('/source/pocket'); import pack; from pathlib import Path");
  // Not named .gz, which some hosts would unpack on the way.
  const keep = (name, place) =>
    fs.writeFileSync(
      path.join(place, `${name}.bin`),
      gzipSync(python.FS.readFile(`/tmp/${name}.zip`), { level: 9 }),
    );

  const cache = libraryCache(root);
  if (!fs.existsSync(cache)) {
    python.runPython("pack.pack_libraries(Path('/source'), Path('/source/pocket/packages'), Path('/tmp'))");
    fs.mkdirSync(`${cache}.new`, { recursive: true });
    ["standard", "packages"].forEach((name) => keep(name, `${cache}.new`));
    fs.renameSync(`${cache}.new`, cache);
  }
  fs.cpSync(cache, folder, { recursive: true });
  python.runPython("pack.pack_app(Path('/source'), Path('/tmp'))");
  keep("app", folder);

  // Asked of the app itself, as it was packed, so a build that cannot start fails here.
  const archives = ["packages", "app"].map((name) =>
    gunzipSync(fs.readFileSync(path.join(folder, `${name}.bin`))),
  );
  archives.forEach((archive) =>
    python.unpackArchive(new Uint8Array(archive), "zip", {
      extractDir: python.runPython("__import__('site').getsitepackages()[0]"),
    }),
  );
  const contents = python.runPython(`
from companion_api.pocket.phone import Phone
Phone(Path("/tmp/data"), "").answer(0, "GET", "/web/contents.json", {}, b"", print).body.decode()`);
  fs.writeFileSync(path.join(out, "web/contents.json"), contents);
}

/** Every library's licence, beside the files that hold its code. @param {string} root @param {string} out */
export function writeLicences(root, out) {
  const packages = path.join(root, "pocket/packages");
  const ofPython = fs
    .readdirSync(packages, { recursive: true })
    .filter(
      (name) =>
        /\.dist-info[\\/].*(licen[cs]e|copying)[^\\/]*$/i.test(name) &&
        fs.statSync(path.join(packages, name)).isFile(),
    )
    .map((name) => [name.split(".dist-info")[0], path.join(packages, name)]);
  const ofScripts = BUNDLED.map((name) => [name, path.join(root, "pocket/node_modules", name, "LICENSE")]);
  const texts = [...ofPython.sort(), ...ofScripts].map(
    ([name, file]) => `# ${name}\n\n${fs.readFileSync(file, "utf8")}`,
  );
  const runtime = `# Pyodide ${version}

Pyodide is under the Mozilla Public License 2.0. Its source and licence are at https://github.com/pyodide/pyodide.
It holds Python, under the Python Software Foundation License: https://docs.python.org/3/license.html.
The page's own libraries have their licences in web/vendor.
`;
  fs.writeFileSync(path.join(out, "licences.txt"), [runtime, ...texts].join("\n\n"));
}
