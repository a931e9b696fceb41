// The games and languages that this server has.

/** @typedef {{tag: string, name: string, locale: string}} Language */

/** Filled before the first screen is drawn. @type {{games: {id: string, name: string}[], languages: Language[]}} */
export const contents = { games: [], languages: [] };

export async function loadContents() {
  Object.assign(contents, await (await fetch(new URL("../contents.json", import.meta.url))).json());
}
