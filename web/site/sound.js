// A browser starts audio suspended until the player acts, and the engine never resumes it.

/** @type {AudioContext[]} */
const contexts = [];

export function resumeSound() {
  for (const context of contexts) if (context.state !== "running") context.resume();
}

/**
 * Plays two rising notes, through the context that the player has already let the game use.
 * @param {number} loudness From 0 to 1.
 */
export function chime(loudness) {
  const context = contexts.find((candidate) => candidate.state === "running");
  if (!context) return;
  for (const [index, frequency] of [784, 1175].entries()) {
    const start = context.currentTime + 0.14 * index;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setTargetAtTime(0.25 * loudness ** 2, start, 0.005);
    envelope.gain.setTargetAtTime(0, start + 0.03, 0.1);
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + 1);
  }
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
