// Keeps one whole build for offline use. The build puts `BUILD` and `FILES` (URL → integrity) above.
//
// Every file's name holds its hash, so builds share one cache without mixing, and an update fetches only
// what changed. The page is stored last: a build is served either whole or not at all.

const HOME = new URL(self.registration.scope);
const CACHE = `igroteka:${HOME.pathname}:files`;
const PAGES = new URL("page/", HOME).href;
const PAGE = PAGES + BUILD;
const RELAY_LIST = new URL("network.json", HOME).href;
const INTEGRITY = new Map(Object.entries(FILES).map(([path, hash]) => [new URL(path, HOME).href, hash]));
// On a local address only the server's own answer is good: a stored list might name public relays.
const IS_LOCAL = /^(localhost|[\d.]+|\[.*\])$|\.(localhost|local)$/.test(HOME.hostname);
const RELAY_LIST_TIMEOUT_MS = 4000;

const stored = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

async function fetchChecked(url) {
  const integrity = INTEGRITY.get(url);
  // The browser's own cache usually has the file, but it may hold a damaged copy.
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

async function keepBuild() {
  const cache = await caches.open(CACHE);
  const keep = async (url) => (await stored(url)) ?? cache.put(url, await fetchChecked(url));
  // Let every download end, so that the next attempt needs only those that failed.
  const results = await Promise.allSettled([...INTEGRITY.keys()].map(keep));
  if (results.some(({ status }) => status === "rejected")) throw new Error("Some files did not download");
  if (await stored(PAGE)) return;
  const page = await (await fetch(HOME, { cache: "no-cache" })).text();
  if (!page.includes(BUILD)) throw new Error("The server holds another build");
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  if (!IS_LOCAL) await relayList().catch(() => {});
}

/** Drop older builds once no tab can be running one, and restore whatever the browser has evicted. */
async function tidy() {
  const { installing, waiting } = self.registration;
  if (installing || waiting) return;
  const cache = await caches.open(CACHE);
  const urls = (await cache.keys()).map(({ url }) => url);
  const strays = urls.filter((url) => !INTEGRITY.has(url) && url !== PAGE && url !== RELAY_LIST);
  // Strays with no page are the start of an interrupted update, and worth keeping.
  if (strays.some((url) => url.startsWith(PAGES)) && (await self.clients.matchAll()).length <= 1) {
    await Promise.all(strays.map((url) => cache.delete(url)));
  }
  if ([PAGE, ...INTEGRITY.keys()].some((url) => !urls.includes(url))) await keepBuild().catch(() => {});
}

async function relayList() {
  try {
    const signal = AbortSignal.timeout(RELAY_LIST_TIMEOUT_MS);
    const response = await fetch(RELAY_LIST, { cache: "no-store", signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    await (await caches.open(CACHE)).put(RELAY_LIST, response.clone());
    return response;
  } catch {
    return (await stored(RELAY_LIST)) ?? fetch(RELAY_LIST, { cache: "no-store" });
  }
}

self.addEventListener("install", (event) => event.waitUntil(keepBuild()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  if (event.data === "tidy") event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const url = request.url.split(/[?#]/)[0];
  const answer = (key) => event.respondWith(stored(key).then((response) => response ?? fetch(request)));
  if (url === HOME.href || url === `${HOME.href}index.html`) answer(PAGE);
  else if (url.startsWith(`${HOME.href}static/`)) answer(url);
  else if (url === RELAY_LIST && !IS_LOCAL) event.respondWith(relayList());
});
