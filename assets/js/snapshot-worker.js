// Imports the app in a Python of its own, and stores that Python's memory for snapshot.js.

import { startPython } from "./runtime.js";

async function unpack(url) {
  const { body } = await fetch(url);
  return new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

async function storeSnapshot({ cache, key, urls: [wasm, glue, stdlib, app] }) {
  const parts = { wasm: fetch(wasm), glue: import(glue), stdlib: unpack(stdlib), app: unpack(app) };
  const [pyodide] = await Promise.all([startPython(parts, { _makeSnapshot: true }), ...Object.values(parts)]);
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
