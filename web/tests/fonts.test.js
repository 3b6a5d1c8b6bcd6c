// The fonts that are fetched on demand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CORRIDOR, SITE, Tab, link, overrides, read, until } from "./site.js";

const SIMPLIFIED = "assets/chinese/snake-text-sc.ttf";

const fontsFetched = (tab) => tab.requests.filter((url) => url.endsWith(".ttf")).map((url) => url.slice(SITE.length));
const isKept = (tab, version = "") =>
  tab.page.evaluate(
    async ([file, version]) => {
      const names = await caches.keys();
      return names.every((name) => name.endsWith(version)) && !!(await caches.match(file));
    },
    [SIMPLIFIED, version],
  );

test("each language fetches its own font and no other", async () => {
  const english = await Tab.play("", { serviceWorkers: "block" });
  assert.deepEqual(fontsFetched(english), []);
  await english.context.close();
  const traditional = await Tab.play("?lang=zh-Hant", { serviceWorkers: "block" });
  assert.deepEqual(fontsFetched(traditional), ["assets/chinese/snake-text-tc.ttf"]);
});

test("without its font the game says so and is in English, until the font comes", async () => {
  const board = (language) => Tab.play(`?level=classic&seed=1&lang=${language}`, { serviceWorkers: "block", reducedMotion: "reduce" });
  const looksLike = (tab, other) => async () => (await tab.page.screenshot()).equals(await other.page.screenshot());
  const english = await board("en");
  const chinese = await board("zh-Hans");
  assert.ok(!(await looksLike(english, chinese)()));

  overrides.set(SIMPLIFIED, null);
  const tab = await board("zh-Hans");
  await tab.says("#announcer", /无法获取所选语言的字体/);
  await until("English", looksLike(tab, english));
  overrides.clear();
  await until("Chinese", looksLike(tab, chinese));
});

test("the font of a first visit is reserved for offline play, and through an update", async () => {
  const tab = await Tab.play("?lang=zh-Hans");
  await until("the font to be kept", () => isKept(tab));

  overrides.set("offline.js", read("dist/offline.js").replace(/VERSION = "\w+"/, 'VERSION = "next"'));
  await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until("the new version to have it", () => isKept(tab, "next"));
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

test("the large font is fetched only for a name that needs it", async () => {
  const fetchesFont = (tab) => tab.requests.some((address) => address.endsWith("snake-names.ttf"));
  const plain = await Tab.play(`?lang=zh-Hans${link("level", CORRIDOR)}`);
  const named = await Tab.play(link("level", CORRIDOR.replace("Hall", "熊猫竹林")));
  await until("the font", () => fetchesFont(named));
  assert.ok(!fetchesFont(plain));
});

test("a name in another script fetches the font for that script alone", async () => {
  const tab = await Tab.play(link("level", CORRIDOR.replace("Hall", "Ελένη")), { serviceWorkers: "block" });
  await until("the font", () => fontsFetched(tab).length > 0);
  assert.deepEqual(fontsFetched(tab), ["assets/fallback/snake-greek.ttf"]);
});
