// Finds rules by the words that players type.
import { folded } from "../core/wording.js";

/** @import {Rule} from "./rule.js" */

const STEM = 5; // shorter words turn up inside too many others: "tie" is in "emptied"

/** @param {string} text @returns {string[]} */
export const wordsOf = (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** The start of a word, a part of a compound, or a word with an ending added. @param {string} typed @param {string} word */
function resembles(typed, word) {
  if (typed.length < STEM) return word.startsWith(typed);
  return (
    word.includes(typed) || (word.length >= Math.max(STEM - 1, typed.length - 2) && typed.startsWith(word))
  );
}

/**
 * The rules that have every word of the query, those that are about it first.
 * @param {Rule[]} rules @param {string} query @param {string} ruling the word that finds every ruling
 */
export function search(rules, query, ruling) {
  const indexed = rules.map((rule) => {
    const [title, about] = [wordsOf(rule.title), wordsOf(`${rule.title} ${rule.search ?? ""}`)];
    const body = [...rule.text, ...(rule.rulings ? [ruling, ...rule.rulings] : [])].flatMap(wordsOf);
    return { rule, tiers: [title, about, [...about, ...body]] };
  });
  const tests = wordsOf(query).map((typed) => {
    // A short word that names a rule is meant whole: "win" is not the start of "Wind".
    const whole = typed.length < STEM - 1 && indexed.some(({ tiers }) => tiers[1].includes(typed));
    return (/** @type {string} */ word) => (whole ? word === typed : resembles(typed, word));
  });
  return indexed
    .map(({ rule, tiers }) => ({
      rule,
      tier: tiers.findIndex((words) => tests.every((test) => words.some(test))),
    }))
    .filter(({ tier }) => tier >= 0)
    .sort((one, other) => one.tier - other.tier)
    .map(({ rule }) => rule);
}
