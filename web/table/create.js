// Setting a table, for every screen that begins a game.
import { call } from "../core/api.js";
import { rememberTable } from "../core/memory.js";
import { go } from "../core/router.js";

/**
 * Sets a table with this phone as its host, opens it, and gives its code.
 * @param {string} game @param {object} options
 * @param {{seats?: {name: string, paper?: boolean}[], start?: boolean}} [then]
 */
export async function createTable(game, options, { seats = [], start = false } = {}) {
  const { code, token } = await call("POST", "/tables", { body: { game, options } });
  rememberTable(code, { token, game, at: Date.now() });
  for (const body of seats) await call("POST", `/tables/${code}/seats`, { token, body });
  if (start) await call("POST", `/tables/${code}/start`, { token });
  openTable(code);
  return code;
}

/** Puts the home page beneath the table, so that Back neither sets another nor leaves the app. @param {string} code */
export function openTable(code) {
  go("/", { replace: true });
  go(`/t/${code}`);
}
