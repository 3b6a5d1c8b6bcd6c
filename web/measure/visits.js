// How soon a visitor can play, and how soon a key shows.

import { setTimeout as sleep } from "node:timers/promises";
import { inNewBrowser, watchOf } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const SLOW_LINE = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/** @type {<T>(visit: (page: Page) => Promise<T>) => Promise<T>} */
function onSlowLine(visit) {
  return inNewBrowser(async (page) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Network.emulateNetworkConditions", SLOW_LINE);
    return visit(page);
  });
}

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

/** @type {(site: import("./browser.js").Site) => Promise<Record<string, number>>} */
export async function measureVisits({ gzip, brotli }) {
  const withBrotli = brotli ? await onSlowLine((page) => secondsToPlay(page, brotli)) : NaN;
  return onSlowLine(async (page) => ({
    "seconds to a playable board, first visit, gzip": await secondsToPlay(page, gzip),
    "seconds to a playable board, first visit, Brotli": withBrotli,
    "seconds to a playable board, second visit": await page
      .waitForFunction("navigator.serviceWorker.controller")
      .then(() => secondsToPlay(page, gzip)),
    "frames from the first key to its picture": await framesToShow(page, "ArrowDown"),
    "frames per second": await framesASecond(page),
  }));
}
