// Pyodide as its npm package has it, with nothing imported.
import { loadPyodide } from "./pyodide.mjs";

await loadPyodide();
postMessage("ready");
