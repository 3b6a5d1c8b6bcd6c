// Online play, between real browsers, the desktop program and a real server.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { SNAKE, lanesMap, start, startRelay, startServer } from "./rooms.js";
import { CORRIDOR, Tab, link as packedLink, settle, until } from "./site.js";

const LANES = `name = "Lanes"\nstep_ms = 200\ntwists = ["feast"]\n${lanesMap(3, 60)}`;
/** Drawing is done in software, and three programs share the processor. */
const viewport = { width: 480, height: 400 };

/** Returns a script that fills a new page's storage. */
function storing(files) {
  const entries = Object.entries(files).map(([key, text]) => [`snake/${key}`, text]);
  return `for (const [key, text] of ${JSON.stringify(entries)}) localStorage[key] ??= text;`;
}

const settingsOf = (name, more = {}) => JSON.stringify({ format: 1, names: [name], ...more });

/** Starts the desktop program on a display of its own, with a link. */
async function startDesktop(t, link) {
  const folder = mkdtempSync(`${tmpdir()}/snake-`);
  writeFileSync(`${folder}/settings.json`, settingsOf("Desk", { window_size: [480, 400] }));
  const display = start(t, "Xvfb", ["-displayfd", "1", "-screen", "0", "480x400x24"]);
  const number = await until("a display", () => display.output.trim());
  const env = { ...process.env, DISPLAY: `:${number}`, WAYLAND_DISPLAY: "" };

  const desktop = start(t, SNAKE, ["--data-dir", folder, "--lang", "en", link], { env });
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  desktop.press = (key) => execFileSync("xdotool", ["mousemove", "2", "2", "search", "--name", "Snake", "windowfocus", "key", key], { env });
  desktop.replay = () => readFileSync(`${folder}/replays/latest.replay`, "utf8");
  return desktop;
}

test("two pages and the desktop play a match through a slow line, with a reload in mid-round", async (t) => {
  const server = await startServer(t);
  const relay = await startRelay(t, server, 200);
  const member = (name) => relay.members().find((member) => member.name === name);

  const rules = { arena: "levels/lanes.toml", versus: { way: "race", rounds: 1 } };
  const prepare = storing({ "settings.json": settingsOf("Ana", rules), "levels/lanes.toml": LANES });
  const ana = await Tab.play("", { site: relay.address, viewport, prepare });
  await ana.goTo("Versus");
  assert.equal(relay.heard, "");
  await ana.goTo("Invite friends");
  const link = await until("the link", () => ana.page.url().includes("#room=") && ana.page.url());

  const ben = await Tab.open("", { site: link, viewport });
  await ben.choose("Your name");
  await ben.page.fill("#answer", "<b>Ben</b>");
  await ben.keys("Enter");
  await ben.says("#focus", /Ben/);
  await ben.choose("Join");
  await until("Ben to join", () => member("<b>Ben</b>"));

  const desktop = await startDesktop(t, link);
  await until("the desktop to join", () => member("Desk"));
  await settle();
  desktop.press("Return");
  await until("the desktop to be ready", () => member("Desk").is_ready);
  await ana.choose("Ready");
  await ben.choose("Ready");
  await until("the round to be on", () => relay.heard.includes('"seal":{"ticks":5}'));

  await ben.page.reload({ waitUntil: "commit" });
  await until("a rival to steer", () => member("<b>Ben</b>").is_replaced);
  await until("Ben to be back", () => !member("<b>Ben</b>").is_replaced);
  assert.equal(relay.members().length, 3);

  await ben.keys("ArrowUp");
  await ana.says("#announcer", /<b>Ben<\/b> hit a wall/);
  await ana.keys("ArrowDown");

  const summary = await ana.summary();
  assert.equal(await ben.summary(), summary);
  assert.equal(await until("the desktop's summary", () => desktop.output.trim()), summary);
  await ana.says("#announcer", /Desk wins the match/);

  const replay = await until("a replay", () => ana.stored("replays/latest.replay"));
  assert.match(JSON.parse(replay).presses, /^\d+U1 \d+D$/);
  assert.equal(await until("Ben's replay", () => ben.stored("replays/latest.replay")), replay);
  assert.equal(desktop.replay(), replay);
  assert.doesNotMatch(server.log, /parted/);
});

test("a page on a static host follows a round full of twists without parting from the server", async (t) => {
  const server = await startServer(t);
  const relay = await startRelay(t, server, 0);
  const twists = "stones,swap,warp,drift,keys,shields,poison,holes,mirror,dark,duel,feast,squeeze,rush";
  const rivals = ["--rival", "hard", "--rival", "hard"];
  const bot = start(t, SNAKE, ["bot", "--server", server.address, "--players", "2", "--twist", twists, ...rivals]);
  const { room } = JSON.parse(await until("a room", () => bot.output.split("\n")[0]));

  const prepare = storing({ "settings.json": settingsOf("Ana") });
  const tab = await Tab.open(`?server=${relay.address}#room=${room}`, { viewport, prepare });
  await tab.choose("Ready");
  await until("the round to be well on", () => /"seal":{"ticks":60,|round_over/.test(relay.heard));
  await settle();
  assert.match(relay.heard, /"seal":{"ticks":10\b/);
  assert.match(relay.heard, /"checksum":\d/);
  assert.doesNotMatch(server.log, /parted/);
});

test("a code that no room has gets a message", async (t) => {
  const server = await startServer(t);
  const prepare = storing({ "settings.json": settingsOf("Ana") });
  const tab = await Tab.open("#room=bcdfgh", { site: server.address, viewport, prepare });
  await tab.says("#announcer", /Room not found/);
  await tab.goTo("Create room");
  await tab.says("#focus", /^Ready/);
});

/** Has a page believe that it is hidden, or in view again. A headless browser shows all of its tabs. */
const setHidden = (tab, hidden) =>
  tab.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a hidden host is called back, a second tab is a second player, and a closed tab's place is claimed", async (t) => {
  const server = await startServer(t);
  const relay = await startRelay(t, server, 0);
  const summary = () => relay.members().map((member) => `${member.name}${member.link === "away" ? " away" : ""}`).join();
  const prepare = storing({ "settings.json": settingsOf("Ana") });
  const first = await Tab.play("", { site: relay.address, viewport, prepare });
  await first.goTo("Versus");
  await first.goTo("Invite friends");
  const link = await until("the link", () => first.page.url().includes("#room=") && first.page.url());

  await setHidden(first, true);
  const second = await Tab.open("", { site: link, context: first.context });
  await until("two players", () => summary() === "Ana away,Ana 2");
  await until("the call", async () => (await first.page.title()) === "A friend has joined! · Snake");
  await setHidden(first, false);
  await until("the host to be back", () => summary() === "Ana,Ana 2");
  assert.equal(await first.page.title(), "Snake");

  await second.page.close();
  await until("the tab to be gone", () => summary() === "Ana,Ana 2 away");
  await Tab.open("", { site: link, context: first.context });
  await until("its place to be claimed", () => summary() === "Ana,Ana 2");
});

test("a room on another server outlives a level link and a reload", async (t) => {
  const server = await startServer(t);
  const relay = await startRelay(t, server, 0);
  const bot = start(t, SNAKE, ["bot", "--server", relay.address, "--players", "3"]);
  const room = JSON.parse(await until("a room", () => bot.output.split("\n")[0]));
  const tab = await Tab.play("", { viewport, prepare: storing({ "settings.json": settingsOf("Ana") }) });
  await tab.goTo("Versus");
  await tab.choose("Enter a code");
  await tab.page.fill("#answer", room.link);
  await tab.keys("Enter");
  await tab.says("#focus", /^Ready/);

  await tab.page.evaluate((hash) => (location.hash = hash), packedLink("level", CORRIDOR));
  await tab.says("#announcer", /Leave the room first/);
  await until("the room's address", () => tab.page.url().endsWith(room.room));
  await tab.page.reload();
  await tab.says("#focus", /^Ready/);
  assert.equal(relay.members().length, 2);
});
