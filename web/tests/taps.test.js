// What an iPhone allows only within a tap's own handler. Chromium is less strict, so these tests look for themselves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CORRIDOR, Tab, link, settle } from "./site.js";

/** Runs in the page. Logs each call that needs a tap, and whether one is being handled. */
function logCalls() {
  const calls = [
    [HTMLDialogElement.prototype, "showModal"],
    [HTMLInputElement.prototype, "click"],
    [Clipboard.prototype, "readText"],
    [Clipboard.prototype, "writeText"],
  ];
  for (const [prototype, name] of calls) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      const isInTap = ["pointerup", "touchend"].includes(window.event?.type);
      console.log(`${name} ${isInTap ? "in" : "outside"} a tap`);
      return original.apply(this, args);
    };
  }
}

const PHONE = { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true, prepare: logCalls };

/** Gives a control the focus by keys, and taps the ring that then shows where it is. */
async function tap(tab, label) {
  await tab.focusOn(label);
  await settle();
  await tab.page.touchscreen.tap(...(await tab.pointOnFocus()));
}

test("a tap on a text field opens the keyboard's dialog from the tap", async () => {
  const tab = await Tab.play("", PHONE);
  await tab.goTo("Settings");
  await tap(tab, "Your name");
  assert.equal(await tab.logged(/^showModal/), "showModal in a tap");
  await settle();
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "answer");
});

test("a link is copied in the tap", async () => {
  const tab = await Tab.play(link("level", CORRIDOR), { ...PHONE, permissions: ["clipboard-write"] });
  await tab.keys("ArrowRight");
  await tab.summary();
  await settle();
  await tab.choose("More");
  await settle();
  await tap(tab, "Copy link");
  assert.equal(await tab.logged(/^writeText/), "writeText in a tap");
});

test("the clipboard is read in the tap", async () => {
  const tab = await Tab.play("", { ...PHONE, permissions: ["clipboard-read"] });
  await tab.goTo("My levels");
  await tap(tab, "Paste");
  assert.equal(await tab.logged(/^readText/), "readText in a tap");
});

test("the file picker is opened in the tap", async () => {
  const tab = await Tab.play("", PHONE);
  await tab.goTo("My levels");
  await tap(tab, "Open a file");
  assert.equal(await tab.logged(/^click/), "click in a tap");
});
