// Files that are chosen or dropped.

/** @typedef {typeof import("./snake.js")} Game */

/**
 * Gives the file's name, and its text or why there is none.
 * @type {(game: Game, file: File) => Promise<Parameters<Game["openFile"]>>}
 */
const read = (game, file) =>
  new Promise((resolve) => {
    if (file.size > game.sizeLimit(file.name)) return resolve([file.name]);
    // Unlike File.text(), this honours a UTF-16 byte-order mark.
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, String(reader.result)]);
    reader.onerror = () => resolve([file.name, undefined, reader.error?.message ?? ""]);
    reader.readAsText(file);
  });

/**
 * The game gets them together, and so knows that there are several.
 * @type {(game: Game, files: FileList | null | undefined) => Promise<void>}
 */
export async function openFiles(game, files) {
  if (!files) return;
  const contents = await Promise.all(Array.from(files, (file) => read(game, file)));
  for (const [name, text, error] of contents) game.openFile(name, text, error);
}

/** @param {Game} game */
export function chooseFiles(game) {
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  chooser.onchange = () => openFiles(game, chooser.files);
  chooser.click();
}
