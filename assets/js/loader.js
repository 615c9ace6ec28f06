// Downloads and starts Python, and offers py/browser/site.py what it needs as `globalThis.igroteka`.

import { applyChange, pathTo } from "./elements.js";
import { DownloadError, compileFile, files, importFile, packs, readFile, readUnlessStalled, singleFile } from "./files.js";
import * as offline from "./offline.js";
import { startPython, version } from "./runtime.js";
import * as snapshot from "./snapshot.js";
import "./viewport.js";

const splash = globalThis.igrotekaSplash;
const NEEDED = ["runtime.pack", "pyodide.asm.js", "stdlib.pack", "app.pack", "pyscript.js"];
// The rest of the bar stands for starting the interpreter.
const DOWNLOAD_SHARE = 0.9;
// What is left of the runtime then takes a slow link about one round trip.
const NEARLY_ALL = 0.97;
const AT_A_TABLE = !singleFile && /^#\/(table\/|screen)/.test(location.hash);
// The rest of the site is as large again, and on a slow link would get in the way of joining.
const JOINING_MS = 20_000;

const totalWeight = NEEDED.reduce((sum, name) => sum + files[name].weight, 0);
let receivedWeight = 0;
let ready = false;

const progressOf = (name) => (fraction) => {
  receivedWeight += fraction * files[name].weight;
  splash.progress((DOWNLOAD_SHARE * receivedWeight) / totalWeight);
};

async function importWithProgress(name) {
  const module = await importFile(name);
  progressOf(name)(1);
  return module;
}

async function fail(error) {
  if (ready) return;
  if (error instanceof DownloadError) {
    console.warn(error.message);
    return splash.fail("download");
  }
  if (await snapshot.abandon()) return location.reload();
  console.error(error);
  const tooOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  splash.fail(tooOld ? "old" : "start");
}

const stillLoading = () => progressOf("app.pack")(0);
const arriving = new Map();

/** One download, however many ask, until it fails or Python has installed the pack. */
function readPack(name) {
  if (!arriving.has(name)) {
    arriving.set(name, readUnlessStalled(name, undefined, stillLoading));
    arriving.get(name).catch(() => arriving.delete(name));
  }
  return arriving.get(name);
}

/** The app and its first screen come last, so that on a slow link the interpreter starts while they arrive. */
function download() {
  let received = 0;
  let fetchApp;
  const nearlyThere = new Promise((resolve) => (fetchApp = resolve));
  const wasm = compileFile("runtime.pack", (fraction) => {
    progressOf("runtime.pack")(fraction);
    received += fraction;
    if (received > NEARLY_ALL) fetchApp();
  });
  const app = nearlyThere.then(() => readFile("app.pack", progressOf("app.pack")));
  nearlyThere.then(() => {
    const screen = location.hash.split(/[/?]/)[1];
    if (Object.hasOwn(packs, screen)) packs[screen].forEach(readPack);
  });
  return { wasm, stdlib: readFile("stdlib.pack", progressOf("stdlib.pack")), app };
}

async function start() {
  const glue = importWithProgress("pyodide.asm.js");
  glue.catch(fail);
  const pyodide = await startPython({ glue, ...((await snapshot.restore()) ?? download()) });
  snapshot.refresh(pyodide);
  reportFailedScript(pyodide);
  splash.progress(0.96);
  return pyodide;
}

// PyScript only logs an exception from the page's script; the player has to be told.
function reportFailedScript(pyodide) {
  const run = pyodide.runPythonAsync;
  pyodide.runPythonAsync = (...code) => run.apply(pyodide, code).catch(fail);
}

function markReady() {
  if (ready) return;
  ready = true;
  splash.finish();
  document.documentElement.dataset.ready = "";
  snapshot.confirm();
}

function keepForOfflineUse() {
  const keep = () => offline.start(snapshot.prepare);
  if (AT_A_TABLE && !navigator.serviceWorker?.controller) setTimeout(keep, JOINING_MS);
  else keep();
}

const starting = start();
// If this fails, the table asks again, and says so.
if (AT_A_TABLE) importFile("lazy/table.js").catch(() => {});

globalThis.igroteka = {
  interpreter: { version, loadPyodide: () => starting.catch(() => new Promise(() => {})) },
  readFile: readUnlessStalled,
  readPack,
  forgetPack: (name) => arriving.delete(name),
  importFile,
  applyChange,
  pathTo,
  markReady,
  failDownload: (reason) => fail(new DownloadError(reason)),
  keepForOfflineUse,
  watch: offline.watch,
  applyUpdate: offline.applyUpdate,
  install: offline.install,
};

// Pyodide and PyScript start in promises of their own, and would wait for ever if one of them failed.
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof RangeError || reason instanceof WebAssembly.RuntimeError) fail(reason);
});
Promise.all([starting, importWithProgress("pyscript.js")]).catch(fail);
