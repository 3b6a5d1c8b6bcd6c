// Gamepads send no events, and the game compares one look at them with the next. While it rests, a tap would fall
// between two looks. So the page looks in every frame, and shows the game each change in turn.

import { isCovered } from "./cover.js";
import { resumeSound } from "./sound.js";

function look() {
  const pads = [...Navigator.prototype.getGamepads.call(navigator)].filter((pad) => pad !== null);
  return pads.map(({ id, index, connected, mapping, axes, buttons }) => {
    const copies = buttons.map(({ pressed, value }) => ({ pressed, value }));
    return { id, index, connected, mapping, axes: [...axes], buttons: copies };
  });
}

/** @param {() => void} wake */
export function watchGamepads(wake) {
  /** @type {ReturnType<typeof look>[]} */
  const unseen = [];
  let [latest, gist] = [/** @type {ReturnType<typeof look>} */ ([]), ""];
  const poll = () => {
    latest = look();
    const earlier = gist;
    gist = String(latest.map((pad) => [pad.buttons.map((button) => button.pressed), pad.axes.map(Math.round)]));
    if (gist !== earlier && !isCovered()) {
      unseen.push(latest);
      wake();
      resumeSound();
    }
    if (latest.length) requestAnimationFrame(poll);
  };
  Object.assign(navigator, { getGamepads: () => unseen.shift() ?? latest });
  addEventListener("gamepadconnected", () => latest.length || poll());
}
