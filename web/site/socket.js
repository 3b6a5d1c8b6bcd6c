// The game's WebSocket, for online play, and the token by which a reloaded page gets its seat back.

import { endCall, startCall } from "./call.js";

/** @typedef {typeof import("./snake.js")} Game */

const TOKEN_PREFIX = "snake/room/";

/** @type {WebSocket | undefined} */
let socket;
/** @type {string | undefined} An address that was asked for while the page was hidden. */
let waitingUrl;

export function closeSocket() {
  waitingUrl = undefined;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

/** @type {(game: Game, url: string) => void} */
export function openSocket(game, url) {
  closeSocket();
  if (document.hidden) {
    waitingUrl = url;
    return;
  }
  try {
    socket = new WebSocket(url);
  } catch {
    // A page that came by HTTPS may not connect without it. The game is in mid-frame, and is told afterwards.
    setTimeout(game.socketClosed);
    return;
  }
  socket.onopen = () => game.socketOpened();
  socket.onmessage = (event) => game.socketHeard(String(event.data));
  socket.onclose = () => {
    closeSocket();
    game.socketClosed();
  };
}

/** @param {string} text */
export function sendOnSocket(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/**
 * A hidden page gets no frames, and so cannot steer. The game is told that its connection has gone, and makes a new one on
 * its return. Until then the page keeps the old one, to hold the player's place and to hear of newcomers.
 * @param {Game} game
 */
export function listenWhileHidden(game) {
  /** @type {WebSocket | undefined} */
  let listener;
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && socket?.readyState === WebSocket.OPEN) {
      listener = socket;
      socket = undefined;
      listen(listener);
      game.socketClosed();
    } else if (!document.hidden) {
      listener?.close();
      listener = undefined;
      endCall();
      if (waitingUrl) openSocket(game, waitingUrl);
    }
  });
}

/** The messages are those of src/net/messages.rs. */
function listen(/** @type {WebSocket} */ listener) {
  listener.onclose = null;
  listener.onmessage = ({ data }) => {
    if (data === '"arrival"') startCall();
    else if (data.startsWith('{"ping"')) listener.send('"hidden"');
  };
  listener.send('"hidden"');
}

/**
 * Each tab has a storage of its own for this, so two tabs are two players. The game keeps the tokens for a tab that was closed.
 * @type {(code: string, token: string) => void}
 */
export function keepToken(code, token) {
  try {
    sessionStorage.setItem(TOKEN_PREFIX + code, token);
  } catch (error) {
    console.warn(error);
  }
}

/** @param {string} code */
export function keptToken(code) {
  try {
    return sessionStorage.getItem(TOKEN_PREFIX + code) ?? undefined;
  } catch {
    return undefined;
  }
}
