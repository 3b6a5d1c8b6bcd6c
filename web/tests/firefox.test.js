// One game in Firefox, on a virtual display with real keys.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { CORRIDOR, FLOOR_GREEN, SITE, countPixels, link, until } from "./site.js";

const PREFERENCES = {
  "webgl.force-enabled": true,
  "devtools.console.stdout.content": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  // Keeps the browser's own background traffic on this machine.
  "network.dns.forceResolve": "127.0.0.1",
};

test("a game is played in Firefox", async (t) => {
  const profile = mkdtempSync(`${tmpdir()}/snake-firefox-`);
  const preferences = Object.entries(PREFERENCES).map((entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});`);
  writeFileSync(`${profile}/user.js`, preferences.join("\n"));
  const [env, programs] = [{ ...process.env, HOME: profile }, []];
  const start = (command, ...options) => programs[programs.push(spawn(command, options, { env, stdio: ["ignore", "pipe", "ignore"] })) - 1];
  t.after(async () => {
    for (const program of programs.reverse()) if (program.kill()) await once(program, "exit");
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });

  const [display] = await once(start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1000x760x24").stdout, "data");
  env.DISPLAY = `:${String(display).trim()}`;
  await once(start("openbox", "--startup", "echo ready").stdout, "data");
  let output = "";
  const firefox = start(process.env.FIREFOX ?? "firefox-esr", "--profile", profile, "--kiosk", `${SITE}?lang=en${link("level", CORRIDOR)}`);
  firefox.stdout.on("data", (text) => (output += text));

  const screen = () => execFileSync("import", ["-window", "root", "png24:-"], { env, maxBuffer: 1 << 24 });
  await until("the board", () => countPixels(screen(), FLOOR_GREEN) > 20_000);
  execFileSync("xdotool", ["key", "F3", "Right"], { env });
  const [summary] = await until("a summary line", () => output.replaceAll("\\", "").match(/\{"level".*?\}/));
  const { level, death, score } = JSON.parse(summary);
  assert.deepEqual([level, death, score], ["Hall", "wall", 24]);
});
