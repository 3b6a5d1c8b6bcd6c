// What is downloaded, and playing offline.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { ROOT, SITE, Tab, overrides, read, until } from "./site.js";

test("the download is small and names no folder of the build machine", (t) => {
  const isDownloaded = (entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name);
  const entries = readdirSync(`${ROOT}/dist`, { withFileTypes: true }).filter(isDownloaded);
  const files = entries.map((entry) => readFileSync(`${ROOT}/dist/${entry.name}`));
  const size = files.reduce((total, file) => total + gzipSync(file).length, 0);
  t.diagnostic(`${size} bytes gzipped`);
  assert.ok(size <= 5_500_000);
  for (const path of [`${homedir()}/`, `${import.meta.dirname.replace(/\/web\/tests$/, "")}/`, ".cargo/registry"]) {
    assert.ok(!files.some((file) => file.includes(path)), path);
  }
});

test("a chat program finds a preview picture", async () => {
  const address = /property="og:image" content="(.*?)"/.exec(read("dist/index.html"))[1];
  const picture = await fetch(new URL(address, SITE));
  assert.equal(PNG.sync.read(Buffer.from(await picture.arrayBuffer())).width, 1200);
});

test("the compressed copies hold the program, and are not kept for offline play", () => {
  const bytes = (file) => readFileSync(`${ROOT}/dist/${file}`);
  for (const file of ["snake.wasm", "snake.js"]) {
    assert.ok(brotliDecompressSync(bytes(`${file}.br`)).equals(bytes(file)), file);
    assert.ok(gunzipSync(bytes(`${file}.gz`)).equals(bytes(file)), file);
  }
  assert.doesNotMatch(read("dist/offline.js"), /\.(br|gz)\b/);
});

test("the program is asked for once, and not by a preload link, which Safari would fetch twice", async () => {
  const tab = await Tab.play("", { serviceWorkers: "block" });
  assert.equal(tab.requests.filter((address) => address.endsWith("snake.wasm")).length, 1);
  assert.equal(await tab.page.locator("link[rel=preload]").count(), 0);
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
