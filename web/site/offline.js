// The service worker: keeps one whole version of the site, and serves it without the network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Filled in by the build. A new version changes this file, which is what makes browsers fetch the rest.
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

// Other copies of the game, and other sites, may share the origin.
const PREFIX = `snake ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

const ASSETS = `${worker.registration.scope}assets/`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(freshRequest));
  // A font that the last version needed will be needed again. One that no longer exists must not stop the update.
  const fonts = await assetsOfOlderVersions();
  await Promise.allSettled(fonts.map((url) => cache.add(freshRequest(url))));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await olderCaches()) await caches.delete(name);
  await worker.clients.claim();
}

/** What is in assets/ is fetched only when it is needed, and is there offline from then on. */
async function serve(/** @type {Request} */ request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const cached = await caches.match(url, { cacheName: CACHE });
  if (cached) return cached;
  if (!url.startsWith(ASSETS)) return fetch(request);

  const response = await fetch(freshRequest(url));
  if (response.ok) {
    const cache = await caches.open(CACHE);
    await cache.put(url, response.clone()).catch(console.warn);
  }
  return response;
}

/** The browser's own cache may hold the file of an earlier version, so this asks the host. */
function freshRequest(/** @type {string} */ url) {
  return new Request(url, { cache: "no-cache" });
}

async function olderCaches() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function assetsOfOlderVersions() {
  const urls = [];
  for (const name of await olderCaches()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (request.url.startsWith(ASSETS)) urls.push(request.url);
    }
  }
  return urls;
}
