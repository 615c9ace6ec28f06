// What PyScript imports in place of pyodide.mjs: the interpreter that loader.js is already starting.
export const { loadPyodide, version } = globalThis.igroteka.interpreter;
