// A browser starts audio suspended until the player acts, and the engine never resumes it.

/** @type {AudioContext[]} */
const contexts = [];

export function resumeSound() {
  for (const context of contexts) if (context.state !== "running") context.resume();
}

/** Call this before importing the game, which takes hold of `AudioContext` at once. */
export function watchSound() {
  if (!window.AudioContext) return;
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  for (const gesture of ["keydown", "pointerup", "touchend"]) addEventListener(gesture, resumeSound, { capture: true });
}
