// Imports the app in a Python of its own, and hands snapshot.js all that a repeat visit starts from.

import { bytesOf, unpack } from "./decode.js";
import { startPython } from "./runtime.js";

async function takeSnapshot(urls) {
  const read = (name) => fetch(urls[name]).then(unpack).then(bytesOf);
  const [wasm, stdlib] = await Promise.all(["runtime.pack", "stdlib.pack"].map(read));
  const parts = {
    wasm: WebAssembly.compile(wasm),
    glue: import(urls["pyodide.asm.js"]),
    stdlib: Promise.resolve(stdlib.slice()), // Python's file system takes over the array that it is given.
    app: read("app.pack"),
  };
  const pyodide = await startPython(parts, { _makeSnapshot: true });
  const install = pyodide.runPython("lambda name, pack: PACKS.install(name, pack.to_bytes())");
  for (const name of pyodide.runPython("' '.join(PACKS.usual)").split(" ")) install(name, await read(name));
  install.destroy();
  // The build writes this module. It imports everything that holds no JavaScript object.
  pyodide.runPython("import _preload");
  return { wasm, stdlib, memory: pyodide.makeMemorySnapshot() };
}

self.onmessage = ({ data: urls }) =>
  takeSnapshot(urls).then(
    (parts) => self.postMessage({ parts }, Object.values(parts).map(({ buffer }) => buffer)),
    (error) => self.postMessage({ error: String(error) }),
  );
