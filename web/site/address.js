// The address and the history: shared links, and a Back button that stays within the game while it can.

import { keptToken } from "./socket.js";

/** While the game can go back, the page stands on an entry of its own, on top of the one it was opened at. */
const BASE = "base";
const GUARD = "guard";
/** An embedded game shares its history with the page around it, and leaves it alone. */
const isEmbedded = window.top !== window;

let isAllowed = false;
let isGuarded = history.state === GUARD;
/** Whether the page has asked to move between its two entries, and has yet to arrive. */
let isMoving = false;
/** What both entries should show. */
let address = location.href;

/** Gets onto the guard entry or off it, as the game wants. */
function syncHistory() {
  if (isEmbedded || isMoving || isAllowed === isGuarded) return;
  if (isAllowed) {
    history.replaceState(BASE, "", address);
    history.pushState(GUARD, "", address);
    isGuarded = true;
  } else {
    isMoving = true;
    history.back();
  }
}

/** @param {boolean} allowed */
export function allowBack(allowed) {
  isAllowed = allowed;
  syncHistory();
}

export function forgetLink() {
  if (!location.hash) return;
  address = location.href.replace(/#.*/, "");
  if (!isMoving) history.replaceState(history.state, "", address);
}

/**
 * Makes the address a link to the room, which a reload then opens.
 * @param {string} code
 * @param {string} [server] The room's server, if the address has to name it.
 */
export function showRoom(code, server) {
  const url = new URL(location.href);
  url.hash = `room=${code}`;
  if (server) url.searchParams.set("server", server);
  address = url.href;
  if (!isMoving) history.replaceState(history.state, "", address);
}

/** @param {typeof import("./snake.js")} game */
export function followAddress(game) {
  const openLink = () => {
    // A mail program may have percent-encoded the sign. The game undoes that, and whatever else befell the link.
    if (/^#(replay|level)[=%]/.test(location.hash)) game.openLink(location.hash.slice(1));
    const code = /^#room(?:=|%3D)([a-z]*)/i.exec(location.hash)?.[1];
    if (code !== undefined) game.openRoom(location.href, keptToken(code.toUpperCase()));
  };
  openLink();
  addEventListener("popstate", () => {
    const isOwnMove = isMoving && history.state !== null;
    const isBackButton = !isMoving && isGuarded && history.state === BASE;
    isMoving = false;
    isGuarded = history.state === GUARD;
    if (isOwnMove || isBackButton) {
      history.replaceState(history.state, "", address);
    } else if (location.href !== address) {
      address = location.href;
      openLink();
    }
    if (isBackButton) {
      // If a new entry were pushed now, with no gesture since Back, Chromium's next Back would skip the whole site.
      isMoving = true;
      history.forward();
      game.goBack();
    }
    syncHistory();
  });
  // Two very quick Backs can leave the site in mid-move, and the browser may bring the page back as it was.
  window.addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    isMoving = false;
    isGuarded = history.state === GUARD;
    syncHistory();
  });
}
