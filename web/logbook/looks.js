// How each game looks in the logbook, from the logbook.js in its own folder.
import { contents } from "../core/contents.js";
import { useModule } from "../core/router.js";

/**
 * @typedef {object} Look
 * @property {string} icon its emblem
 * @property {string} [colour] dark, behind the emblem
 * @property {(mode: string) => string} [mode] the name of a mode that the server gives as an id
 * @property {string} [progress] a module that charts a player's progress, given their `name`
 * @property {{title: string, unplayed: string, record: string}} [boards] words for the best on each board
 * @property {{title: string, none: string, plays: (count: number) => string}} [ratings] words for rated games
 */

/** @param {string} game */
const pathOf = (game) => (contents.games.some(({ id }) => id === game) ? `${game}/logbook.js` : null);

/** @param {string} game @returns {Look} */
export function useLook(game) {
  const module = useModule(pathOf(game));
  return module ? module.default() : { icon: "dice" };
}

/** Waited for, so that no list is drawn twice. The games never change while the page is open. */
export const useLooksLoaded = () =>
  !contents.games.map(({ id }) => useModule(pathOf(id))).includes(undefined);

/** A game that this server no longer has is still listed. @param {string} game */
export const nameOf = (game) => contents.games.find(({ id }) => id === game)?.name ?? game;
