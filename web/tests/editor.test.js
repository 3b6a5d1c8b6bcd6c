// Making a level on a phone, and sending it to a friend.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, settle, until } from "./site.js";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
/** Where that phone shows them. */
const PLACES = {
  ownLevels: [105, 626],
  make: [195, 503],
  foodTool: [299, 548],
  rules: [151, 629],
  name: [245, 223],
  goal: [277, 397],
  back: [195, 622],
  save: [332, 629],
  share: [262, 576],
  copyLink: [195, 495],
};
const cell = (x, y) => ({ x: 20 + 25 * x, y: 61 + 25 * y });

/** Waits for the focus, which says that the page has followed, and then until a tap is no longer half a double tap. */
async function tap(tab, place, focus) {
  await tab.page.touchscreen.tap(...PLACES[place]);
  if (focus) await tab.says("#focus", focus).then(settle);
}

async function drag(tab, from, to) {
  const devtools = await tab.context.newCDPSession(tab.page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchEnd");
}

async function enter(tab, field, text) {
  await tap(tab, field);
  await tab.page.fill("#answer", text);
  await tab.page.tap("#confirm");
  await tab.says("#focus", new RegExp(text));
}

const keeps = (tab, folder, text) =>
  until(text, async () => {
    const stored = await tab.page.evaluate(() => Object.entries(localStorage));
    return stored.some(([key, value]) => key.startsWith(`snake/${folder}/`) && value.includes(text));
  });

test("a level is drawn by touch, kept over a restart, and won by a friend", async () => {
  const author = await Tab.play("", { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await tap(author, "ownLevels", /Make a level/);
  await tap(author, "make", /draw walls/);
  await drag(author, cell(2, 3), cell(6, 3));
  await keeps(author, "drafts", "#.#####.......#");
  await tap(author, "foodTool", /apples/);
  await drag(author, cell(5, 7), cell(7, 7));
  await keeps(author, "drafts", "#.oo>***......#");
  await tap(author, "rules", /Name/);
  await enter(author, "name", "熊猫竹林");
  await enter(author, "goal", "3");
  await tap(author, "back", /Map/);
  await tap(author, "save", /Play · 熊猫竹林/);
  await keeps(author, "levels", "熊猫竹林");

  await author.page.reload();
  await author.started();
  await tap(author, "ownLevels", /Make a level/);
  await tap(author, "share", /Copy link/);
  await tap(author, "copyLink");
  await author.says("#announcer", /Link copied/);
  const address = new URL(await author.page.evaluate(() => navigator.clipboard.readText()));

  const friend = await Tab.play(address.hash, PHONE);
  await drag(friend, cell(3, 7), cell(9, 7));
  const { level, outcome, ticks } = JSON.parse(await friend.summary());
  assert.deepEqual([level, outcome, ticks], ["熊猫竹林", "won", 3]);
  await keeps(friend, "levels", "#.#####.......#");
});
