// What the page takes from its address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CORRIDOR, SITE, Tab, link, until } from "./site.js";

test("the address can add twists, and a wrong one is refused with the list", async () => {
  const tab = await Tab.play("?level=arcade&twist=mirror,keys&seed=7");
  await tab.keys("ArrowRight");
  assert.match(await tab.summary(), /"death":"wall","ticks":8,/);
  await tab.says("#announcer", /You hit a lock/);
  const other = await Tab.play("?twist=stone");
  await other.says("#announcer", /no twist called `stone`; the twists are stones, swap/);
});

test("bad parameters are shown as text, and the language follows the browser", async () => {
  const tab = await Tab.play("?level=<b>x</b>", { locale: "zh-TW" });
  await tab.says("#announcer", /沒有名為 `<b>x<\/b>`/);
  assert.deepEqual([await tab.page.locator("b").count(), await tab.page.title()], [0, "貪吃蛇"]);
  await tab.page.goto(`${SITE}?seed=-1&lang=en`);
  await tab.says("#announcer", /`-1` is not a seed/);
});

test("a language that the player chooses outlasts the one in the address", async () => {
  const tab = await Tab.play("?lang=en");
  const speaks = (tag) => until(tag, async () => (await tab.page.getAttribute("html", "lang")) === tag);
  await tab.says("#focus", /^Play/);
  await tab.goTo("Settings");
  await tab.focusOn("Language");
  await tab.keys("ArrowRight");
  await speaks("zh-Hans");
  await until("the setting", async () => (await tab.stored("settings.json"))?.includes("zh-Hans"));

  await tab.page.reload();
  await tab.started();
  assert.equal(await tab.page.title(), "贪吃蛇");
  await tab.page.goto(`${SITE}?lang=zh-Hant`);
  await speaks("zh-Hant");
});

test("an address opens with its link percent-encoded, wrapped, and followed by punctuation", async () => {
  const whole = link("level", CORRIDOR).replace("=", "%3D");
  const tab = await Tab.play(`${whole.slice(0, 30)}%0D%0A> ${whole.slice(30)}).`);
  await tab.keys("ArrowRight");
  assert.equal(JSON.parse(await tab.summary()).level, "Hall");
});
