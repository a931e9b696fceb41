// Finding a Park or a Gear card by its name, as people type it.
import { folded } from "../core/wording.js";

// What people add to a Park's name.
const AFTER_A_NAME = ["national", "park"];

/** @param {string} text @returns {string[]} */
const words = (text) => folded(text).replace(/\bmt\b/g, "mount").match(/[a-z]+/g) ?? [];

/** The cards in whose name each word of `query` begins a word. @param {{name: string, title?: string}[]} cards @param {string} query */
export function matching(cards, query) {
  const typed = words(query);
  return cards.filter(({ name, title = name }) =>
    typed.every((start, index) => [...words(title), ...(index ? AFTER_A_NAME : [])].some((word) => word.startsWith(start))),
  );
}
