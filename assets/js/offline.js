// The page's side of the service worker: offline use, updates and installation.

import { singleFile } from "./files.js";

const UPDATE_CHECK_MS = 60 * 60 * 1000;

// Only Apple's browsers have `standalone`, and of those only a Mac's has no touch screen.
const installsByHand = !singleFile && navigator.standalone === false && navigator.maxTouchPoints > 0;
const status = { offlineReady: singleFile, updateWaiting: false, singleFile, canInstall: false, installsByHand };
const watchers = [];
let registration;
let installOffer;

function change(news) {
  if (Object.entries(news).every(([key, value]) => status[key] === value)) return;
  Object.assign(status, news);
  for (const watcher of watchers) watcher(status);
}

export function watch(watcher) {
  watchers.push(watcher);
  watcher(status);
}

function followUpdates(workers) {
  const look = () => {
    if (registration.waiting && registration.active) change({ updateWaiting: true });
  };
  const follow = () => {
    const isUpdate = Boolean(registration.active);
    if (isUpdate) registration.installing?.addEventListener("statechange", look);
  };
  registration.addEventListener("updatefound", follow);
  follow();
  look();

  // When another tab takes the update, this one goes on with its own build and keeps the offer.
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) change({ updateWaiting: true });
    controller = workers.controller;
  });
}

async function register(workers) {
  registration = await workers.getRegistration(".");
  // A registration higher up the path belongs to another app on this origin.
  if (registration?.scope === new URL(".", location.href).href && registration.active) {
    registration.update().catch(() => {});
  } else {
    registration = await workers.register("sw.js", { updateViaCache: "none" });
  }
  followUpdates(workers);
}

function activated() {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  return new Promise((resolve, reject) => {
    const look = () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("the download was interrupted"));
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

/** Keep the site for offline use, and call `onKept` once all of it is. */
export async function start(onKept) {
  if (singleFile) return;
  try {
    await register(navigator.serviceWorker);
    await activated();
  } catch {
    // The network dropped, or this browser has no service workers. The games work all the same.
    addEventListener("online", () => start(onKept), { once: true });
    return;
  }
  change({ offlineReady: true });
  registration.active.postMessage("tidy");
  const check = () => registration.update().catch(() => {});
  setInterval(check, UPDATE_CHECK_MS);
  addEventListener("online", check);
  onKept();
}

export function applyUpdate() {
  const { waiting } = registration;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => {
    if (waiting.state === "activated") location.reload();
  });
  waiting.postMessage("take over");
}

export function install() {
  installOffer?.prompt();
  installOffer = undefined;
  change({ canInstall: false });
}

addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  installOffer = offer;
  change({ canInstall: true });
});
addEventListener("appinstalled", () => change({ canInstall: false }));
