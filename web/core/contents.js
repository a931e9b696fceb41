// The games and languages that this server has.
import { fetchFile } from "./files.js";

/** @typedef {{tag: string, name: string, locale: string}} Language */

/** Filled before the first screen is drawn. @type {{games: {id: string, name: string}[], languages: Language[]}} */
export const contents = { games: [], languages: [] };

export async function loadContents() {
  const response = await fetchFile("contents.json");
  if (!response.ok) throw new Error(`contents.json: ${response.status}`);
  Object.assign(contents, await response.json());
}
