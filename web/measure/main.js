// Measures built sites in Chromium, taking turns, and prints the medians as JSON rows.
// Usage: node main.js PROGRAM FOLDER…

import { host } from "./browser.js";
import { measureFrames } from "./frames.js";
import { measureVisits } from "./visits.js";

const ROUNDS = 5;

const [program, ...folders] = process.argv.slice(2);
const sites = await Promise.all(folders.map(host));
/** @type {Record<string, number>[][]} */
const results = sites.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, site] of sites.entries()) {
    results[index].push({ ...(await measureVisits(site)), ...(await measureFrames(site, program)) });
  }
}
for (const figure of Object.keys(results[0][0])) {
  const medians = results.map((rounds) => rounds.map((round) => round[figure]).sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(JSON.stringify([figure, ...medians.map((median) => (median ? String(+median.toPrecision(3)) : ""))]));
}
