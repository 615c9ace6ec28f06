// Starts Pyodide from parts that the caller is fetching. Used by the page and by the snapshot worker.

import { GuardedModule, pyodideIsImported } from "./wasm-gc.js";
import { loadPyodide, version } from "pyodide"; // Only here, and after wasm-gc.js.

pyodideIsImported();
export { version };

// Never contacted: `withParts` answers in place of the network.
const INDEX_URL = "https://runtime.invalid/";
const WASM_PAGE = 65_536;

/** Pyodide copies a snapshot into a heap of its starting size, which the app has outgrown. */
function makeRoom(heap, snapshot) {
  heap.grow(Math.max(0, Math.ceil((snapshot.byteLength - heap.buffer.byteLength) / WASM_PAGE)));
}

/**
 * Pyodide has no option for a module that is already compiling, and waits for ever if its own fails.
 * So while it starts, the functions that it loads with are ours.
 */
function withParts({ wasm, stdlib, memory }, action) {
  const { fetch } = globalThis;
  const { instantiateStreaming, Module, Suspending } = WebAssembly;
  // Seeing this, Pyodide runs Python on side stacks (JSPI). The app needs none, and Chromium 156 on Linux
  // now and then crashes the tab while Python is on one.
  delete WebAssembly.Suspending;
  WebAssembly.Module = GuardedModule;
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (url, options) => {
      if (!String(url).startsWith(INDEX_URL)) return fetch(url, options);
      if (!String(url).endsWith(".zip")) return new Response();
      // Told of a failure, Pyodide would go on to start with no standard library.
      return new Promise((answer) => stdlib.then((bytes) => answer(new Response(bytes)), reject));
    };
    WebAssembly.instantiateStreaming = (_, imports) => {
      const linked = wasm.then(async (module) => {
        const instance = await WebAssembly.instantiate(module, imports);
        if (memory) makeRoom(instance.exports.memory, await memory);
        return { module, instance };
      });
      linked.catch(reject);
      return linked;
    };
    action().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    Object.assign(WebAssembly, { instantiateStreaming, Module }, Suspending && { Suspending });
  });
}

/**
 * Each part is a promise: `wasm` and `glue` (Emscripten's) of a module, and `stdlib` of a zip's bytes.
 * The app is in either `app`, its first pack, or `memory`, a snapshot.
 */
export async function startPython(parts, options = {}) {
  const starting = withParts(parts, () =>
    loadPyodide({
      indexURL: INDEX_URL,
      lockFileContents: { info: PYODIDE_LOCK_INFO, packages: {} },
      createPyodideModule: async (settings) => (await parts.glue).default(settings),
      _loadSnapshot: parts.memory,
      ...options,
    }),
  );
  const [pyodide, app] = await Promise.all([starting, parts.app, ...Object.values(parts)]);
  if (app) pyodide.runPython("from base.packs import PACKS; lambda pack: PACKS.start(pack.to_bytes())")(app);
  return pyodide;
}
