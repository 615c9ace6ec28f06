// Keeps Pyodide's two wasm-gc modules off iOS 18, where the call trampoline crashes the page (WebKit bug 293113).
// Pyodide does without either one if it fails to compile.

// Browsers with JSPI are recent enough. The page and the snapshot worker must choose alike, and a worker cannot
// tell an iPad from a Mac.
const IS_SAFE = "Suspending" in WebAssembly;
const { compile, CompileError, Module } = WebAssembly;

function refuseTrampoline(_, [bytes]) {
  if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new CompileError("refused");
  return new Module(bytes);
}

/** For `WebAssembly.Module` while Pyodide starts. */
export const GuardedModule = IS_SAFE ? Module : new Proxy(Module, { construct: refuseTrampoline });

// The other one, which exports JsvError_Check, is compiled as Pyodide is imported. So import this file first.
if (!IS_SAFE) WebAssembly.compile = () => Promise.reject(new CompileError("refused"));

export function pyodideIsImported() {
  WebAssembly.compile = compile;
}
