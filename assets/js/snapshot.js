// A repeat visit starts from an image of Python's memory, taken with the app already imported.
// It is only an accelerator: whatever goes wrong with it, the page starts plainly.

import { bytesOf, wasmResponse } from "./decode.js";
import { build, files, singleFile, urlOf } from "./files.js";

const HOME = new URL(".", location.href).pathname;
const CACHE = `igroteka:${HOME}:snapshot`;
const KEY = `${HOME}snapshot/${build}`;
// The runtime and the standard library are kept unpacked beside the memory, which is stored last.
const PARTS = ["wasm", "stdlib", "memory"];
// Set while a start from the snapshot is under way. Found at the next start, it means a hang or a crash.
const TRIAL = `igroteka:${HOME}:snapshot-trial`;

let inUse = false;
// Held, because in a private window WebKit empties a cache that nothing refers to.
let cache;

const keyOf = (part) => (part === "memory" ? KEY : `${KEY}/${part}`);

/** The parts for `startPython`, if there is a good snapshot. */
export async function restore() {
  if (singleFile) return undefined;
  try {
    if (sessionStorage.getItem(TRIAL)) {
      await caches.delete(CACHE);
      return undefined;
    }
    const stored = await Promise.all(PARTS.map((part) => caches.match(keyOf(part), { cacheName: CACHE })));
    if (!stored.every(Boolean)) return undefined;
    sessionStorage.setItem(TRIAL, "1");
    inUse = true;
    const [wasm, stdlib, memory] = stored;
    return {
      wasm: WebAssembly.compileStreaming(wasm),
      stdlib: bytesOf(stdlib.body),
      memory: memory.arrayBuffer(),
    };
  } catch {
    return undefined;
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
    const parts = await takeInWorker();
    await caches.delete(CACHE);
    cache = await caches.open(CACHE);
    for (const part of PARTS) {
      await cache.put(keyOf(part), part === "wasm" ? wasmResponse(parts.wasm) : new Response(parts[part]));
    }
  } catch (error) {
    console.warn("No snapshot was made:", error);
  }
}

function takeInWorker() {
  const worker = new Worker(urlOf("snapshot-worker.js"), { type: "module" });
  worker.postMessage(Object.fromEntries(Object.keys(files).map((name) => [name, urlOf(name)])));
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.parts ? resolve(data.parts) : reject(data.error));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event.message);
    };
  }).finally(() => worker.terminate());
}
