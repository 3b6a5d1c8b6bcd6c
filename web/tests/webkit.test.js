// One game and one online round in Safari's engine.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { SNAKE, lanesMap, start, startRelay, startServer } from "./rooms.js";
import { CORRIDOR, FLOOR_GREEN, SITE, link, settle, until } from "./site.js";
import { WebKit } from "./webkit.js";

test("a game is played in WebKit, where only the text fields can be selected", async (t) => {
  const browser = await WebKit.start(t);
  await browser.play(`${SITE}?lang=en${link("level", CORRIDOR)}`);
  await browser.shows(FLOOR_GREEN, 10_000);
  await browser.press("ArrowRight");
  const { level, death, score } = JSON.parse(await browser.summary());
  assert.deepEqual([level, death, score], ["Hall", "wall", 20]);
  await until("the score to be saved", () => browser.evaluate(() => localStorage["snake/scores.json"]?.includes('"score":20')));

  const selection = (selector) => getComputedStyle(document.querySelector(selector)).webkitUserSelect;
  assert.equal(await browser.evaluate(selection, "#game"), "none");
  assert.equal(await browser.evaluate(selection, "#answer"), "text");
});

const LANES = `step_ms = 200\ntwists = ["duel"]\n${lanesMap(2, 30)}`;

test("an online round is played in WebKit", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/snake-`);
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/lanes.toml`, LANES);
  const server = await startServer(t);
  const relay = await startRelay(t, server, 0);
  const match = ["--players", "2", "--games", "2", "--level", `${folder}/lanes.toml`];
  const bot = start(t, SNAKE, ["bot", "--server", server.address, ...match]);
  const { room } = JSON.parse(await until("a room", () => bot.output.split("\n")[0]));

  const browser = await WebKit.start(t);
  await browser.send("POST", "/url", { url: `${relay.address}icon.svg` });
  await browser.evaluate(() => (localStorage["snake/settings.json"] = '{"format":1,"names":["Ana"]}'));
  await browser.play(`${relay.address}?lang=en#room=${room}`);
  await browser.says("#focus", /^Ready/);
  await settle();
  await browser.press("Enter");
  await until("the round to be on", () => relay.heard.includes('"seal":{"ticks":5}'));
  await browser.press("ArrowUp");

  await browser.says("#announcer", /Ana hit a wall|Bot wins the round/);
  const lastState = await until("the bot's last state", () => bot.output.split("\n").find((line) => line.includes('"death":"wall"')));
  assert.equal(JSON.parse(await browser.summary()).ticks, JSON.parse(lastState).tick);
  assert.doesNotMatch(server.log, /parted/);
});
