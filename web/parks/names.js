// Finding a Park or a Gear card by its name, as people type it.
import { folded } from "../core/wording.js";

// What people add to a Park's name, which is English in every language.
const AFTER_A_NAME = ["national", "park"];

/** @param {string} text @returns {string[]} */
const words = (text) => folded(text).replace(/\bmt\b/g, "mount").replaceAll("ß", "ss").match(/[\p{Ll}\p{Lo}]+/gu) ?? [];

/** The cards in whose name, translated or English, each word of `query` begins a word. @param {{name: string, title?: string, english_name?: string}[]} cards @param {string} query */
export function matching(cards, query) {
  const typed = words(query);
  return cards.filter(({ name, title = name, english_name = "" }) =>
    typed.every((start, index) => [...words(title), ...words(english_name), ...(index ? AFTER_A_NAME : [])].some((word) => word.startsWith(start))),
  );
}
