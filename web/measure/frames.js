// How much script time a frame costs, alone and in an online round.

import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { inNewBrowser, watchOf } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

/** The browser optimises the code that runs most, which takes it a while. */
const WARM_UP_MS = 12_000;
const MEASURED_MS = 8000;
/** A phone held upright. */
const VIEWPORT = { width: 390, height: 660 };

/** Eight endless lanes, in which no snake dies, so that every frame has them all. */
const WALL = "#".repeat(40);
const LANE = "ooooooo>".padEnd(40, ".");
const LANES = `step_ms = 100\nmap = '''\n${`${WALL}\n${LANE}\n`.repeat(8)}${WALL}'''`;

/** The mean, in the CPU time of the page's own thread, which leaves out the drawing. @param {Page} page */
async function scriptMillisecondsPerFrame(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const [{ metrics }, { pictures }] = await Promise.all([devTools.send("Performance.getMetrics"), watchOf(page)]);
    return { seconds: metrics.find((metric) => metric.name === "ScriptDuration")?.value ?? NaN, pictures };
  };
  await sleep(WARM_UP_MS);
  const before = await read();
  await sleep(MEASURED_MS);
  const after = await read();
  return (1000 * (after.seconds - before.seconds)) / (after.pictures - before.pictures);
}

/** @type {(page: Page, address: string) => Promise<number>} */
async function playZen(page, address) {
  await page.setViewportSize(VIEWPORT);
  await page.goto(`${address}?level=zen&seed=1`);
  await page.waitForFunction("watch.playableAt", null, { polling: 250, timeout: 60_000 });
  await page.keyboard.press("ArrowDown");
  return scriptMillisecondsPerFrame(page);
}

/** Starts the program, with its complaints on our terminal. @type {(program: string, args: string[]) => { stop(): void, nextLine(): Promise<string> }} */
function start(program, args) {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    // Asked politely, a server would wait for the end of a round that never ends.
    stop: () => child.kill("SIGKILL"),
    async nextLine() {
      const { value, done } = await lines.next();
      if (done) throw new Error(`${program} ${args[0]} has ended`);
      return value;
    },
  };
}

/** The page plays against a bot that never turns, and six CPU snakes. @type {(page: Page, site: string, program: string) => Promise<number>} */
async function playOnline(page, site, program) {
  const folder = mkdtempSync(`${tmpdir()}/snake-`);
  writeFileSync(`${folder}/lanes.toml`, LANES);
  const server = start(program, ["serve", "--listen", "127.0.0.1:0", "--site", site]);
  const address = `http://127.0.0.1:${Number((await server.nextLine()).split(":").at(-1))}/`;
  const rivals = Array(6).fill("--rival=easy");
  const bot = start(program, ["bot", "--server", address, "--players", "2", "--level", `${folder}/lanes.toml`, ...rivals]);
  try {
    const { room } = JSON.parse(await bot.nextLine());
    await page.setViewportSize(VIEWPORT);
    await page.addInitScript(`localStorage["snake/settings.json"] = '{"format":1,"names":["Ana"]}'`);
    await page.goto(`${address}#room=${room}`);
    await page.locator("#focus", { hasText: /^Ready/ }).waitFor({ state: "attached", timeout: 60_000 });
    await page.keyboard.press("Enter", { delay: 1000 });
    // Its first state comes with the countdown.
    await bot.nextLine();
    return await scriptMillisecondsPerFrame(page);
  } finally {
    bot.stop();
    server.stop();
    rmSync(folder, { recursive: true });
  }
}

/** @type {(site: import("./browser.js").Site, program: string) => Promise<Record<string, number>>} */
export async function measureFrames({ folder, gzip }, program) {
  // A server only takes pages of its own version.
  const server = existsSync(`${folder}/snake`) ? `${folder}/snake` : program;
  return {
    "ms of script per frame, `zen`": await inNewBrowser((page) => playZen(page, gzip)),
    "ms of script per frame, eight snakes online": await inNewBrowser((page) => playOnline(page, folder, server)),
  };
}
