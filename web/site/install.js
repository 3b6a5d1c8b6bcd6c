// Starts the service worker, which makes the game work offline.

/** Absent over plain HTTP, and refused in some frames and private windows: the game then just needs the network. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export function installForOffline() {
  const workers = serviceWorkers();
  if (!workers) return;
  if (!workers.controller) workers.addEventListener("controllerchange", keepFetchedFonts, { once: true });
  workers.register("offline.js").catch(console.warn);
}

/** On a first visit a font may be asked for before the worker runs. Asking again lets the worker keep it. */
function keepFetchedFonts() {
  const assets = new URL("assets/", location.href).href;
  const asked = new Set();
  const observer = new PerformanceObserver((fetches) => {
    for (const { name: url } of fetches.getEntries()) {
      if (!url.startsWith(assets) || asked.has(url)) continue;
      asked.add(url);
      // An answer that nobody reads keeps the worker busy, and so holds up its next update.
      fetch(url)
        .then((response) => response.arrayBuffer())
        .catch(console.warn);
    }
  });
  // It is told of past fetches, and of one that is still under way when that ends.
  observer.observe({ type: "resource", buffered: true });
}
