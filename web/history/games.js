// Reading this phone's own games.
import { call } from "../core/api.js";
import { useEffect, useState } from "../core/html.js";
import { keys, recall, remember } from "../core/memory.js";
import { keepGame, KEPT } from "./kept.js";

/** @import {OwnGame} from "./kept.js" */

/** A game with no name is that of whoever has since given theirs. @param {OwnGame} game @returns {string} */
export const playerOf = (game) => game.name ?? recall("name", "").trim();

/** Fetches the one-seat tables that this phone remembers, but has kept no result of. @param {string} game */
async function catchUp(game) {
  for (const table of keys("table:").map((key) => recall(key))) {
    if (table?.game !== game || !table.token || table.names?.length > 1 || recall(KEPT + table.code))
      continue;
    // One that is gone, or out of reach, is simply not listed.
    await call("GET", `/tables/${table.code}`, { token: table.token, tries: 1 }).then(keepGame, () => {});
  }
}

/** One title's games, the latest first. @param {string} game */
export function useOwnGames(game) {
  const [complete, setComplete] = useState(false);
  const [, redraw] = useState({});
  useEffect(() => void catchUp(game).then(() => setComplete(true)), [game]);
  /** @type {OwnGame[]} */
  const kept = keys(KEPT).map((key) => recall(key));
  const games = kept.filter((each) => each?.game === game && !each.removed);
  games.sort((one, other) => Date.parse(other.at) - Date.parse(one.at));
  /** @param {OwnGame} unwanted */
  const remove = (unwanted) => {
    remember(KEPT + unwanted.code, { ...unwanted, removed: true });
    redraw({});
  };
  return { games, complete, remove };
}

/** `best` is −Infinity if every game is marked. @param {OwnGame[]} games one or more */
export function summary(games) {
  const totals = games.map(({ total }) => total);
  const best = Math.max(...games.filter(({ marks }) => !marks).map(({ total }) => total));
  return { best, mean: totals.reduce((sum, total) => sum + total) / totals.length };
}
