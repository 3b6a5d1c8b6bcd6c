// Calling a player back to a hidden tab, by its title and a chime. The game gets no frames there, so the page does it.

import { chime } from "./sound.js";

let call = { title: "", loudness: 0 };
/** @type {string | undefined} The page's own title, while the call's is in its place. */
let usualTitle;

/** @type {(title: string, loudness: number) => void} */
export function prepareCall(title, loudness) {
  call = { title, loudness };
}

export function startCall() {
  usualTitle ??= document.title;
  document.title = `${call.title} · ${usualTitle}`;
  if (call.loudness > 0) chime(call.loudness);
}

export function endCall() {
  if (usualTitle !== undefined) document.title = usualTitle;
  usualTitle = undefined;
}
