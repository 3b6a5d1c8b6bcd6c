// The clipboard, the share sheet, and the page's own text fields, which have input methods and a phone's keyboard.

import { element } from "./cover.js";

/** @typedef {typeof import("./snake.js")} Game */

/**
 * Where the clipboard is refused, shows the text to be copied by hand.
 * `labels` are the news that it was copied, the prompt to do it by hand, and the word on that dialog's button.
 * @type {(game: Game, text: string, labels: string[]) => Promise<void>}
 */
export async function copy(game, text, labels) {
  const [news, prompt, close] = labels;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const dialog = /** @type {HTMLDialogElement} */ (element("#share"));
    const field = /** @type {HTMLInputElement} */ (element("#link"));
    element("#share label").textContent = prompt;
    element("#share button").textContent = close;
    field.value = text;
    dialog.showModal();
    field.select();
    // This older way is the only one on plain HTTP.
    if (!document.execCommand("copy")) return;
    dialog.close();
  }
  game.copied(news);
}

/**
 * Where there is no share sheet, or it is refused, copies the text and the link.
 * @type {(game: Game, text: string, url: string, labels: string[]) => Promise<void>}
 */
export async function share(game, text, url, labels) {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    const wasClosedByPlayer = /** @type {Error} */ (error).name === "AbortError";
    if (!wasClosedByPlayer) await copy(game, `${text} ${url}`, labels);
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
