// Imports the app in a Python of its own, and stores that Python's memory for snapshot.js.

import { compileWasm, unpack } from "./decode.js";
import { startPython } from "./runtime.js";

async function storeSnapshot({ cache, key, urls: [wasm, glue, stdlib, app] }) {
  const parts = {
    wasm: compileWasm(fetch(wasm)),
    glue: import(glue),
    stdlib: fetch(stdlib).then(unpack),
    app: fetch(app).then(unpack),
  };
  const pyodide = await startPython(parts, { _makeSnapshot: true });
  // The build writes this module. It imports everything that holds no JavaScript object.
  pyodide.runPython("import _preload");
  const memory = pyodide.makeMemorySnapshot();
  await caches.delete(cache);
  await (await caches.open(cache)).put(key, new Response(memory));
}

self.onmessage = ({ data }) =>
  storeSnapshot(data)
    .catch((error) => console.warn("No snapshot was made:", error))
    .finally(() => self.postMessage("done"));
