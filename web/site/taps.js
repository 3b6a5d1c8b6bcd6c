// An iPhone opens its keyboard, its clipboard and its file picker only from within a tap's own handler.
// The game would ask for them a frame or two later, so a tap on a menu runs those frames at once.

import { element, isCovered } from "./cover.js";

/** One for the press, if it is still waiting, one for the release, and one for the screen that it leads to. */
const FRAMES_PER_TAP = 3;

/** @type {Map<number, FrameRequestCallback>} */
const waitingFrames = new Map();

/** The engine has no call that runs a frame, so this keeps hold of what it asks the browser to run. */
function watchFrameRequests() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      waitingFrames.delete(id);
      callback(time);
    });
    waitingFrames.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waitingFrames.delete(id);
    cancel(id);
  };
}

function runFrameNow() {
  for (const [id, callback] of [...waitingFrames]) {
    window.cancelAnimationFrame(id);
    callback(performance.now());
  }
}

/** Call this before the game starts. @param {HTMLElement} canvas */
export function answerTapsAtOnce(canvas) {
  watchFrameRequests();
  canvas.addEventListener("touchend", (event) => {
    // In a game no control has the focus, and a swipe should cost nothing extra.
    if (!element("#focus").textContent) return;
    for (let frame = 0; frame < FRAMES_PER_TAP; frame++) runFrameNow();
    // The click that follows a tap would land on a dialog that has just opened, and take the keyboard away.
    if (isCovered() && event.cancelable) event.preventDefault();
  });
}
