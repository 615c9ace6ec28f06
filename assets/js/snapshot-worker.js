// Imports the app in a Python of its own, and hands snapshot.js all that a repeat visit starts from.

import { bytesOf, unpack } from "./decode.js";
import { startPython } from "./runtime.js";

async function takeSnapshot([glue, ...packs]) {
  const [wasm, stdlib, app] = await Promise.all(packs.map((url) => fetch(url).then(unpack).then(bytesOf)));
  // Python's file system takes over the arrays that it is given.
  const parts = {
    wasm: WebAssembly.compile(wasm),
    glue: import(glue),
    stdlib: Promise.resolve(stdlib.slice()),
    app: Promise.resolve(app.slice()),
  };
  const pyodide = await startPython(parts, { _makeSnapshot: true });
  // The build writes this module. It imports everything that holds no JavaScript object.
  pyodide.runPython("import _preload");
  return { wasm, stdlib, app, memory: pyodide.makeMemorySnapshot() };
}

self.onmessage = ({ data: urls }) =>
  takeSnapshot(urls).then(
    (parts) => self.postMessage({ parts }, Object.values(parts).map(({ buffer }) => buffer)),
    (error) => self.postMessage({ error: String(error) }),
  );
