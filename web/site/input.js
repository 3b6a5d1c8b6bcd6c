// Sharing the keyboard and the mouse with the browser.

import { isCovered } from "./cover.js";

/** The browser's own shortcuts. It knows what is held even if a key was released elsewhere; the game does not. */
function isShortcut(/** @type {KeyboardEvent} */ event) {
  const isModified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  return isModified || /^F([5-9]|\d\d)$/.test(event.code);
}

/** How many of the game's controls come before and after the focused one. */
let before = 0;
let after = 0;

/** @type {(controlsBefore: number, controlsAfter: number) => void} */
export function setTabStops(controlsBefore, controlsAfter) {
  before = controlsBefore;
  after = controlsAfter;
}

/** Counts along with the game, which may be a frame behind. Past the last control, Tab is the browser's. */
function staysInGame(/** @type {KeyboardEvent} */ tab) {
  if (tab.repeat) return before + after > 0;
  const step = tab.shiftKey ? -1 : 1;
  if (before + step < 0 || after - step < 0) {
    // The game's own focus wraps round to the other end.
    setTabStops(after, before);
    return false;
  }
  setTabStops(before + step, after - step);
  return true;
}

/** @type {(canvas: HTMLElement, undo: (isRedo: boolean) => void) => void} */
export function claimKeys(canvas, undo) {
  /** @param {KeyboardEvent} event */
  const route = (event) => {
    if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key) && !isCovered()) {
      event.preventDefault();
      undo(event.shiftKey || /y/i.test(event.key));
    }
    if (isShortcut(event) || isCovered()) return event.stopPropagation();
    if (event.code === "Tab" && (event.target !== canvas || !staysInGame(event))) return;
    event.preventDefault();
    // After a Tab, the next game key comes back to the game, and counts.
    if (event.target !== canvas) {
      canvas.focus();
      canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  };
  window.addEventListener("keydown", route, { capture: true });
  addEventListener("focus", () => {
    if (!isCovered()) canvas.focus();
  });
}

/**
 * The editor erases with the right button and zooms with Ctrl and the wheel, which is also how a touchpad pinches.
 * @param {HTMLElement} canvas
 */
export function claimMouse(canvas) {
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  /** @param {WheelEvent} event */
  const keepPageZoom = (event) => {
    if (event.ctrlKey || event.metaKey) event.preventDefault();
  };
  canvas.addEventListener("wheel", keepPageZoom, { passive: false });
}
