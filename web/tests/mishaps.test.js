// Off the straight path: sound, stuck keys, a lost context, reloads, Back, and a refused clipboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { CORRIDOR, SITE, TREADMILL, Tab, link, settle, until } from "./site.js";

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

test("a gamepad alone gets sound, and none of its short taps is lost", async () => {
  const tab = await Tab.open(link("level", CORRIDOR), { prepare: observe });
  await tab.logs("audio suspended");
  await tab.page.evaluate(() => window.plugIn());
  const [faster, right] = [5, 15];
  for (const button of [faster, faster, faster, faster, right]) {
    await sleep(1500);
    await tab.page.evaluate((button) => window.tap(button), button);
  }
  assert.equal(JSON.parse(await tab.summary()).score, 36);
  await tab.logs("audio running");
});

test("with no Web Audio it plays silently", async () => {
  const tab = await Tab.play(link("level", CORRIDOR), { prepare: () => delete window.AudioContext });
  await tab.keys("ArrowRight");
  assert.equal(JSON.parse(await tab.summary()).score, 20);
});

test("keys work after Ctrl was released elsewhere, and through an input method", async () => {
  const tab = await Tab.play("?level=classic");
  await tab.page.evaluate(() => {
    const canvas = document.querySelector("#game");
    const press = (key) => canvas.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...key }));
    press({ code: "ControlLeft", key: "Control", ctrlKey: true });
    canvas.blur();
    canvas.focus();
    press({ code: "KeyM", key: "Process" });
  });
  await tab.says("#announcer", /Sound off/);
});

test("a lost graphics context stops and saves the run, which a reload continues", async () => {
  const tab = await Tab.play(link("level", TREADMILL));
  await tab.keys("ArrowRight");
  await until("a save in mid-run", () => tab.savedRun());
  await tab.page.evaluate(() => document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await tab.says("#problem", /Reload/);
  const saved = await tab.savedRun();
  await tab.keys("Space");
  await sleep(3000);
  await tab.page.reload();
  await tab.started();
  await tab.choose("Continue");
  await tab.endGame();
  assert.deepEqual(JSON.parse(await tab.summary()), saved);
});

test("a render error shows the cover", async () => {
  const prepare = () => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  };
  const tab = await Tab.play("?level=classic", { prepare });
  await tab.page.addStyleTag({ content: "#stage { max-width: none !important; width: 3000px }" });
  await tab.says("#problem", /Reload/);
  assert.doesNotMatch(await tab.page.textContent("#detail"), /panicked/);
});

test("a reload keeps a link until the first move, and after it offers the run, even at ?level", async () => {
  const tab = await Tab.play(link("level", CORRIDOR));
  await tab.page.reload();
  await tab.started();
  await tab.keys("ArrowRight");
  assert.equal(JSON.parse(await tab.summary()).level, "Hall");
  assert.equal(tab.page.url(), SITE);

  await tab.page.goto(`${SITE}?level=zen`);
  await tab.started();
  await tab.keys("ArrowDown");
  await until("a save in mid-run", () => tab.savedRun());
  await tab.page.reload();
  await tab.started();
  const saved = await tab.savedRun();
  await tab.choose("Continue");
  await tab.endGame();
  assert.deepEqual(JSON.parse(await tab.summary(1)), saved);
});

test("Back pauses, then goes to the menu with the run kept, and only then leaves", async () => {
  const tab = await Tab.play(link("level", TREADMILL));
  const back = () => tab.page.evaluate(() => history.back()).then(settle);
  await tab.keys("ArrowRight");
  await until("a save in mid-run", () => tab.savedRun());
  await back();
  const paused = await tab.savedRun();
  await back();
  await until("the welcome screen", () => tab.page.evaluate(() => history.state === "base"));
  assert.deepEqual(await tab.savedRun(), paused);
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

test("where the clipboard is refused, the link is shown to copy", async () => {
  const prepare = () => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused")));
  const tab = await Tab.play(link("level", CORRIDOR), { prepare });
  await tab.keys("ArrowRight");
  await tab.summary();
  await settle();
  await tab.choose("Copy link");
  await until("the link", () => tab.page.isVisible("#link"));
  assert.ok((await tab.page.inputValue("#link")).startsWith(`${SITE}#replay=`));
  await tab.keys("Escape");
  assert.deepEqual([await tab.page.isVisible("#link"), tab.page.url()], [false, SITE]);
});

test("a first level or score asks for lasting storage, and an export takes it to another browser", async () => {
  const prepare = () => (navigator.storage.persist = async () => console.log("persist"));
  const tab = await Tab.play(link("level", CORRIDOR), { prepare });
  await tab.keys("ArrowRight");
  await tab.logs("persist");
  await tab.summary();
  await settle();
  await tab.keys("Escape");
  await tab.says("#focus", /^Play/);
  await tab.goTo("Settings");
  await tab.goTo("Your data");
  const download = tab.page.waitForEvent("download");
  await tab.choose("Export");
  const file = await download;

  const other = await Tab.play();
  await other.drop(file.suggestedFilename(), readFileSync(await file.path()));
  await other.says("#announcer", /imported/);
  assert.deepEqual(JSON.parse(await other.stored("scores.json")), JSON.parse(await tab.stored("scores.json")));
});
