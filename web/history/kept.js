// What this phone keeps of each game that it finished alone. It outlasts the table, and needs no owner's link.
import { useEffect } from "../core/html.js";
import { recall, remember } from "../core/memory.js";
import { isUnnamed } from "../core/unnamed.js";

/**
 * @typedef {object} OwnGame a game's own screens may keep more fields in it
 * @property {string} code
 * @property {string} game
 * @property {string | null} name null if the player had given none
 * @property {number} total
 * @property {string | null} date the day, if the player gave one
 * @property {string} at when it was played, for the order
 * @property {number} [stars] in a game that is ranked by them
 * @property {string[]} [marks] with any, it is no best
 * @property {boolean} [removed] by the player, so it must not come back from its table
 */
/**
 * @typedef {object} View
 * @property {string} code
 * @property {string} game
 * @property {string | null} date
 * @property {string} played_at
 * @property {{seat: number}[]} seats
 * @property {{seats: number[]} | null} you
 * @property {{seat: number | null, name: string, total: number | null, stars?: number, marks?: string[]}[] | null} results
 */

export const KEPT = "played:";

/** Null unless this phone had the only seat, and the game is over with a score. @param {View} view @returns {OwnGame | null} */
export function ownGame({ code, game, date, played_at: at, seats, you, results }) {
  const result = seats.length === 1 && results?.find(({ seat }) => seat && you?.seats.includes(seat));
  if (!result || result.total === null || result.marks?.includes("practice")) return null;
  const name = isUnnamed(result.name, 1) ? null : result.name;
  return { code, game, name, total: result.total, stars: result.stars, marks: result.marks, date, at };
}

/** Keeps the game as the view has it now: a corrected score replaces the old, and an undone finish drops it. @param {View} view */
export function keepGame(view) {
  const [key, game] = [KEPT + view.code, ownGame(view)];
  const before = recall(key);
  if (game) remember(key, { ...before, ...game });
  else if (before && view.you) remember(key, null);
}

/** @param {(View & {version: number}) | null} view */
export function useKeptGame(view) {
  useEffect(() => void (view && keepGame(view)), [view?.code, view?.version]);
}
