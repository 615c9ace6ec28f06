// Starts Pyodide from files that the caller has fetched. Used by the page and by the snapshot worker.

import { loadPyodide } from "pyodide";

const APP_ARCHIVE = "/app.zip";
// Pyodide would fetch its parts from here; `withResponses` answers in place of the network.
const INDEX_URL = "https://runtime.invalid/";

async function withResponses(responses, action) {
  const realFetch = globalThis.fetch;
  globalThis.fetch = (url, options) => responses[String(url)] ?? realFetch(url, options);
  try {
    return await action();
  } finally {
    globalThis.fetch = realFetch;
  }
}

/** `wasm` is a promised Response, `stdlib` and `app` are promised bytes, `glue` is Emscripten's promised module. */
export async function startPython({ wasm, glue, stdlib, app }, options = {}) {
  const responses = {
    [`${INDEX_URL}pyodide.asm.wasm`]: wasm,
    [`${INDEX_URL}python_stdlib.zip`]: stdlib.then((bytes) => new Response(bytes)),
  };
  const pyodide = await withResponses(responses, () =>
    loadPyodide({
      indexURL: INDEX_URL,
      lockFileContents: { info: PYODIDE_LOCK_INFO, packages: {} },
      createPyodideModule: async (settings) => (await glue).default(settings),
      ...options,
    }),
  );
  pyodide.FS.writeFile(APP_ARCHIVE, await app, { canOwn: true });
  pyodide.runPython(`import sys; sys.path[:] = dict.fromkeys(["${APP_ARCHIVE}", *filter(None, sys.path)])`);
  return pyodide;
}
