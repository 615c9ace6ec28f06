// A repeat visit starts from an image of Python's memory, taken with the app already imported.
// It is only an accelerator: whatever goes wrong with it, the page starts plainly.

import { build, singleFile, urlOf } from "./files.js";

const HOME = new URL(".", location.href).pathname;
const CACHE = `igroteka:${HOME}:snapshot`;
const KEY = `${HOME}snapshot/${build}`;
// Set while a start from the snapshot is under way. Found at the next start, it means a hang or a crash.
const TRIAL = `igroteka:${HOME}:snapshot-trial`;

let inUse = false;
// Held, because in a private window WebKit empties a cache that nothing refers to.
let cache;

/** Options for `loadPyodide`: those that restore the snapshot, if there is a good one. */
export async function restore() {
  if (singleFile) return {};
  try {
    if (sessionStorage.getItem(TRIAL)) {
      await caches.delete(CACHE);
      return {};
    }
    const stored = await caches.match(KEY, { cacheName: CACHE });
    if (!stored) return {};
    sessionStorage.setItem(TRIAL, "1");
    const memory = await stored.arrayBuffer();
    inUse = true;
    return { _loadSnapshot: memory };
  } catch {
    return {};
  }
}

/** Renew what the snapshot froze. */
export function refresh(pyodide) {
  if (inUse) pyodide.runPython("import random; random.seed()");
}

/** The start went well. */
export function confirm() {
  document.documentElement.dataset.start = inUse ? "snapshot" : "plain";
  try {
    sessionStorage.removeItem(TRIAL);
  } catch {
    // Storage is blocked, so no trial was noted.
  }
}

/** Throw the snapshot away. True if this start used it, so that a plain one may do better. */
export async function abandon() {
  if (inUse) await caches.delete(CACHE).catch(() => {});
  return inUse;
}

/** Make this build's snapshot in the background, unless there is one. */
export async function prepare() {
  if (inUse) return;
  try {
    const memory = await takeInWorker();
    await caches.delete(CACHE);
    cache = await caches.open(CACHE);
    await cache.put(KEY, new Response(memory));
  } catch (error) {
    console.warn("No snapshot was made:", error);
  }
}

function takeInWorker() {
  const worker = new Worker(urlOf("snapshot-worker.js"), { type: "module" });
  worker.postMessage(["pyodide.asm.wasm", "pyodide.asm.js", "stdlib.pack", "app.pack"].map(urlOf));
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.memory ? resolve(data.memory) : reject(data.error));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event.message);
    };
  }).finally(() => worker.terminate());
}
