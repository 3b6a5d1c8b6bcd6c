// Keys, the mouse and fingers, which the game shares with the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CRASH_YELLOW, FLOOR_GREEN, SITE, Tab, read } from "./site.js";

test("keys play the desktop's game with no click first", async () => {
  const tab = await Tab.play("?level=classic&seed=7");
  await tab.shows(FLOOR_GREEN, 100_000);
  assert.equal(await tab.count(CRASH_YELLOW), 0);
  await tab.keysAtOnce("F3", "ArrowUp", "a");
  assert.equal(await tab.summary(), read("tests/stored/summary.json").trim());
  await tab.shows(CRASH_YELLOW, 20);
  await tab.says("#announcer", /You hit a wall\. Score: 0/);
  assert.deepEqual(tab.requests.filter((url) => !url.startsWith(SITE)), []);
});

test("the game's keys are cancelled and the browser's are not", async () => {
  const tab = await Tab.play("?level=zen");
  const isCancelled = (key) =>
    tab.page.evaluate((key) => {
      const event = new KeyboardEvent("keydown", { key: key.code, bubbles: true, cancelable: true, ...key });
      return !document.activeElement.dispatchEvent(event);
    }, key);
  for (const code of ["ArrowDown", "Space", "F3", "F1"]) assert.ok(await isCancelled({ code }), code);
  for (const code of ["F5", "F12"]) assert.ok(!(await isCancelled({ code })), code);
  assert.ok(!(await isCancelled({ code: "KeyR", key: "r", ctrlKey: true })));
});

test("Tab visits each control once, announcing it, and leaves only after the last", async () => {
  const tab = await Tab.play();
  const isInGame = () => tab.page.evaluate(() => document.activeElement.id === "game");
  await tab.page.evaluate(() => document.body.append(document.createElement("button")));
  await tab.says("#focus", /^Play, Arcade, button$/);
  const labels = ["Modes", "Twists", "Campaign", "Daily", "Versus", "Custom", "Awards", "Scores", "Settings", "How to"];
  for (const label of [...labels, "My", "Auto"]) {
    await tab.keys("Tab");
    await tab.says("#focus", new RegExp(`^${label}`));
    assert.ok(await isInGame(), label);
  }
  await tab.keys("Tab");
  assert.ok(!(await isInGame()));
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

test("the right button and Ctrl with the wheel are the game's, and the plain wheel is left alone", async () => {
  const prepare = () => {
    for (const type of ["contextmenu", "wheel"]) {
      addEventListener(type, (event) => console.log(`${type}, Ctrl ${event.ctrlKey}, cancelled ${event.defaultPrevented}`));
    }
  };
  const tab = await Tab.play("?level=zen", { prepare });
  await tab.page.mouse.click(300, 300, { button: "right" });
  await tab.logs("contextmenu, Ctrl false, cancelled true");
  await tab.page.keyboard.down("Control");
  await tab.page.mouse.wheel(0, 100);
  await tab.page.keyboard.up("Control");
  await tab.logs("wheel, Ctrl true, cancelled true");
  await tab.page.mouse.wheel(0, 100);
  await tab.logs("wheel, Ctrl false, cancelled false");
});

test("a dense phone with a small texture limit plays by touch", async () => {
  const prepare = () => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
    };
  };
  const phone = { viewport: { width: 412, height: 915 }, deviceScaleFactor: 3.5, hasTouch: true, isMobile: true };
  const tab = await Tab.play("?seed=7", { prepare, ...phone });
  await tab.page.touchscreen.tap(206, 596);
  await tab.isOnBoard();
  const devtools = await tab.context.newCDPSession(tab.page);
  const touch = (type, x, y) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  await Promise.all([touch("touchStart", 300, 600), touch("touchMove", 300, 550), touch("touchMove", 240, 550)]);
  const { death, ticks } = JSON.parse(await tab.summary());
  assert.deepEqual([death, ticks >= 6], ["wall", true]);
  await tab.shows(CRASH_YELLOW, 5);
});
