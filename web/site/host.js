// What the game asks of the page, and what the page tells the game. The other half is src/client/app/browser.

import { allowBack, followAddress, forgetLink, showRoom } from "./address.js";
import { prepareCall } from "./call.js";
import { element, isCovered, showProblem, uncover } from "./cover.js";
import { ask, copy, paste, share } from "./dialogs.js";
import { chooseFiles, openFiles } from "./files.js";
import { rumble } from "./gamepads.js";
import { setTabStops } from "./input.js";
import { askedLanguage, noteLanguage } from "./language.js";
import { closeSocket, keepToken, keptToken, listenWhileHidden, openSocket, sendOnSocket } from "./socket.js";
import { forget, load, save, storedKeys, version } from "./storage.js";
import { canUpdate, prepareUpdate } from "./update.js";

/** @typedef {typeof import("./snake.js")} Game */

const siteAddress = () => `${location.origin}${location.pathname}`;

/** The address may name the server, and so may the page of a site on a static host. */
function namedServer() {
  const named = document.querySelector("meta[name=snake-server]")?.getAttribute("content");
  return new URLSearchParams(location.search).get("server") || named || undefined;
}

/** Whether a reload would go to this server, whose address the game has written with a slash at its end. */
function isUsualServer(/** @type {string} */ server) {
  return (namedServer() ?? siteAddress()).replace(/\/?(index\.html)?$/, "/") === server;
}

/** @type {(code: string, server: string, token: string) => void} */
function rememberRoom(code, server, token) {
  keepToken(code, token);
  showRoom(code, isUsualServer(server) ? undefined : server);
}

/**
 * Offers the page's services. Call the result once the game is running.
 * @param {Game} game
 */
export function connect(game) {
  const snakeHost = {
    /** @param {string} name */
    parameter: (name) => (name === "lang" ? askedLanguage() : new URLSearchParams(location.search).get(name)),
    matches: (/** @type {string} */ query) => matchMedia(query).matches,
    log: (/** @type {string} */ line) => console.log(line),
    warn: (/** @type {string} */ line) => console.warn(line),
    announce: (/** @type {string} */ text) => element("#announcer").replaceChildren(text),
    /** @type {(description: string, before: number, after: number) => void} */
    focus(description, before, after) {
      element("#focus").replaceChildren(description);
      setTabStops(before, after);
    },
    load,
    save,
    forget,
    version,
    keys: storedKeys,
    allowBack,
    forgetLink,
    site: siteAddress,
    namedServer,
    openSocket: (/** @type {string} */ url) => openSocket(game, url),
    sendOnSocket,
    closeSocket,
    rememberRoom,
    canUpdate: () => canUpdate,
    /** @type {(code?: string, server?: string) => Promise<void>} */
    async update(code, server) {
      await prepareUpdate();
      // With any token the game joins at once, and does not ask for a name again.
      if (code && server) rememberRoom(code, server, keptToken(code) ?? "");
      location.reload();
    },
    prepareCall,
    rumble,
    isReload: () => performance.getEntriesByType("navigation").some((entry) => Reflect.get(entry, "type") !== "navigate"),
    ready() {
      uncover();
      element("#game").focus();
    },
    /** @param {string} message */
    crashed(message) {
      console.error(message);
      showProblem("crash", message);
    },
    /** @type {(title: string, language: string) => void} */
    describe(title, language) {
      element("#game").ariaLabel = document.title = title;
      document.documentElement.lang = language;
      noteLanguage(language);
    },
    /** @type {(name: string, text: string) => void} */
    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    /** @type {(text: string, ...labels: string[]) => Promise<void>} */
    copy: (text, ...labels) => copy(game, text, labels),
    /** @type {(text: string, link: string, ...labels: string[]) => Promise<void>} */
    share: (text, link, ...labels) => share(game, text, link, labels),
    chooseFile: () => chooseFiles(game),
    paste: (/** @type {string[]} */ ...labels) => paste(game, labels),
    /** @type {(text: string, isNumber: boolean, ...labels: string[]) => void} */
    askText: (text, isNumber, ...labels) => ask(text, isNumber, labels, game.enterText),
  };
  Object.assign(globalThis, { snakeHost });

  return () => {
    followAddress(game);
    listenWhileHidden(game);
    element("#game").addEventListener("webglcontextlost", () => {
      game.halt();
      showProblem("crash", "The graphics context was lost.");
    });
    addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      openFiles(game, event.dataTransfer?.files);
    });
    document.addEventListener("paste", (event) => {
      if (!isCovered()) game.openPasted(event.clipboardData?.getData("text") ?? "");
    });
    addEventListener("pagehide", () => game.saveNow());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) game.saveNow();
    });
  };
}
