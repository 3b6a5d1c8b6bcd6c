// What the page takes from its address, the network and the mouse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CORRIDOR, SITE, Tab, link, overrides, until } from "./site.js";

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

test("the large font is fetched again after a failure", async () => {
  overrides.set("assets/chinese/snake-names.ttf", null);
  const tab = await Tab.open(link("level", CORRIDOR.replace("Hall", "熊猫竹林")), { serviceWorkers: "block" });
  const statuses = [];
  tab.page.on("response", (response) => response.url().endsWith("snake-names.ttf") && statuses.push(response.status()));
  await until("the failure", () => statuses.includes(404));
  overrides.clear();
  await until("the font", () => statuses.includes(200));
});

test("the program is asked for once, and not by a preload link, which Safari would fetch twice", async () => {
  const tab = await Tab.play("", { serviceWorkers: "block" });
  assert.equal(tab.requests.filter((address) => address.endsWith("snake.wasm")).length, 1);
  assert.equal(await tab.page.locator("link[rel=preload]").count(), 0);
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
