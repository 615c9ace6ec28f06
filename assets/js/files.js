// The build's files by their plain names. On the site each has a URL that holds its hash;
// in the single file each is embedded in the page.

export const { build, singleFile, files } = JSON.parse(document.getElementById("site-files").text);

export class DownloadError extends Error {}

function entry(name) {
  if (!Object.hasOwn(files, name)) throw new DownloadError(`${name} is not part of this build`);
  return files[name];
}

export const urlOf = (name) => new URL(entry(name).url, location.href).href;

const gunzip = (stream) => stream.pipeThrough(new DecompressionStream("gzip"));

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

/**
 * Start a download. `response` can be streamed at once; `complete` settles when all of it has come.
 * `onProgress` is given each new part as a fraction of the file.
 */
export function download(name, onProgress) {
  const response = singleFile ? embedded(name) : request(urlOf(name));
  const complete = response.then((original) => count(name, original.clone(), onProgress));
  return { response, complete };
}

export async function readFile(name, onProgress) {
  if (name === "network.json" && !singleFile) {
    // Not part of the build: a local server answers with its own relay.
    return new Uint8Array(await (await request(name, { cache: "no-store" })).arrayBuffer());
  }
  const { response, complete } = download(name, onProgress);
  await complete;
  const { body } = await response;
  return new Uint8Array(await new Response(name.endsWith(".pack") ? gunzip(body) : body).arrayBuffer());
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
