// The owner becomes a table's host on this device.
import { call } from "../core/api.js";
import { recallTable, rememberTable } from "../core/memory.js";
import { go } from "../core/router.js";
import { ownerToken } from "../logbook/owner.js";

/** The role is added to the token that the device has there, so its seats and claims stay. @param {{code: string, game: string}} table */
export async function becomeHost({ code, game }) {
  const own = recallTable(code).token;
  const body = own ? { token: own } : undefined;
  const { token, next_table } = await call("POST", `/tables/${code}/host`, { token: ownerToken(), body });
  // It was this table that the owner asked for, and not one that already follows it.
  rememberTable(code, { token, game, seeking: true, followed: next_table, at: Date.now() });
  go(`/t/${code}`);
}
