// The zip for itch.io, unpacked on one origin and played in a sandboxed frame on another.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import sirv from "sirv";
import { ROOT, SNAKE_BLUE, Tab, until } from "./site.js";

const folder = mkdtempSync(`${tmpdir()}/snake-`);
const archive = execFileSync(`${ROOT}/scripts/package-site`, [folder], { encoding: "utf8" }).trim();
const unpacked = `${folder}/html/1234`;
mkdirSync(unpacked, { recursive: true });
execFileSync("unzip", ["-q", archive, "-d", unpacked]);

// A frame with no origin of its own needs this header to load anything.
const files = sirv(folder, { setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*") });
const gameServer = createServer(files).listen(0, "127.0.0.1");
await once(gameServer, "listening");

const pageServer = createServer((request, response) => {
  const sandbox = new URL(request.url, "http://host").searchParams.get("sandbox");
  const game = `http://127.0.0.1:${gameServer.address().port}/html/1234/index.html`;
  response.writeHead(200, { "content-type": "text/html" });
  response.end(`<body style="height: 300vh"><iframe src="${game}" sandbox="${sandbox}" width="800" height="560"></iframe>`);
}).listen(0, "127.0.0.1");
await once(pageServer, "listening");

after(() => {
  gameServer.close();
  pageServer.close();
  rmSync(folder, { recursive: true });
});

/** Plays a game in a frame with these permissions, and returns the frame. */
async function playInFrame(sandbox) {
  const tab = await Tab.open(`?sandbox=${sandbox}`, { site: `http://127.0.0.1:${pageServer.address().port}/` });
  const frame = await until("the frame", () => tab.page.frame({ url: /index\.html/ }));
  await frame.locator("#focus", { hasText: /^Play/ }).waitFor({ state: "attached", timeout: 90_000 });
  assert.equal(await frame.textContent("#detail"), "");
  await tab.shows(SNAKE_BLUE, 20);
  await tab.page.mouse.click(20, 20);
  await tab.keys("Enter");
  await until("the board", async () => (await frame.textContent("#focus")) === "");
  await tab.keys("ArrowRight");
  assert.ok(JSON.parse(await tab.summary()).score > 0);

  await tab.keys("ArrowDown");
  assert.equal(await tab.page.evaluate(() => scrollY), 0);
  assert.equal(await frame.textContent("#detail"), "");
  return frame;
}

test("the zip keeps to itch.io's limits", () => {
  const paths = readdirSync(unpacked, { recursive: true, encoding: "utf8" });
  assert.ok(paths.includes("index.html"));
  assert.ok(paths.length <= 1000);
  assert.ok(paths.every((path) => path.length <= 240));
  assert.ok(statSync(`${unpacked}/snake.wasm`).size <= 200e6);
  assert.ok(!paths.some((path) => /\.(br|gz)$/.test(path)));
});

test("a game in a sandboxed frame keeps its score", async () => {
  const frame = await playInFrame("allow-scripts allow-same-origin");
  const scores = await until("the scores", () => frame.evaluate(() => localStorage["snake/scores.json"]));
  assert.match(scores, /"score":[1-9]/);
});

test("a game can be played in a frame that allows nothing but scripts", async () => {
  await playInFrame("allow-scripts");
});
