// A real server for the tests of online play, and a relay that makes it seem far away.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { ROOT } from "./site.js";

/** The native program. */
export const SNAKE = process.env.SNAKE ?? `${ROOT}/target/debug/snake`;

export const BUILT_SITE = process.env.SNAKE_SITE ?? `${ROOT}/dist`;

/** A level's map of endless lanes. A snake lives for as long as it goes straight on, so a slow machine changes nothing. */
export function lanesMap(count, length) {
  const wall = "#".repeat(length);
  const lane = "o>".padEnd(length, ".");
  return `map = '''\n${`${wall}\n${lane}\n`.repeat(count)}${wall}'''`;
}

/** Starts a program that is stopped after the test, and collects what it prints. */
export function start(t, command, args, options = {}) {
  const child = spawn(command, args, options);
  const program = { child, output: "", log: "" };
  child.stdout.on("data", (data) => (program.output += data));
  child.stderr.on("data", (data) => (program.log += data));
  t.after(() => child.kill("SIGKILL"));
  return program;
}

/** Starts `snake serve` on a free port of this machine. */
export async function startServer(t, site = BUILT_SITE) {
  const server = start(t, SNAKE, ["serve", "--listen", "127.0.0.1:0", "--site", site]);
  await once(server.child.stdout, "data");
  server.port = Number(server.output.split("\n")[0].split(":").at(-1));
  server.address = `http://127.0.0.1:${server.port}/`;
  return server;
}

/** Passes connections on to a server, late. `heard` has all that the server has said in rooms. */
export async function startRelay(t, server, roundTrip) {
  const relay = { heard: "" };
  const passOn = (from, to) => {
    from.on("data", (data) => setTimeout(() => to.write(data), roundTrip / 2));
    from.on("close", () => setTimeout(() => to.end(), roundTrip / 2));
    from.on("error", () => {});
  };
  const listener = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port: server.port, host: "127.0.0.1", noDelay: true });
    passOn(client, upstream);
    passOn(upstream, client);
    client.once("data", (request) => {
      if (String(request).startsWith("GET /rooms/")) upstream.on("data", (data) => (relay.heard += data));
    });
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  t.after(() => listener.close());

  relay.address = `http://127.0.0.1:${listener.address().port}/`;
  /** The members, as the server has last told of them. */
  relay.members = () => JSON.parse([...relay.heard.matchAll(/"members":(\[.*?\])/g)].at(-1)?.[1] ?? "[]");
  return relay;
}
