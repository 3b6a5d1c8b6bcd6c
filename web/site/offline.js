// The service worker: keeps one whole version of the site, and serves it without the network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Filled in by the build. A new version changes this file, which is what makes browsers fetch the rest.
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

// Other copies of the game, and other sites, may share the origin.
const PREFIX = `snake ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  const fill = caches.open(CACHE).then((cache) => cache.addAll(requests));
  event.waitUntil(fill.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const dropOlder = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(older.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(dropOlder());
});

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  event.respondWith(caches.match(url, { cacheName: CACHE }).then((cached) => cached ?? fetchAndKeep(event.request)));
});

/** What is in assets/ is fetched only when it is needed, and is there offline from then on. */
async function fetchAndKeep(/** @type {Request} */ request) {
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(`${worker.registration.scope}assets/`)) {
    await (await caches.open(CACHE)).put(request, response.clone()).catch(console.warn);
  }
  return response;
}
