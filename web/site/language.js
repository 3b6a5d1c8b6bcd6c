// The address's `?lang=`, which holds until the player chooses another language in its place.

/** Outside the game's own keys, as it is about an address rather than a player. */
const OVERRULED_KEY = "snake-overruled-lang";

const inAddress = new URLSearchParams(location.search).get("lang");

/** The tag that the address asks for, unless the player has overruled that one before. */
export function askedLanguage() {
  try {
    return inAddress === localStorage.getItem(OVERRULED_KEY) ? null : inAddress;
  } catch {
    return inAddress;
  }
}

/** @type {string | undefined} */
let firstSpoken;

/**
 * Follows the language that the game speaks. Where the address asks for one, only the player's choice can change it.
 * @param {string} spoken
 */
export function noteLanguage(spoken) {
  firstSpoken ??= spoken;
  if (inAddress === null || spoken === firstSpoken) return;
  try {
    localStorage.setItem(OVERRULED_KEY, inAddress);
  } catch {
    // Then the choice itself cannot be kept either, and the game says so.
  }
}
