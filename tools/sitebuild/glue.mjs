// Emscripten's JavaScript is built to serve any compiled package, with WebGL, SDL and much else. The page loads none.

import { minify } from "terser";

const wordsOf = (code, pattern = /[\w$]+/g) => new Set(code.match(pattern));

/** It declares a variable for every export, assigns them all in one function, and at each start puts them in a table. */
function bindOnlyUsedExports(glue, api, imported) {
  const [binding] = glue.match(/var [\w$,]+;function assignWasmExports\(wasmExports\)\{.*?\}/);
  const mentioned = new Set([...imported, ...wordsOf(glue.replace(binding, "") + api)]);
  const assignments = [...binding.matchAll(/(?<=[{;])([\w$]+)=[^;]*?wasmExports\["([^"]+)"\][^;}]*/g)];
  const needed = assignments.filter(([, variable, name]) => mentioned.has(variable) || mentioned.has(name));
  const variables = binding.slice("var ".length, binding.indexOf(";")).split(",");
  const declared = new Set([...variables.filter((name) => mentioned.has(name)), ...needed.map(([, name]) => name)]);
  const body = needed.map(([statement]) => statement).join(";");
  return {
    code: glue.replace(binding, () => `var ${[...declared]};function assignWasmExports(wasmExports){${body}}`),
    usedExports: new Set([...mentioned, ...needed.map(([, , name]) => name)]),
  };
}

/** Cuts the three ties that hold each function of its library: the import table, a signature, and `Module`. */
function releaseLibrary(glue, api, imported) {
  const [table, entries] = glue.match(/var wasmImports=\{(.*?)\}/);
  const wanted = entries.split(",").map((entry) => entry.split(":")).filter(([name]) => imported.includes(name));
  // Python holds the address of every WebGL function, and giving one an address compiles a module.
  const kept = wanted.map(([name, value = name]) => [name, name.startsWith("emscripten_gl") ? "__abort_js" : value]);
  const functions = new Set(kept.map(([, value]) => value));
  const offer = /(?<=;)Module\["([\w$]+)"\]=[\w$]+;/g;
  const asked = wordsOf(glue.replace(offer, "") + api, /(?<=[."])[\w$]+/g);
  return glue
    .replace(table, () => `var wasmImports={${kept.map((entry) => entry.join(":"))}}`)
    .replace(/(?<=[;}])([\w$]+)\.(sig="\w+"|isAsync=true);/g, (mark, name) => (functions.has(name) ? mark : ""))
    .replace(offer, (statement, name) => (asked.has(name) ? statement : ""));
}

/** `api` is pyodide.mjs, and `imported` names what the WebAssembly imports. Also gives the exports that are used. */
export async function trimGlue(glue, api, imported) {
  const { code, usedExports } = bindOnlyUsedExports(releaseLibrary(glue, api, imported), api, imported);
  // A direct `eval` might use anything, so nothing would be dropped. The page's policy forbids it anyway.
  const options = { module: true, keep_classnames: true, compress: { defaults: false, unused: true, passes: 3 } };
  return { code: (await minify(code.replaceAll(/\beval\(/g, "(0,eval)("), options)).code, usedExports };
}
