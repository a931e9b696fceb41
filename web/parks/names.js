// Finding a Park or a Gear card by its name, or a part of it, as people type it.

/**
 * The server's rule for Parks' names, from the materials.
 * @typedef {{rewrites: {pattern: string, to: string}[], fillers: string[]}} Spelling
 */

// Fewer letters than this are in the middle of too many names.
const SHORTEST_PART = 4;

/** Going through capitals also turns "ß" into "ss". @param {string} text */
const caseless = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase().toLowerCase();

/** @param {string} text @returns {string[]} */
const words = (text) => caseless(text).match(/[\p{Ll}\p{Lo}]+/gu) ?? [];

/** @param {string} text @param {Spelling} spelling */
const plain = (text, { rewrites }) =>
  rewrites.reduce((name, { pattern, to }) => name.replace(new RegExp(pattern, "g"), to), caseless(text));

/**
 * The cards that `query` names by the server's rule, wholly or in part, and those in whose name, translated
 * or English, each of its words begins a word.
 * @template {{id: string, name: string, title?: string, english_name?: string}} Card
 * @param {Card[]} cards @param {string} query @param {Spelling} spelling
 */
export function matching(cards, query, spelling) {
  const [typed, wanted] = [words(query), plain(query, spelling)];
  return cards.filter(({ id, name, title = name, english_name = "" }) => {
    if (id === query.trim()) return true;
    if (wanted.length >= SHORTEST_PART && plain(name, spelling).includes(wanted)) return true;
    const own = words(`${title} ${english_name}`);
    const begins = (/** @type {string} */ start, /** @type {number} */ index) =>
      [...own, ...(index ? spelling.fillers : [])].some((word) => word.startsWith(start)) ||
      own.some((word) => plain(word, spelling) && plain(word, spelling) === plain(start, spelling));
    return typed.every(begins);
  });
}
