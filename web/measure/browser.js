// Serving a built site, and opening it in a Chromium that counts the pictures drawn.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import sirv from "sirv";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ playableAt: number, pictures: number, isReading: boolean, picture: string, sinceKey: string[] }} Watch */
/** @typedef {{ folder: string, gzip: string, brotli: string | null }} Site A folder, and the addresses that serve it. */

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
export const watchOf = (page) => page.evaluate("watch");

/** Serves a copy in which every file is gzipped, as a plain host would. @type {(folder: string) => Promise<Site>} */
export async function host(folder) {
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
  return { folder, gzip: await serve(false), brotli: existsSync(`${copy}/snake.wasm.br`) ? await serve(true) : null };
}

/** A browser of its own, so that nothing is cached. @type {<T>(visit: (page: Page) => Promise<T>) => Promise<T>} */
export async function inNewBrowser(visit) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  const page = await browser.newPage({ viewport: { width: 800, height: 600 }, locale: "en" });
  await page.addInitScript(watchPage);
  return visit(page).finally(() => browser.close());
}
