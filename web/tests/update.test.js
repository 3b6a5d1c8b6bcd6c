// A returning player, whose browser has kept another version of the site.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { BUILT_SITE, SNAKE, start, startServer } from "./rooms.js";
import { Tab, until } from "./site.js";

/** Makes a copy of the site that names another version to the server. Its files are newer than the built ones. */
function otherVersion(t) {
  const site = mkdtempSync(`${tmpdir()}/snake-`);
  t.after(() => rmSync(site, { recursive: true }));
  cpSync(BUILT_SITE, site, { recursive: true });
  const edit = (file, from, to) => writeFileSync(`${site}/${file}`, readFileSync(`${site}/${file}`, "utf8").replace(from, to));
  edit("socket.js", "new WebSocket(url)", 'new WebSocket(url + "-other")');
  edit("offline.js", /VERSION = "\w+"/, 'VERSION = "other"');
  return site;
}

async function makeRoom(t, server) {
  const bot = start(t, SNAKE, ["bot", "--server", server.address, "--players", "3"]);
  return JSON.parse(await until("a room", () => bot.output.split("\n")[0])).link;
}

test("an invitation updates the page and joins, even if the update is a rollback", async (t) => {
  const site = otherVersion(t);
  const server = await startServer(t, site);
  const tab = await Tab.play("", { site: server.address });
  await until("the service worker", () => tab.page.evaluate(() => !!navigator.serviceWorker.controller));

  cpSync(BUILT_SITE, site, { recursive: true, preserveTimestamps: true });
  await tab.page.goto(await makeRoom(t, server));
  await tab.says("#focus", /^Your name/);
  await tab.choose("Join");
  await tab.says("#focus", /^Ready/);
  assert.match(server.log, /OtherVersion/);
});

test("a page that no update helps reloads once, and then says why it cannot join", async (t) => {
  const server = await startServer(t, otherVersion(t));
  const tab = await Tab.open("", { site: await makeRoom(t, server) });
  await tab.choose("Join");
  await tab.says("#announcer", /different version/);
  assert.equal(server.log.match(/OtherVersion/g).length, 2);
});
