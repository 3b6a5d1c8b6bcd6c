// Loads the game and starts it.

import { element, showProblem, showProgress } from "./cover.js";
import { programResponse } from "./download.js";
import { watchGamepads } from "./gamepads.js";
import { connect } from "./host.js";
import { claimKeys, claimMouse } from "./input.js";
import { installForOffline } from "./install.js";
import { watchSound } from "./sound.js";
import { answerTapsAtOnce } from "./taps.js";

/** Keeps the canvas within what the graphics adapter can draw to. Returns false without WebGL2. */
function prepareStage() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return false;
  const limit = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  // Under device emulation Chromium reports this size in CSS pixels. Without it, the engine uses the pixel ratio.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const { style } = element("#stage");
  const fit = () => (style.maxWidth = style.maxHeight = `${Math.floor(limit / devicePixelRatio)}px`);
  fit();
  addEventListener("resize", fit);
  return true;
}

/** Compiles while it downloads. */
async function downloadProgram() {
  const response = await programResponse;
  if (!response.ok || !response.body) throw new Error(`snake.wasm: HTTP ${response.status}`);
  // Content-Length is no guide: it counts compressed bytes.
  const total = Number(document.body.dataset.wasmBytes);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      showProgress(received / total);
      output.enqueue(chunk);
    },
  });
  // Not every host knows this type, and the compiler insists on it.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

async function start() {
  if (!prepareStage()) return showProblem("webgl");
  watchSound();
  let game, program;
  try {
    [game, program] = await Promise.all([import("./snake.js"), downloadProgram()]);
  } catch (error) {
    return showProblem("download", error);
  }
  claimKeys(element("#game"), game.undo);
  claimMouse(element("#game"));
  answerTapsAtOnce(element("#game"));
  const listen = connect(game);
  watchGamepads(game.wake);
  await game.default({ module_or_path: program });
  listen();
  installForOffline();
}

start().catch((error) => showProblem("crash", error));
