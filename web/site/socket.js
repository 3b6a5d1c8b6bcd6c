// The game's WebSocket, for online play, and the token by which a reloaded page gets its seat back.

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
 * A hidden page gets no frames, and so cannot steer. Hanging up has a rival take over at once.
 * @param {Game} game
 */
export function hangUpWhileHidden(game) {
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && socket?.readyState === WebSocket.OPEN) {
      closeSocket();
      game.socketClosed();
    } else if (!document.hidden && waitingUrl) {
      openSocket(game, waitingUrl);
    }
  });
}

/**
 * Each tab has a storage of its own for this, so two tabs are two players.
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
