// Saves a calculator's score in the logbook, as an ordinary table that is played out at once.
import { call, newKey } from "../core/api.js";
import { rememberTable } from "../core/memory.js";

// For each game: its table's options, and a player's seat and move.
const SCORING = {
  parks: { options: { tracking: "score" }, seat: {}, move: (tally) => ({ type: "tally", ...tally }) },
  // Ended before any roll, so that the log holds no dice that were never thrown.
  trek12: { options: {}, seat: { paper: true }, ended: true, move: (total) => ({ type: "total", ...total }) },
};

// The same score saved again, after a lost answer or a second tap, repeats the same requests.
const attempts = new Map();

/**
 * Gives the table's code, or throws the server's refusal. This device is the table's host.
 * @param {"parks" | "trek12"} game
 * @param {{name?: string}[]} players for PARKS, as `/parks/scores` takes them; for Trek 12, `{name, total}`
 * @param {object} [options] such as Trek 12's `sheet`
 * @returns {Promise<string>}
 */
export async function saveScore(game, players, options = {}) {
  const scoring = SCORING[game];
  const score = JSON.stringify([game, players, options]);
  if (!attempts.has(score)) attempts.set(score, newKey());
  let [step, token] = [0, null];
  const post = (path, body) => call("POST", path, { body, token, key: `${attempts.get(score)}-${step++}` });

  const table = await post("/tables", { game, options: { ...scoring.options, ...options } });
  const path = `/tables/${table.code}`;
  token = table.token;
  const names = players.map(({ name }, index) => name?.trim() || `Player ${index + 1}`);
  for (const name of names) await post(`${path}/seats`, { name, ...scoring.seat });
  let view = await post(`${path}/start`);
  if (scoring.ended) view = await post(`${path}/finish`);
  for (const [index, { name, ...entered }] of players.entries()) {
    const decision = view.you.decisions.find((each) => each.seat === index + 1).id;
    view = await post(`${path}/moves`, { decision, move: scoring.move(entered) });
  }
  rememberTable(table.code, { token, game, names, status: view.status, at: Date.now() });
  return table.code;
}
