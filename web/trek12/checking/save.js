// Saves a checked sheet's total in the logbook, as an ordinary table that is played out at once.
import { call, newKey } from "../../core/api.js";
import { rememberTable } from "../../core/memory.js";

// The same score saved again, after a lost answer or a second tap, repeats the same requests.
const attempts = new Map();

/**
 * Gives the table's code, or throws the server's refusal. This device is the table's host.
 * @param {string} name @param {number} total @param {{sheet: string, linking: string}} options
 * @returns {Promise<string>}
 */
export async function saveScore(name, total, options) {
  const score = JSON.stringify([name, total, options]);
  if (!attempts.has(score)) attempts.set(score, newKey());
  let step = 0;
  const post = (path, token, body) => call("POST", path, { body, token, key: `${attempts.get(score)}-${step++}` });

  const { code, token } = await post("/tables", null, { game: "trek12", options });
  const path = `/tables/${code}`;
  await post(`${path}/seats`, token, { name, paper: true });
  await post(`${path}/start`, token);
  // Ended before any roll, so that the log holds no dice that were never thrown.
  const { you } = await post(`${path}/finish`, token);
  const { status } = await post(`${path}/moves`, token, { decision: you.decisions[0].id, move: { type: "total", total } });
  rememberTable(code, { token, game: "trek12", names: [name], status, at: Date.now() });
  return code;
}
