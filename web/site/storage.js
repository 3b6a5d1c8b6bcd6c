// The player's data in localStorage. The other half is src/client/app/browser/local_storage.rs.

const PREFIX = "snake/";

/**
 * How often each key has changed since the page opened, in this tab or in another.
 * @type {Map<string, number>}
 */
const changes = new Map();
/** How often any key at all may have changed. */
let changesToAll = 0;
let hasAskedToPersist = false;

window.addEventListener("storage", (event) => {
  if (event.key === null) changesToAll += 1;
  else noteChange(event.key);
});
// A page that waits in the browser's history hears of no changes.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) changesToAll += 1;
});

/** @param {string} fullKey */
function noteChange(fullKey) {
  changes.set(fullKey, (changes.get(fullKey) ?? 0) + 1);
}

/**
 * Passes a failure on by its name, which is all that the game looks at.
 * @template T
 * @param {() => T} use
 */
function withStorage(use) {
  try {
    return use();
  } catch (error) {
    throw /** @type {Error} */ (error).name;
  }
}

/**
 * A number that rises whenever a key changes, so that the game need not read it again until then.
 * @param {string} key
 */
export function version(key) {
  return changesToAll + (changes.get(PREFIX + key) ?? 0);
}

/** @param {string} key */
export function load(key) {
  return withStorage(() => localStorage.getItem(PREFIX + key));
}

/** @type {(key: string, text: string) => void} */
export function save(key, text) {
  withStorage(() => localStorage.setItem(PREFIX + key, text));
  noteChange(PREFIX + key);
  // Some browsers clear a site that goes unused. Others ask the player, so this waits for something to keep.
  if ((key === "scores.json" || key.startsWith("levels/")) && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(console.warn);
  }
}

/** @param {string} key */
export function forget(key) {
  withStorage(() => localStorage.removeItem(PREFIX + key));
  noteChange(PREFIX + key);
}

export function storedKeys() {
  const ours = withStorage(() => Object.keys(localStorage)).filter((key) => key.startsWith(PREFIX));
  return ours.map((key) => key.slice(PREFIX.length));
}
