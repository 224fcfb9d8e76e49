// Runs compile.py inside Pyodide, since only that Python can make its own bytecode.
// Usage: node compile.mjs PYODIDE STAGE
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodide, stage] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
// A fixed seed makes the same bytecode each time, so an update fetches only what has changed.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/stage", stage);
python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf-8"));
