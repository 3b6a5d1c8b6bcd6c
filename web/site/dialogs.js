// The clipboard, the share sheet, and the page's own text fields, which have input methods and a phone's keyboard.

import { element } from "./cover.js";

/** @typedef {typeof import("./snake.js")} Game */

/**
 * Where the clipboard is refused, shows the text to be copied by hand.
 * @type {(game: Game, text: string, isLink: boolean, prompt: string, close: string) => Promise<void>}
 */
export async function copy(game, text, isLink, prompt, close) {
  try {
    await navigator.clipboard.writeText(text);
    game.copied(isLink);
  } catch {
    const field = /** @type {HTMLInputElement} */ (element("#link"));
    element("#share label").textContent = prompt;
    element("#share button").textContent = close;
    field.value = text;
    /** @type {HTMLDialogElement} */ (element("#share")).showModal();
    field.select();
  }
}

/**
 * Where there is no share sheet, or it is refused, copies the text and the link.
 * @type {(game: Game, text: string, url: string, prompt: string, close: string) => Promise<void>}
 */
export async function share(game, text, url, prompt, close) {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    const wasClosedByPlayer = /** @type {Error} */ (error).name === "AbortError";
    if (!wasClosedByPlayer) await copy(game, `${text} ${url}`, false, prompt, close);
  }
}

/**
 * `labels` are the prompt, and the words on the two buttons.
 * @type {(text: string, isNumber: boolean, labels: string[], answer: (text: string) => void) => void}
 */
export function ask(text, isNumber, labels, answer) {
  const dialog = /** @type {HTMLDialogElement} */ (element("#question"));
  const field = /** @type {HTMLInputElement} */ (element("#answer"));
  const [prompt, confirm, cancel] = labels;
  element("#question label").textContent = prompt;
  element("#confirm").textContent = confirm;
  element("#cancel").textContent = cancel;
  field.value = text;
  field.inputMode = isNumber ? "numeric" : "text";
  element("#question form").onsubmit = () => answer(field.value);
  element("#cancel").onclick = () => dialog.close();
  dialog.showModal();
  field.select();
}

/**
 * Where the clipboard is refused, asks for the text to be pasted by hand.
 * @type {(game: Game, labels: string[]) => Promise<void>}
 */
export async function paste(game, labels) {
  try {
    game.openPasted(await navigator.clipboard.readText());
  } catch {
    ask("", false, labels, game.openPasted);
  }
}
