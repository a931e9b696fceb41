// A rule, as a game's rules.js gives it.
import { t } from "../core/words.js";

/** @import {ComponentChildren} from "preact" */
/**
 * @typedef {object} Rule
 * @property {string} id
 * @property {string} title
 * @property {string[]} text
 * @property {string} [search] other words that find it, such as a card's English name
 * @property {string[]} [rulings]
 * @property {{picture: () => ComponentChildren, caption: string}} [example]
 * @property {string} [group] rules of one group share a line of the contents
 */
/** @typedef {{rulings?: boolean, picture?: () => ComponentChildren}} Extras */

/**
 * The rules that a catalogue holds, in the phone's language.
 * @param {Record<string, Extras>} rules what each has beside its text, by id
 * @param {(id: string) => string} stem how the ids of a rule's messages begin
 * @returns {Rule[]}
 */
export function catalogued(rules, stem) {
  return Object.entries(rules).map(([id, { rulings, picture }]) => {
    const part = (/** @type {string} */ name) => t(`${stem(id)}-${name}`);
    return {
      id,
      title: part("title"),
      search: part("search"),
      text: part("text").split("\n"),
      rulings: rulings ? part("rulings").split("\n") : undefined,
      example: picture && { picture, caption: part("caption") },
    };
  });
}
