// Updating the page at once, when a server has turned it away for its version.

/** It is set across the reload. */
const FLAG = "snake/updating";

/** False right after an update, and where that cannot be known, so that the page never reloads again and again. */
export const canUpdate = !takeFlag();

function takeFlag() {
  try {
    const isSet = sessionStorage.getItem(FLAG) !== null;
    sessionStorage.removeItem(FLAG);
    return isSet;
  } catch {
    return true;
  }
}

/** Returns once a reload would bring the newest version that can be had. */
export async function prepareUpdate() {
  sessionStorage.setItem(FLAG, "yes");
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(console.warn);

  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}
