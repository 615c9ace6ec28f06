// Imports the app in a Python of its own, and hands that Python's memory to snapshot.js.

import { compileWasm, unpack } from "./decode.js";
import { startPython } from "./runtime.js";

async function takeSnapshot([wasm, glue, stdlib, app]) {
  const parts = {
    wasm: compileWasm(fetch(wasm)),
    glue: import(glue),
    stdlib: fetch(stdlib).then(unpack),
    app: fetch(app).then(unpack),
  };
  const pyodide = await startPython(parts, { _makeSnapshot: true });
  // The build writes this module. It imports everything that holds no JavaScript object.
  pyodide.runPython("import _preload");
  return pyodide.makeMemorySnapshot();
}

self.onmessage = ({ data: urls }) =>
  takeSnapshot(urls).then(
    (memory) => self.postMessage({ memory }, [memory.buffer]),
    (error) => self.postMessage({ error: String(error) }),
  );
