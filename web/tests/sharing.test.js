// Files, links and the clipboard.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { CORRIDOR, ROOT, SITE, SNAKE_BLUE, Tab, link, read, settle, until } from "./site.js";

/** Chooses More on a result, and gives the page time to hear of the new buttons. */
async function showMore(tab) {
  await tab.choose("More");
  await settle();
}

test("a run can be downloaded, linked and raced", async () => {
  const tab = await Tab.play(link("level", CORRIDOR), { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.keys("ArrowRight");
  const summary = await tab.summary();
  await settle();
  const download = tab.page.waitForEvent("download");
  await showMore(tab);
  await tab.choose("Save file");
  await tab.choose("Copy link");
  assert.deepEqual(JSON.parse(readFileSync(await (await download).path())).result, JSON.parse(summary));
  await tab.says("#announcer", /Link copied/);

  const friend = await Tab.play((await tab.page.evaluate(() => navigator.clipboard.readText())).slice(SITE.length));
  await friend.says("#focus", /^Race/);
  await friend.goTo("Race");
  await friend.keys("ArrowRight");
  assert.equal(await friend.summary(), summary);
});

/** What is said of a replay once it has been verified. */
function verdictOn({ snakes = 1, result }) {
  if (snakes === 1) return new RegExp(`${result.score} points in ${result.ticks} steps`);
  return result.outcome === "quit" ? /The round wasn’t finished/ : /Snake \d wins the round/;
}

test("the golden replays verify, and a false one does not", async () => {
  const tab = await Tab.play();
  const paths = readdirSync(`${ROOT}/tests/replays`, { recursive: true, encoding: "utf8" });
  for (const file of paths.filter((path) => path.endsWith(".replay"))) {
    // Two replays in a row can have the same verdict.
    await tab.page.evaluate(() => document.querySelector("#announcer").replaceChildren());
    await tab.page.evaluate((hash) => (location.hash = hash), link("replay", read(`tests/replays/${file}`)));
    await tab.says("#announcer", verdictOn(JSON.parse(read(`tests/replays/${file}`))));
  }
  await tab.drop("a.replay", read("tests/replays/versus.replay").replace('"score":0', '"score":9'));
  await tab.says("#announcer", /a\.replay: the replay was altered/);
  await tab.shows(SNAKE_BLUE, 20);
});

test("the daily result is copied as a line with a link, once a name has been given", async () => {
  const tab = await Tab.play("", { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.goTo("Daily");
  await tab.goTo("Play");
  await tab.keys("ArrowRight", "Escape");
  await tab.endGame();
  await tab.summary();
  await settle();
  await tab.choose("Share");
  await tab.page.fill("#answer", "Mei");
  await tab.keys("Enter");
  await tab.says("#announcer", /Copied/);
  const line = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.match(line.replace(SITE, "SITE"), /^Snake daily \d{4}-\d\d-\d\d: \d+ points, 1-day streak\nTo open it.* SITE#replay=[\w.-]+$/);

  const friend = await Tab.play(line.slice(line.indexOf("#")));
  await friend.says("#announcer", /^Mei · \d+ points/);
});

test("a run goes to the system's share sheet where there is one", async () => {
  const prepare = () => {
    localStorage["snake/settings.json"] = JSON.stringify({ format: 1, names: ["Mei"] });
    navigator.share = async (data) => (window.shared = data);
  };
  const tab = await Tab.play(link("level", CORRIDOR), { prepare });
  await tab.keys("ArrowRight");
  await tab.summary();
  await settle();
  await tab.choose("Share");

  const { text, url } = await until("the share sheet", () => tab.page.evaluate(() => window.shared));
  assert.equal(text.split("\n")[0], "Snake, Hall: 20 points. Can you beat my run?");
  assert.ok(url.startsWith(`${SITE}#replay=`));
});

test("where the clipboard is refused, the link is shown to copy", async () => {
  const prepare = () => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  };
  const tab = await Tab.play(link("level", CORRIDOR), { prepare });
  await tab.keys("ArrowRight");
  await tab.summary();
  await settle();
  await showMore(tab);
  await tab.choose("Copy link");
  await until("the link", () => tab.page.isVisible("#link"));
  assert.ok((await tab.page.inputValue("#link")).startsWith(`${SITE}#replay=`));
  await tab.keys("Escape");
  assert.deepEqual([await tab.page.isVisible("#link"), tab.page.url()], [false, SITE]);
});
