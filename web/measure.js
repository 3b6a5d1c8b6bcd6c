// Measures built sites in Chromium, taking turns, and prints the medians as JSON rows. Usage: node measure.js FOLDER…

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import sirv from "sirv";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ playableAt: number, pictures: number, isReading: boolean, picture: string, sinceKey: string[] }} Watch */

const ROUNDS = 5;
const SLOW_LINE = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/** Runs in the page. A picture is whatever ends on the canvas's own framebuffer. */
function watchPage() {
  /** @type {Watch} */
  const watch = { playableAt: 0, pictures: 0, isReading: false, picture: "", sinceKey: [] };
  Object.assign(window, { watch });
  addEventListener("keydown", () => (watch.sinceKey = []), true);
  const { prototype } = WebGL2RenderingContext;
  for (const name of ["drawArrays", "blitFramebuffer"]) {
    const draw = Reflect.get(prototype, name);
    /** @type {(this: WebGL2RenderingContext, ...args: unknown[]) => void} */
    const watched = function (...args) {
      draw.apply(this, args);
      if (this.getParameter(this.DRAW_FRAMEBUFFER_BINDING) !== null) return;
      watch.pictures += 1;
      if (document.getElementById("cover")?.hidden) watch.playableAt ||= performance.now();
      if (!watch.isReading) return;
      watch.picture = /** @type {HTMLCanvasElement} */ (this.canvas).toDataURL();
      watch.sinceKey.push(watch.picture);
    };
    Reflect.set(prototype, name, watched);
  }
}

/** @type {(page: Page) => Promise<Watch>} */
const watchOf = (page) => page.evaluate("watch");

/** @type {(page: Page, address: string) => Promise<number>} */
async function secondsToPlay(page, address) {
  await page.goto(`${address}?level=zen&seed=1`);
  await page.waitForFunction("watch.playableAt", null, { polling: 250, timeout: 60_000 });
  return (await watchOf(page)).playableAt / 1000;
}

/** @type {(page: Page, key: string) => Promise<number>} */
async function framesToShow(page, key) {
  await page.evaluate("watch.isReading = true");
  await page.mouse.move(5, 300, { steps: 3 });
  await sleep(2500);
  const before = (await watchOf(page)).picture;
  await page.keyboard.press(key);
  await sleep(1500);
  await page.evaluate("watch.isReading = false");
  return (await watchOf(page)).sinceKey.findIndex((picture) => picture !== before) + 1;
}

/** @type {(page: Page) => Promise<number>} */
async function framesASecond(page) {
  await sleep(2000);
  const before = await page.evaluate("watch.sinceKey = []; watch.pictures");
  await sleep(8000);
  return ((await watchOf(page)).pictures - Number(before)) / 8;
}

/** Serves a copy in which every file is gzipped, as a plain host would. @param {string} folder */
async function host(folder) {
  const copy = mkdtempSync(`${tmpdir()}/snake-`);
  process.on("exit", () => rmSync(copy, { recursive: true }));
  cpSync(folder, copy, { recursive: true });
  for (const file of readdirSync(copy).filter((name) => /\.(html|css|js|wasm)$/.test(name))) {
    writeFileSync(`${copy}/${file}.gz`, gzipSync(readFileSync(`${copy}/${file}`)));
  }
  /** @param {boolean} brotli */
  const serve = async (brotli) => {
    const server = createServer(sirv(copy, { gzip: true, brotli, etag: true })).listen(0, "127.0.0.1").unref();
    await once(server, "listening");
    return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
  };
  return { gzip: await serve(false), brotli: existsSync(`${copy}/snake.wasm.br`) ? await serve(true) : null };
}

/** A browser of its own, so that nothing is cached. @type {<T>(visit: (page: Page) => Promise<T>) => Promise<T>} */
async function inNewBrowser(visit) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  const page = await browser.newPage({ viewport: { width: 800, height: 600 }, locale: "en" });
  await page.addInitScript(watchPage);
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW_LINE);
  return visit(page).finally(() => browser.close());
}

/** @type {(site: Awaited<ReturnType<typeof host>>) => Promise<Record<string, number>>} */
async function measure({ gzip, brotli }) {
  const withBrotli = brotli ? await inNewBrowser((page) => secondsToPlay(page, brotli)) : NaN;
  return inNewBrowser(async (page) => ({
    "seconds to a playable board, first visit, gzip": await secondsToPlay(page, gzip),
    "seconds to a playable board, first visit, Brotli": withBrotli,
    "seconds to a playable board, second visit": await page
      .waitForFunction("navigator.serviceWorker.controller")
      .then(() => secondsToPlay(page, gzip)),
    "frames from the first key to its picture": await framesToShow(page, "ArrowDown"),
    "frames per second": await framesASecond(page),
  }));
}

const sites = await Promise.all(process.argv.slice(2).map(host));
/** @type {Record<string, number>[][]} */
const results = sites.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, site] of sites.entries()) results[index].push(await measure(site));
}
for (const figure of Object.keys(results[0][0])) {
  const medians = results.map((rounds) => rounds.map((round) => round[figure]).sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(JSON.stringify([figure, ...medians.map((median) => (median ? String(+median.toFixed(1)) : ""))]));
}
