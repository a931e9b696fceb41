// Usage: node scripts/lint.js [--format] [FILE or FOLDER...]
// Runs Prettier, ESLint and tsc on the JavaScript and CSS that is not exempt. With --format, Prettier rewrites it.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { ESLint } from "eslint";
import * as prettier from "prettier";
import ts from "typescript";
import { exempt } from "./exempt.js";

const SUFFIXES = [".js", ".cjs", ".mjs", ".ts", ".css"];
const NOT_OURS = ["**/node_modules", "web/vendor", "dist", "pocket/packages"];

const fromRoot = (file) => path.relative(".", file).replaceAll(path.sep, "/");

function filesIn(places) {
  // A mistyped name is an error, and not a file with nothing wrong in it.
  places.forEach((place) => statSync(place));
  return ts.sys
    .readDirectory(".", SUFFIXES, NOT_OURS, places)
    .map(fromRoot)
    .filter((file) => !exempt.includes(file));
}

async function layoutFaults(files, format) {
  const faults = [];
  for (const filepath of files) {
    const source = readFileSync(filepath, "utf8");
    try {
      const neat = await prettier.format(source, { ...(await prettier.resolveConfig(filepath)), filepath });
      if (neat === source) continue;
      if (format) writeFileSync(filepath, neat);
      else faults.push(`${filepath} is not formatted. Run: npm run check -- ${filepath}`);
    } catch (error) {
      faults.push(`${filepath}: ${error.message}`);
    }
  }
  return faults.join("\n");
}

async function lintFaults(files) {
  const eslint = new ESLint({ passOnNoPatterns: true });
  const results = await eslint.lintFiles(files.filter((file) => file.endsWith("js")));
  return (await eslint.loadFormatter()).format(results);
}

// The tsc command would also report on every exempt file that a new one imports, so we ask file by file.
function typeFaults(files) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options, fileNames, errors } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const page = fileNames.map(fromRoot);
  const checked = page.filter((file) => files.includes(file));
  const program = ts.createProgram([...checked, ...page.filter((file) => file.endsWith(".d.ts"))], options);
  const faults = checked.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
  return ts.formatDiagnostics([...errors, ...faults], ts.createCompilerHost(options));
}

const { values, positionals } = parseArgs({
  options: { format: { type: "boolean" } },
  allowPositionals: true,
});
const files = filesIn(positionals.length ? positionals : ["."]);
const reports = {
  Prettier: await layoutFaults(files, values.format),
  ESLint: await lintFaults(files),
  tsc: typeFaults(files),
};
for (const [tool, faults] of Object.entries(reports)) {
  console.log(faults ? `${tool} found faults:\n${faults}` : `${tool} passed.`);
  if (faults) process.exitCode = 1;
}
console.log(`Files checked: ${files.length}. Those in .lint-exempt are left out.`);
