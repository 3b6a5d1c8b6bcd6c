// Gamepads send no events, and the game compares one look at them with the next. While it rests, a tap would fall
// between two looks. So the page looks in every frame, and shows the game each change in turn.

import { isCovered } from "./cover.js";
import { resumeSound } from "./sound.js";

/** The name by which the game knows a gamepad. Two of one make have the same `id`. */
function uniqueName(/** @type {Gamepad} */ pad) {
  return `${pad.id} #${pad.index}`;
}

/** @type {(name: string, strongMagnitude: number, weakMagnitude: number, duration: number) => void} */
export function rumble(name, strongMagnitude, weakMagnitude, duration) {
  for (const pad of Navigator.prototype.getGamepads.call(navigator)) {
    if (pad === null || uniqueName(pad) !== name) continue;
    // Not every gamepad has motors, and not every browser can drive them.
    pad.vibrationActuator?.playEffect("dual-rumble", { strongMagnitude, weakMagnitude, duration }).catch(() => {});
  }
}

/** A copy of the state of each connected gamepad, as the browser's own objects change. */
function copyGamepads() {
  const copies = [];
  // Not `navigator.getGamepads`, which is replaced below.
  for (const pad of Navigator.prototype.getGamepads.call(navigator)) {
    if (pad === null) continue;
    const { index, connected, mapping } = pad;
    const buttons = pad.buttons.map(({ pressed, value }) => ({ pressed, value }));
    copies.push({ id: uniqueName(pad), index, connected, mapping, axes: [...pad.axes], buttons });
  }
  return copies;
}

/** @typedef {ReturnType<typeof copyGamepads>} Gamepads */

/** A text that changes only when a button does, or when a stick passes half way. */
function summarize(/** @type {Gamepads} */ pads) {
  return String(pads.map((pad) => [pad.buttons.map((button) => button.pressed), pad.axes.map(Math.round)]));
}

/** @param {() => void} wake */
export function watchGamepads(wake) {
  /** @type {Gamepads[]} */
  const changesToShow = [];
  /** @type {Gamepads} */
  let latest = [];

  function poll() {
    const previous = latest;
    latest = copyGamepads();
    if (summarize(latest) !== summarize(previous) && !isCovered()) {
      changesToShow.push(latest);
      wake();
      resumeSound();
    }
    if (latest.length > 0) requestAnimationFrame(poll);
  }

  Object.assign(navigator, { getGamepads: () => changesToShow.shift() ?? latest });
  addEventListener("gamepadconnected", () => {
    const isPolling = latest.length > 0;
    if (!isPolling) poll();
  });
}
