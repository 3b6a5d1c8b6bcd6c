// What shows instead of the game: progress while it loads, or why it cannot run.
// These words are here, not in the Fluent files, because they are needed when the program is not.

import { askedLanguage } from "./language.js";

const WORDS = {
  en: {
    title: "Snake",
    webgl: "Snake needs WebGL2, but this browser doesn’t support it or has it turned off.",
    download: "The game couldn’t be downloaded. Check your connection, then reload the page.",
    crash: "The game stopped because of an error. Your scores are safe. Reload the page to keep playing.",
  },
  hans: {
    title: "贪吃蛇",
    webgl: "贪吃蛇需要 WebGL2，但此浏览器不支持或已将其关闭。",
    download: "游戏下载失败。请检查网络连接，然后刷新页面。",
    crash: "游戏因出错而停止。成绩不会丢失，刷新页面即可继续。",
  },
  hant: {
    title: "貪吃蛇",
    webgl: "貪吃蛇需要 WebGL2，但這個瀏覽器不支援或已將它關閉。",
    download: "遊戲下載失敗。請檢查網路連線，然後重新載入頁面。",
    crash: "遊戲因發生錯誤而停止。成績不會遺失，重新載入頁面即可繼續。",
  },
};

const tag = askedLanguage() ?? navigator.language;
const words = /^zh-(hant|tw|hk|mo)/i.test(tag) ? WORDS.hant : /^zh/i.test(tag) ? WORDS.hans : WORDS.en;

/** @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

element("h1").textContent = document.title = words.title;

/** @param {number} fraction */
export function showProgress(fraction) {
  element("#progress").setAttribute("value", String(fraction));
}

/** Whether something other than the game has the keys. */
export function isCovered() {
  return !element("#cover").hidden || document.querySelector("dialog[open]") !== null;
}

export function uncover() {
  element("#cover").hidden = !element("#problem").textContent;
}

/**
 * Only the first problem shows: the later ones follow from it.
 * @param {"webgl" | "download" | "crash"} problem
 * @param {unknown} [detail]
 */
export function showProblem(problem, detail = "") {
  if (element("#problem").textContent) return;
  element("#problem").textContent = words[problem];
  element("#detail").textContent = String(detail);
  element("#progress").hidden = true;
  element("#cover").hidden = false;
}
