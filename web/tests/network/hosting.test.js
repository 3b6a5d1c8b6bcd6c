// From a fresh download to a phone that finishes a round, between two network namespaces.
// `npm run test:network` starts it in a new one, which is the phone's. The host's is made here.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { test } from "node:test";

assert.deepEqual(networkInterfaces(), {}, "this test needs a network namespace of its own");
const run = (line, options) => execFileSync("sh", ["-c", line], options);
run("ip link set lo up");
// These start a browser, and a server on loopback.
const { BUILT_SITE, SNAKE, start } = await import("../rooms.js");
const { FLOOR_GREEN, ROOT, Tab, countPixels, settle, until } = await import("../site.js");

const HOST = "192.168.77.1";
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Makes the host's namespace, with a cable to this one. Returns the arguments by which `nsenter` gets there. */
async function makeHostNetwork(t) {
  const { pid } = start(t, "unshare", ["--net", "sleep", "infinity"]).child;
  await until("the namespace", () => readlinkSync(`/proc/${pid}/ns/net`) !== readlinkSync("/proc/self/ns/net"));
  const entry = ["--target", String(pid), "--net"];
  const atHost = (command) => run(`nsenter ${entry.join(" ")} ${command}`);
  atHost("ip link set lo up");

  // The first interface is of no use to the phone, as is that of a container on a real machine.
  for (const [index, [name, address]] of [["docker0", "172.17.0.1"], ["wlan0", HOST]].entries()) {
    run(`ip link add cable${index} type veth peer name ${name} netns ${pid} && ip link set cable${index} up`);
    atHost(`ip address add ${address}/24 dev ${name}`);
    atHost(`ip link set ${name} up`);
  }
  run("ip address add 192.168.77.2/24 dev cable1");
  return entry;
}

/** Lays the game out as in its archive, and starts it as a double click would, on a display of its own. */
async function startDownload(t, entry) {
  const folder = mkdtempSync(`${tmpdir()}/snake-`);
  copyFileSync(SNAKE, `${folder}/snake`);
  execFileSync(`${ROOT}/scripts/pack-site`, [BUILT_SITE, `${folder}/site`]);

  const display = start(t, "Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1100x800x24"]);
  const number = await until("a display", () => display.output.trim());
  const env = { ...process.env, DISPLAY: `:${number}`, WAYLAND_DISPLAY: "", XDG_DATA_HOME: `${folder}/data`, LANGUAGE: "en" };
  const manager = start(t, "openbox", ["--startup", "echo ready"], { env });
  await until("a window manager", () => manager.output.includes("ready"));

  const game = start(t, "nsenter", [...entry, `${folder}/snake`], { env, cwd: "/" });
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  game.run = (line) => run(line, { env });
  game.screenshot = () => game.run("import -window root png24:-");
  await until("the welcome screen", () => countPixels(game.screenshot(), FLOOR_GREEN) > 50_000);
  return game;
}

/** Clicks a button in the window, and waits for the next page. */
async function click(game, x, y) {
  const card = () => game.run("import -window root -crop 400x700+80+50 rgb:- | cksum").toString();
  game.run(`xdotool search --class snake mousemove --window %1 ${x} ${y}`);
  await settle();
  const before = card();
  game.run("xdotool click 1");
  await until("the next page", () => card() !== before);
  await settle();
}

const scan = (picture) => spawnSync("zbarimg", ["--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", "png:-"], { input: picture }).stdout.toString().trim();

test("three presses and a scan bring a phone into the lobby, and it is told when the host has gone", async (t) => {
  const game = await startDownload(t, await makeHostNetwork(t));
  await click(game, 252, 470);
  await click(game, 138, 138);
  await assert.rejects(fetch(`http://${HOST}:8000/`), "nothing may listen yet");
  game.run("xdotool key Return");

  const link = await until("a QR code", () => scan(game.screenshot()));
  assert.match(link.replace(HOST, "HOST"), /^http:\/\/HOST:8000\/#room=[A-Z]{6}$/);
  const font = await fetch(new URL("assets/chinese/snake-text-sc.ttf", link));
  assert.deepEqual(Buffer.from(await font.arrayBuffer()), readFileSync(`${ROOT}/assets/chinese/snake-text-sc.ttf`));

  const phone = await Tab.open("", { site: link, ...PHONE });
  await phone.choose("Join");
  await phone.says("#focus", /^Ready/);

  assert.equal(await phone.page.evaluate(() => isSecureContext), false);
  await phone.choose("Copy link");
  await phone.says("#announcer", /Link copied/);

  await phone.choose("Ready", "ArrowUp");
  game.run("xdotool key Return");
  const summary = await phone.summary();
  await until("the same result on the desktop", () => game.output.includes(summary));

  game.run("wmctrl -c Snake");
  await phone.says("#announcer", /The host left/);
  await until("the game to end", () => game.child.exitCode === 0);
});
