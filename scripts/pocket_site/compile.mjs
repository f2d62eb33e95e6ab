// Runs precompile.py inside Pyodide, whose Python is the only one that makes bytecode it can read.
//   node compile.mjs PYODIDE_FOLDER STAGE_FOLDER
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodide, stage] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`).href);
// Without the columns of tracebacks, bytecode is a fifth smaller.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/stage", stage);
python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
