// The build's files by their plain names. On the site each has a URL that holds its hash;
// in the single file each is embedded in the page.

import { bytesOf, compileWasm, gunzip, unpack } from "./decode.js";

export const { build, singleFile, files, packs } = JSON.parse(document.getElementById("site-files").text);

const STALLED_AFTER_MS = 30_000;
const LARGE = 1_000_000;

export class DownloadError extends Error {}

function entry(name) {
  if (!Object.hasOwn(files, name)) throw new DownloadError(`${name} is not part of this build`);
  return files[name];
}

export const urlOf = (name) => new URL(entry(name).url, location.href).href;

async function request(url, options) {
  const response = await fetch(url, options).catch((error) => {
    throw new DownloadError(`${url}: ${error.message}`);
  });
  if (!response.ok) throw new DownloadError(`${url}: HTTP ${response.status}`);
  return response;
}

async function embedded(name) {
  const { type } = entry(name);
  const { body } = await fetch(`data:;base64,${document.getElementById(`file:${name}`).text}`);
  return new Response(gunzip(body), { headers: { "Content-Type": type } });
}

/** Whether the service worker holds the file, and so has checked it. */
async function isKept(name) {
  try {
    return Boolean(navigator.serviceWorker.controller && (await caches.match(urlOf(name), { ignoreVary: true })));
  } catch {
    return false;
  }
}

async function count(name, response, onBytes) {
  const reader = response.body.getReader();
  let received = 0;
  try {
    for (let chunk; !(chunk = await reader.read()).done; ) {
      received += chunk.value.length;
      onBytes?.(chunk.value.length / entry(name).size);
    }
  } catch (error) {
    throw new DownloadError(`${name}: ${error.message}`);
  }
  // Hotel Wi-Fi answers every request with its own page.
  if (received !== entry(name).size) throw new DownloadError(`${name} has the wrong size`);
}

/** Give the file's response to `decode` as it arrives. `onProgress` is told each new part, as a fraction of the file. */
async function download(name, decode, onProgress, signal) {
  const response = await (singleFile ? embedded(name) : request(urlOf(name), { signal }));
  if (singleFile || (await isKept(name))) {
    onProgress?.(1);
    return decode(response);
  }
  // A broken download upsets the decoder too; it is the download that should be reported.
  const [arrived, decoded] = await Promise.allSettled([count(name, response.clone(), onProgress), decode(response)]);
  if (arrived.reason ?? decoded.reason) throw arrived.reason ?? decoded.reason;
  return decoded.value;
}

export const compileFile = (name, onProgress) =>
  download(name, (response) => compileWasm(unpack(response)), onProgress);

export async function readFile(name, onProgress, signal) {
  // The relay list is no part of the build: a local server answers with its own.
  if (name === "network.json" && !singleFile) return bytesOf((await request(name, { cache: "no-store", signal })).body);
  const decode = (response) => bytesOf(name.endsWith(".pack") ? unpack(response) : response.body);
  return download(name, decode, onProgress, signal);
}

/** A download that falls silent fails, so that it can be tried again. A slow one takes as long as it needs.
 * `onPercent` hears each new whole percent of a large file short of 100, so nothing of one that is kept. */
export async function readUnlessStalled(name, onPercent, onAlive) {
  const stall = new AbortController();
  let timer;
  let received = 0;
  const restart = () => {
    onAlive?.();
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALLED_AFTER_MS);
  };
  const onProgress = (part) => {
    restart();
    const before = Math.floor(100 * received);
    received += part;
    const percent = Math.floor(100 * received);
    if (before < percent && percent < 100 && files[name].size > LARGE) onPercent?.(percent);
  };
  restart();
  try {
    return await readFile(name, onProgress, stall.signal);
  } finally {
    clearTimeout(timer);
  }
}

const modules = new Map();
let failedImports = 0;

async function moduleUrl(name) {
  if (singleFile) return URL.createObjectURL(await (await embedded(name)).blob());
  // A browser remembers a failed import by its URL, so a new attempt needs a new one.
  return urlOf(name) + (failedImports ? `?attempt=${failedImports}` : "");
}

export function importFile(name) {
  if (!modules.has(name)) {
    const loading = moduleUrl(name).then((url) => import(url));
    const explained = loading.catch((error) => {
      modules.delete(name);
      failedImports += 1;
      throw error instanceof TypeError ? new DownloadError(`${name}: ${error.message}`) : error;
    });
    modules.set(name, explained);
  }
  return modules.get(name);
}
