// The browser's own Back button, in a real window. Chromium lets it skip entries that `history.back()` would visit.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { LAUNCH_OPTIONS, SITE, TREADMILL, Tab, link, settle, until } from "./site.js";

/** Where the toolbar has it, in a window at the top left of the display. */
const BACK_BUTTON = ["22", "63"];

/** Looking into the page from outside would count as a gesture, so the page logs what has the focus. */
function logFocus() {
  setInterval(() => console.log(`focus: ${document.querySelector("#focus")?.textContent}`), 100);
}

test("the Back button goes up a screen at a time with no gesture in between, and then leaves", async (t) => {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1000x900x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: "" };
  let browser;
  t.after(async () => {
    await browser?.close();
    server.kill();
  });
  browser = await chromium.launch({ ...LAUNCH_OPTIONS, args: [...LAUNCH_OPTIONS.args, "--window-position=0,0"], headless: false, env });
  const context = await browser.newContext({ viewport: { width: 900, height: 640 }, locale: "en" });
  const tab = await Tab.play("", { context, prepare: logFocus });

  const focus = () => tab.lines.findLast((line) => line.startsWith("focus: "))?.slice("focus: ".length);
  const open = async (label, key) => {
    while (!focus().startsWith(label)) {
      const before = focus();
      await tab.keys(key);
      await until("the focus to move", () => focus() !== before);
    }
    await tab.keys("Enter");
    await until(`the page behind ${label}`, () => !focus().startsWith(label));
  };
  const pressBack = async () => {
    await settle();
    execFileSync("xdotool", ["mousemove", ...BACK_BUTTON, "click", "1"], { env });
  };
  const backTo = async (label) => {
    await pressBack();
    await until(label, () => {
      assert.equal(tab.page.url(), SITE);
      return focus().startsWith(label);
    });
  };

  await until("the welcome screen", () => focus()?.startsWith("Play"));
  await open("Settings", "Tab");
  await open("Key bindings", "Tab");
  await backTo("Key bindings");
  await backTo("Settings");
  await pressBack();
  await until("the page before the site", () => tab.page.url() === "about:blank");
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
