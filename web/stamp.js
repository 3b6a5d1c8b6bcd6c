// Fills in what the site can only know once it is built. Usage: node stamp.js FOLDER

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";

process.chdir(process.argv[2]);

/** @type {(file: string, placeholder: string, value: string | number) => void} */
const fill = (file, placeholder, value) =>
  writeFileSync(file, readFileSync(file, "utf8").replace(placeholder, String(value)));

fill("index.html", "@WASM_BYTES@", statSync("snake.wasm").size);
// Some chat programs fetch a preview picture only from a whole address.
const { SNAKE_SITE_URL: site, SNAKE_SERVER_URL: server } = process.env;
fill("index.html", "@SITE_URL@", site ? new URL(site).href.replace(/\/?$/, "/") : "");
fill("index.html", "@SERVER_URL@", server ? new URL(server).href : "");

const files = readdirSync(".").filter((file) => statSync(file).isFile() && !/^offline\.js$|\.(br|gz)$/.test(file));
const fonts = ["assets/chinese", "assets/fallback"].flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`));
const hash = createHash("sha256");
for (const file of [...files, ...fonts]) hash.update(readFileSync(file));
fill("offline.js", "@VERSION@", hash.digest("hex").slice(0, 16));
fill("offline.js", "@FILES@", files.join(" ").replace("index.html", "./"));
