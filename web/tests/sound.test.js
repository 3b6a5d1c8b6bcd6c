// Sound, which a browser holds back until the player has done something.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { CORRIDOR, Tab, link } from "./site.js";

/** Logs when the game is up and what its audio does, and offers a gamepad that `window.tap` presses briefly. */
function observe() {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      setInterval(() => document.querySelector("#cover").hidden && console.log(`audio ${this.state}`), 200);
    }
  };
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
  const pad = { id: "pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
  pad.vibrationActuator = { playEffect: async (_, effect) => console.log(`rumble for ${effect.duration} ms`) };
  window.plugIn = () => {
    Navigator.prototype.getGamepads = () => [pad];
    dispatchEvent(new Event("gamepadconnected"));
  };
  // For two frames, which is between two looks of a resting game.
  window.tap = async (index) => {
    Object.assign(buttons[index], { pressed: true, value: 1 });
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    Object.assign(buttons[index], { pressed: false, value: 0 });
  };
}

test("the first key starts the sound of a page that loaded untouched", async () => {
  const tab = await Tab.open("?level=classic", { prepare: observe });
  await tab.logs("audio suspended");
  await tab.keys("ArrowDown");
  await tab.logs("audio running");
});

test("a gamepad alone gets sound and rumble, and none of its short taps is lost", async () => {
  const tab = await Tab.open(link("level", CORRIDOR), { prepare: observe });
  await tab.logs("audio suspended");
  await tab.page.evaluate(() => window.plugIn());
  const [faster, right] = [5, 15];
  for (const button of [faster, faster, faster, faster, right]) {
    await sleep(1500);
    await tab.page.evaluate((button) => window.tap(button), button);
  }
  assert.equal(JSON.parse(await tab.summary()).score, 36);
  await tab.logs("rumble for 300 ms");
  await tab.logs("audio running");
});

test("with no Web Audio it plays silently", async () => {
  const tab = await Tab.play(link("level", CORRIDOR), { prepare: () => delete window.AudioContext });
  await tab.keys("ArrowRight");
  assert.equal(JSON.parse(await tab.summary()).score, 20);
});
