// Sharing the keyboard with the browser, and getting leave to make sound.

/** @param {KeyboardEvent} event */
function isBrowsers(event) {
  const isUnusedFunctionKey = /^F([5-9]|\d\d)$/.test(event.code);
  return event.ctrlKey || event.metaKey || event.altKey || event.code === "Tab" || isUnusedFunctionKey;
}

/** @param {HTMLElement} canvas */
export function claimKeys(canvas) {
  window.addEventListener("keydown", (event) => {
    if (isBrowsers(event)) return;
    event.preventDefault();
    // After a Tab, the next game key comes back to the game, and counts.
    if (event.target !== canvas) {
      canvas.focus();
      canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  });
  // The browser goes full screen by itself, and the game would undo it.
  window.addEventListener("keydown", (event) => event.code === "F11" && event.stopPropagation(), { capture: true });
  addEventListener("focus", () => canvas.focus());
}

/** A browser starts audio suspended until the player acts, and the engine never resumes it. */
export function unlockSound() {
  /** @type {AudioContext[]} */
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  for (const gesture of ["keydown", "pointerup"]) {
    addEventListener(gesture, () => contexts.forEach((context) => context.resume()), { capture: true });
  }
}
