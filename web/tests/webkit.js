// WebKitGTK, which has Safari's engine, on a virtual display. Playwright can only drive its own build of WebKit.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { start } from "./rooms.js";
import { countPixels, until } from "./site.js";

/** WebDriver's codes for the keys that the tests press. */
const KEYS = { Enter: "\uE007", ArrowUp: "\uE013", ArrowRight: "\uE014" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebKit {
  /** Starts a browser that is closed after the test. */
  static async start(t) {
    const browser = new WebKit();
    const home = mkdtempSync(`${tmpdir()}/snake-webkit-`);
    // Registered first, so that it runs before the driver and the display are stopped.
    t.after(() => browser.send("DELETE", ""));

    const display = start(t, "Xvfb", ["-displayfd", "1", "-screen", "0", "800x600x24"]);
    const env = { ...process.env, HOME: home, DISPLAY: `:${await until("a display", () => display.output.trim())}` };
    const port = await freePort();
    start(t, "WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env });
    t.after(() => rmSync(home, { recursive: true, maxRetries: 5 }));

    browser.address = `http://127.0.0.1:${port}`;
    await until("the driver", () => browser.send("GET", "/status").catch(() => false));
    const { sessionId } = await browser.send("POST", "/session", { capabilities: {} });
    browser.address += `/session/${sessionId}`;
    return browser;
  }

  async send(method, path, body) {
    const response = await fetch(this.address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }

  /** Runs a function in the page, and returns its result. */
  evaluate(script, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Opens the game, and waits until it runs. */
  async play(url) {
    await this.send("POST", "/url", { url });
    // WebDriver does not pass on the console.
    await this.evaluate(() => {
      window.lines = [];
      console.log = (line) => window.lines.push(line);
    });
    await until("the game to start", async () => {
      assert.equal(await this.text("#problem"), "", await this.text("#detail"));
      return this.evaluate(() => document.querySelector("#cover").hidden);
    });
  }

  text(selector) {
    return this.evaluate((selector) => document.querySelector(selector).textContent, selector);
  }

  says(selector, pattern) {
    return until(pattern, async () => pattern.test(await this.text(selector)));
  }

  async shows(color, pixels) {
    const screenshot = async () => Buffer.from(await this.send("GET", "/screenshot"), "base64");
    await until(`${pixels} pixels of ${color}`, async () => countPixels(await screenshot(), color) >= pixels);
  }

  press(key) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
    return this.send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  summary() {
    return until("a summary line", () => this.evaluate(() => window.lines.find((line) => line.startsWith('{"level"'))));
  }
}
