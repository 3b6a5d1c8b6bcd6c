// Runs, scores and levels outlive a tab.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { CORRIDOR, SITE, TREADMILL, Tab, link, settle, until } from "./site.js";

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

test("a reload keeps a link until the first move, and after it offers the run, even at ?level", async () => {
  const tab = await Tab.play(link("level", CORRIDOR));
  await tab.page.reload();
  await tab.started();
  await tab.keys("ArrowRight");
  assert.equal(JSON.parse(await tab.summary()).level, "Hall");
  assert.equal(tab.page.url(), SITE);

  await tab.page.goto(`${SITE}?level=zen`);
  await tab.started();
  await tab.keys("ArrowDown");
  await until("a save in mid-run", () => tab.savedRun());
  await tab.page.reload();
  await tab.started();
  const saved = await tab.savedRun();
  await tab.choose("Continue");
  await tab.endGame();
  assert.deepEqual(JSON.parse(await tab.summary(1)), saved);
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
  await tab.says("#announcer", /Couldn’t save/);
  await tab.drop("bad.toml", "sped = 1");
  await tab.says("#announcer", /bad\.toml: line 1, column 1: unknown key `sped`/);
  await tab.drop("hall.toml", Buffer.from(`\ufeff${CORRIDOR}`, "utf16le"));
  await tab.isOnBoard();
  await tab.keys("ArrowRight");
  assert.equal(JSON.parse(await tab.summary()).score, 20);
});

test("a first level or score asks for lasting storage, and an export takes it to another browser", async () => {
  const prepare = () => (navigator.storage.persist = async () => console.log("persist"));
  const tab = await Tab.play(link("level", CORRIDOR), { prepare });
  await tab.keys("ArrowRight");
  await tab.logs("persist");
  await tab.summary();
  await settle();
  await tab.keys("Escape");
  await tab.says("#focus", /^Play/);
  await tab.goTo("Settings");
  await tab.goTo("Your data");
  const download = tab.page.waitForEvent("download");
  await tab.choose("Export");
  const file = await download;

  const other = await Tab.play();
  await other.drop(file.suggestedFilename(), readFileSync(await file.path()));
  await other.says("#announcer", /Import complete/);
  assert.deepEqual(JSON.parse(await other.stored("scores.json")), JSON.parse(await tab.stored("scores.json")));
});
