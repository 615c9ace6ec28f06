// Usage: node compile.mjs STAGING CACHE. Runs pack.py inside Pyodide, since bytecode suits only
// the Python that compiled it.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [staging, cache] = process.argv.slice(2);
// Tracebacks keep their line numbers; columns would only serve to underline source that is not shipped.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/staging", staging);
pyodide.mountNodeFS("/cache", cache);
pyodide.FS.mkdir("sitebuild");
pyodide.FS.writeFile("sitebuild/bytecode.py", readFileSync(new URL("bytecode.py", import.meta.url)));
try {
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"), { filename: "pack.py" });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
