// Serves dist/ from a sub-folder and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, afterEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateRawSync } from "node:zlib";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import sirv from "sirv";

export const ROOT = `${import.meta.dirname}/../..`;
export const SNAKE_BLUE = [0x37, 0x68, 0xe0];
export const FLOOR_GREEN = [0xb9, 0xde, 0x78];
export const CRASH_YELLOW = [0xff, 0xf3, 0xb0];
export const read = (path) => readFileSync(`${ROOT}/${path}`, "utf8");

export const CORRIDOR = "name = 'Hall'\nmap = '''\n########\n#o>**.##\n#*.....#\n########'''";
/** Never ends, and is fast enough for every frame to hold a tick. */
export const TREADMILL = "step_ms = 20\nmap = '''\no>......\n........\n...*....'''";
export const link = (kind, text) => `#${kind}=${deflateRawSync(text).toString("base64url")}`;

/** The result screen ignores its first half second. */
export const settle = () => sleep(1500);

/** Files to serve in place of the built ones; null fails the request. */
export const overrides = new Map();
const FOLDER = "/some/folder/";
const built = sirv(process.env.SNAKE_SITE ?? `${ROOT}/dist`, { dev: true });
const server = createServer((request, response) => {
  const file = request.url.slice(FOLDER.length);
  if (!request.url.startsWith(FOLDER) || overrides.get(file) === null) return response.writeHead(404).end();
  if (overrides.has(file)) return response.writeHead(200, { "content-type": "text/javascript" }).end(overrides.get(file));
  request.url = `/${file}`;
  built(request, response);
}).listen(0, "127.0.0.1");
await once(server, "listening");
export const SITE = `http://127.0.0.1:${server.address().port}${FOLDER}`;

export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
};
const browser = await chromium.launch(LAUNCH_OPTIONS);
afterEach(async () => {
  overrides.clear();
  await Promise.all(browser.contexts().map((context) => context.close()));
});
after(async () => {
  await browser.close();
  server.close();
});

export async function until(what, check) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(100)) {
    const found = await check();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

export function countPixels(png, color) {
  const { data } = PNG.sync.read(png);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    count += color.every((channel, index) => Math.abs(data[at + index] - channel) <= 6);
  }
  return count;
}

export class Tab {
  summaries = [];
  requests = [];
  lines = [];

  /** `prepare` runs in the page before its scripts. */
  static async open(address = "", { prepare, context, site = SITE, ...options } = {}) {
    const tab = new Tab();
    tab.context = context ?? (await browser.newContext({ viewport: { width: 900, height: 640 }, locale: "en", ...options }));
    tab.page = await tab.context.newPage();
    tab.page.on("console", (line) => line.text().startsWith('{"level"') && tab.summaries.push(line.text()));
    tab.page.on("console", (line) => tab.lines.push(line.text()));
    tab.page.on("request", (request) => tab.requests.push(request.url()));
    if (prepare) await tab.page.addInitScript(prepare);
    await tab.page.goto(site + address);
    return tab;
  }

  static async play(address, options) {
    const tab = await Tab.open(address, options);
    await tab.started();
    return tab;
  }

  async started() {
    await until("the game to start", async () => {
      assert.equal(await this.page.textContent("#detail"), "");
      return this.page.isHidden("#cover");
    });
    await this.shows(SNAKE_BLUE, 20);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** What the page tells screen readers about the focused control. With no card, that is nothing. */
  focused() {
    return this.page.textContent("#focus");
  }

  /** Presses `key` until the control whose label starts with `label` has the focus. */
  async focusOn(label, key = "Tab") {
    const visited = [];
    let focused = await until("a card", () => this.focused());
    while (!focused.startsWith(label)) {
      assert.ok(!visited.includes(focused), `${key} does not reach "${label}", only ${JSON.stringify(visited)}`);
      visited.push(focused);
      await this.keys(key);
      const what = `${key} to go on towards "${label}", after ${JSON.stringify(visited)}`;
      await until(what, async () => (await this.focused()) !== visited.at(-1));
      focused = await this.focused();
    }
  }

  /** Goes to a control by `key`, and presses Enter. */
  async choose(label, key = "Tab") {
    await this.focusOn(label, key);
    await this.keys("Enter");
  }

  /** Chooses a control that leads to another page, and waits for that. */
  async goTo(label) {
    await this.choose(label);
    await until(`the page behind "${label}"`, async () => !(await this.focused()).startsWith(label));
  }

  /** Chooses End game on the pause card, once that shows. */
  async endGame() {
    await this.says("#focus", /^Resume/);
    await this.choose("End game");
  }

  /** No card has the focus, so a game is on the board. */
  isOnBoard() {
    return this.says("#focus", /^$/);
  }

  /** Stops the game's clock meanwhile, so that no tick falls between two keys however slow the machine is. */
  async keysAtOnce(...keys) {
    await this.page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    await this.keys(...keys);
    await this.page.evaluate(() => delete performance.now);
  }

  summary(index = 0) {
    return until("a summary line", () => this.summaries[index]);
  }

  says(selector, pattern) {
    return until(pattern, async () => pattern.test(await this.page.textContent(selector)));
  }

  stored(key) {
    return this.page.evaluate((key) => localStorage.getItem(`snake/${key}`), key);
  }

  /** The summary of the newest run that is waiting to be continued. */
  async savedRun() {
    const slots = await this.page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("snake/runs/")));
    return slots.length ? JSON.parse(JSON.parse(slots.sort().at(-1)[1]).replay).result : undefined;
  }

  /** Unlike the other ways of looking, this does not count as the player touching the page. */
  logs(line) {
    return until(line, () => this.lines.includes(line));
  }

  /** The first line that matches. */
  logged(pattern) {
    return until(pattern, () => this.lines.find((line) => pattern.test(line)));
  }

  /** A point on the focused control: just under the top of its ring, which is the longest white line. */
  async pointOnFocus() {
    const { data, width } = PNG.sync.read(await this.page.screenshot({ scale: "css" }));
    let longest = { length: 0 };
    let length = 0;
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      const isWhite = data.subarray(4 * pixel, 4 * pixel + 3).every((channel) => channel > 240);
      length = isWhite ? length + 1 : 0;
      if (length > longest.length) longest = { length, end: pixel };
    }
    return [(longest.end % width) - longest.length / 2, Math.floor(longest.end / width) + 15];
  }

  async count(color) {
    return countPixels(await this.page.screenshot({ scale: "css" }), color);
  }

  shows(color, pixels) {
    return until(`${pixels} pixels of ${color}`, async () => (await this.count(color)) >= pixels);
  }

  drop(name, bytes) {
    return this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...Buffer.from(bytes)]],
    );
  }
}
