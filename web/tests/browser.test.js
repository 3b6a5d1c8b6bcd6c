import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { CORRIDOR, CRASH_YELLOW, FLOOR_GREEN, ROOT, SITE, SNAKE_BLUE, TREADMILL, Tab } from "./site.js";
import { link, overrides, read, settle, until } from "./site.js";

test("the download is small and names no folder of the build machine", (t) => {
  const isDownloaded = (entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name);
  const entries = readdirSync(`${ROOT}/dist`, { withFileTypes: true }).filter(isDownloaded);
  const files = entries.map((entry) => readFileSync(`${ROOT}/dist/${entry.name}`));
  const size = files.reduce((total, file) => total + gzipSync(file).length, 0);
  t.diagnostic(`${size} bytes gzipped`);
  assert.ok(size <= 5_200_000);
  for (const path of [`${homedir()}/`, `${import.meta.dirname.replace(/\/web\/tests$/, "")}/`, ".cargo/registry"]) {
    assert.ok(!files.some((file) => file.includes(path)), path);
  }
});

test("the compressed copies hold the program, and are not kept for offline play", () => {
  const bytes = (file) => readFileSync(`${ROOT}/dist/${file}`);
  for (const file of ["snake.wasm", "snake.js"]) {
    assert.ok(brotliDecompressSync(bytes(`${file}.br`)).equals(bytes(file)), file);
    assert.ok(gunzipSync(bytes(`${file}.gz`)).equals(bytes(file)), file);
  }
  assert.doesNotMatch(read("dist/offline.js"), /\.(br|gz)\b/);
});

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

test("the address can add twists, and a wrong one is refused with the list", async () => {
  const tab = await Tab.play("?level=arcade&twist=mirror,keys&seed=7");
  await tab.keys("ArrowRight");
  assert.match(await tab.summary(), /"death":"wall","ticks":8,/);
  await tab.says("#announcer", /You hit a lock/);
  const other = await Tab.play("?twist=stone");
  await other.says("#announcer", /no twist called `stone`; the twists are stones, swap/);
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
  for (const label of [...labels, "Own", "Auto"]) {
    await tab.keys("Tab");
    await tab.says("#focus", new RegExp(`^${label}`));
    assert.ok(await isInGame(), label);
  }
  await tab.keys("Tab");
  assert.ok(!(await isInGame()));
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

test("a hidden tab pauses, and a closed one keeps its run", async () => {
  const tab = await Tab.play(link("level", TREADMILL));
  await tab.keys("ArrowRight");
  await until("a save in mid-run", async () => (await tab.savedRun())?.ticks > 5);
  // Read before the next frame, which a tab that is really hidden never gets.
  const savedOnHiding = await tab.page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return localStorage.getItem(Object.keys(localStorage).find((key) => key.startsWith("snake/runs/")));
  });
  await sleep(1500);
  await tab.page.close({ runBeforeUnload: true });

  const again = await Tab.play("", { context: tab.context });
  await again.choose("Continue");
  await again.endGame();
  assert.deepEqual(JSON.parse(await again.summary()), JSON.parse(JSON.parse(savedOnHiding).replay).result);
});

test("bad parameters are shown as text, and the language follows the browser", async () => {
  const tab = await Tab.play("?level=<b>x</b>", { locale: "zh-TW" });
  await tab.says("#announcer", /沒有名為 `<b>x<\/b>`/);
  assert.deepEqual([await tab.page.locator("b").count(), await tab.page.title()], [0, "貪吃蛇"]);
  await tab.page.goto(`${SITE}?seed=-1&lang=en`);
  await tab.says("#announcer", /`-1` is not a seed/);
});

test("a failure gets a readable message", async () => {
  const prepare = () => (HTMLCanvasElement.prototype.getContext = () => null);
  await (await Tab.open("", { prepare })).says("#problem", /needs WebGL2/);
  const breakSeeds = () => {
    const getRandomValues = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array.length === 8 ? null.fail : getRandomValues(array));
  };
  await (await Tab.open("", { prepare: breakSeeds })).says("#detail", /panicked/);
  overrides.set("snake.wasm", null);
  await (await Tab.open()).says("#problem", /could not be downloaded/);
});

test("after one visit it works offline, until a new version replaces it", async () => {
  const tab = await Tab.play();
  const cacheNames = () => tab.page.evaluate(() => caches.keys());
  await until("the service worker", () => tab.page.evaluate(() => !!navigator.serviceWorker.controller));
  readdirSync(`${ROOT}/dist`).forEach((file) => overrides.set(file, null));
  await tab.context.setOffline(true);
  await tab.page.goto(`${SITE}?level=pocket`);
  await tab.started();

  await tab.context.setOffline(false);
  overrides.clear();
  overrides.set("offline.js", read("dist/offline.js").replace(/VERSION = "\w+"/, 'VERSION = "next"'));
  overrides.set("main.js", 'document.title = "Next"');
  await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until("the new cache alone", async () => (await cacheNames()).every((name) => name.endsWith("next")));
  await tab.page.reload();
  assert.equal(await tab.page.title(), "Next");
});

test("two tabs keep both their scores, even in a full localStorage", async () => {
  const first = await Tab.play(link("level", CORRIDOR));
  const second = await Tab.play(link("level", CORRIDOR), { context: first.context });
  await first.keys("ArrowRight");
  await first.summary();
  await second.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Try half as much.
      }
    }
  });
  await second.keys("F3", "ArrowRight");
  await second.summary();
  const [table] = Object.values(JSON.parse(await second.stored("scores.json")).tables);
  assert.deepEqual(table.map((entry) => entry.score), [24, 20]);
});

test("without storage it says so and plays a dropped UTF-16 level", async () => {
  const prepare = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  const tab = await Tab.play("", { prepare });
  await tab.says("#announcer", /Cannot save/);
  await tab.drop("bad.toml", "sped = 1");
  await tab.says("#announcer", /bad\.toml: line 1, column 1: unknown key `sped`/);
  await tab.drop("hall.toml", Buffer.from(`\ufeff${CORRIDOR}`, "utf16le"));
  await tab.isOnBoard();
  await tab.keys("ArrowRight");
  assert.equal(JSON.parse(await tab.summary()).score, 20);
});

test("a run can be downloaded, linked and raced", async () => {
  const tab = await Tab.play(link("level", CORRIDOR), { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.keys("ArrowRight");
  const summary = await tab.summary();
  await settle();
  const download = tab.page.waitForEvent("download");
  await tab.choose("Save file");
  await tab.choose("Copy link");
  assert.deepEqual(JSON.parse(readFileSync(await (await download).path())).result, JSON.parse(summary));
  await tab.says("#announcer", /Link copied/);

  const friend = await Tab.play((await tab.page.evaluate(() => navigator.clipboard.readText())).slice(SITE.length));
  await friend.says("#focus", /^Watch/);
  await friend.goTo("Race");
  await friend.keys("ArrowRight");
  assert.equal(await friend.summary(), summary);
});

test("the golden replays verify, and a false one does not", async () => {
  const tab = await Tab.play();
  const paths = readdirSync(`${ROOT}/tests/replays`, { recursive: true, encoding: "utf8" });
  for (const file of paths.filter((path) => path.endsWith(".replay"))) {
    await tab.page.evaluate((hash) => (location.hash = hash), link("replay", read(`tests/replays/${file}`)));
    const { snakes, result } = JSON.parse(read(`tests/replays/${file}`));
    const verdict = snakes > 1 ? /The round was not finished/ : new RegExp(`${result.score} points in ${result.ticks} steps`);
    await tab.says("#announcer", verdict);
  }
  await tab.drop("a.replay", read("tests/replays/versus.replay").replace('"score":0', '"score":9'));
  await tab.says("#announcer", /a\.replay: the replay was altered/);
  await tab.shows(SNAKE_BLUE, 20);
});

test("the daily result is copied as a line with the site's address", async () => {
  const tab = await Tab.play("", { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.goTo("Daily");
  await tab.goTo("Play");
  await tab.keys("ArrowRight", "Escape");
  await tab.endGame();
  await tab.summary();
  await settle();
  await tab.choose("Share", "Shift+Tab");
  await tab.says("#announcer", /Copied/);
  const line = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.match(line.replace(SITE, "SITE"), /^Snake daily \d{4}-\d\d-\d\d: \d+ points, 1-day streak SITE$/);
});
