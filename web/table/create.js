// Setting a table, for every screen that begins a game.
import { call } from "../core/api.js";
import { rememberTable } from "../core/memory.js";
import { go } from "../core/router.js";

/**
 * Sets a table with this phone as its host, and opens it.
 * @param {string} game @param {object} options
 * @param {{seats?: {name: string, paper?: boolean}[], start?: boolean, replace?: boolean}} [then]
 */
export async function createTable(game, options, { seats = [], start = false, replace = false } = {}) {
  const { code, token } = await call("POST", "/tables", { body: { game, options } });
  rememberTable(code, { token, game, at: Date.now() });
  for (const body of seats) await call("POST", `/tables/${code}/seats`, { token, body });
  if (start) await call("POST", `/tables/${code}/start`, { token });
  go(`/t/${code}`, { replace });
}
