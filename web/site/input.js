// Sharing the keyboard with the browser, and watching gamepads, which send no events.

import { isCovered } from "./cover.js";
import { resumeSound } from "./sound.js";

/** The browser's own shortcuts. It knows what is held even if a key was released elsewhere; the game does not. */
function isShortcut(/** @type {KeyboardEvent} */ event) {
  const isModified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  return isModified || /^F([5-9]|\d\d)$/.test(event.code);
}

/** @param {HTMLElement} canvas */
export function claimKeys(canvas) {
  /** @param {KeyboardEvent} event */
  const route = (event) => {
    if (isShortcut(event) || isCovered()) return event.stopPropagation();
    if (event.code === "Tab") return;
    event.preventDefault();
    // After a Tab, the next game key comes back to the game, and counts.
    if (event.target !== canvas) {
      canvas.focus();
      canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  };
  window.addEventListener("keydown", route, { capture: true });
  addEventListener("focus", () => canvas.focus());
}

/**
 * The game compares snapshots, so while it rests it would miss a short tap.
 * @param {() => void} wake
 */
export function watchGamepads(wake) {
  let [previous, isPolling] = ["", false];
  const poll = () => {
    const pads = [...navigator.getGamepads()].filter((pad) => pad !== null);
    const state = String(pads.map((pad) => [pad.buttons.map((button) => button.pressed), pad.axes.map(Math.round)]));
    if (state !== previous) {
      wake();
      resumeSound();
    }
    previous = state;
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => isPolling || poll());
}
