// When the browser cannot run the game, or stops being able to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { TREADMILL, Tab, link, overrides, until } from "./site.js";

test("a failure gets a readable message", async () => {
  const prepare = () => (HTMLCanvasElement.prototype.getContext = () => null);
  await (await Tab.open("", { prepare })).says("#problem", /needs WebGL2/);
  const breakSeeds = () => {
    const getRandomValues = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array.length === 8 ? null.fail : getRandomValues(array));
  };
  await (await Tab.open("", { prepare: breakSeeds })).says("#detail", /panicked/);
  overrides.set("snake.wasm", null);
  await (await Tab.open()).says("#problem", /couldn’t be downloaded/);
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
