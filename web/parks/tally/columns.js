// The pad's columns: whose figures this phone may see and change, and what they add up to.
import { recall } from "../../core/memory.js";
import { changes, editsOf, parkPoints, yearCard } from "./drafts.js";

/** @import {Table} from "../../table/view.js" */
/** @import {Checks, Column, Draft} from "./pad.js" */

/** Where a name is kept until the server has it. @param {Table} table @param {number} seat */
export const nameKey = (table, seat) => `draft:${table.code}:name:${seat}`;

/** @param {Table} table @param {number} seat @returns {string | undefined} */
export const typedName = (table, seat) => recall(nameKey(table, seat))?.trim();

/** @param {any[] | null | undefined} list @param {number} seat */
const at = (list, seat) => list?.find((each) => each.seat === seat);

/** What the app knows without being told. @param {Table} table @param {number} seat @returns {Draft} */
function tracked({ state, you, view }, seat) {
  const own = at(you?.own, seat);
  if (state.tracking === "full") {
    const { parks, photos } = at(state.players, seat) ?? {};
    return { parks, photos, year_points: at(view.results, seat)?.year ?? own?.year?.points };
  }
  const { parks, photos, gear_cost, year } = own?.known ?? {};
  return { parks: parks?.length ? parks : null, photos: photos || null, gear_cost, year };
}

/** @param {Table} table @returns {Column[]} */
export function columnsOf(table) {
  const { state, view, you, host, materials } = table;
  const [revealed, full] = [view.status === "finished", state.tracking === "full"];
  return state.order.map((/** @type {number} */ seat) => {
    const mine = Boolean(you?.seats.includes(seat));
    const editable = (mine || (host && revealed)) && !(full && state.stopped);
    const saved = at(state.tallies, seat)?.tally ?? at(you?.own, seat)?.tally ?? null;
    const edits = editable && !full ? editsOf(table, seat) : null;
    const draft = { ...(saved ?? tracked(table, seat)), ...edits };
    return {
      ...{ seat, mine, editable, saved, draft },
      name: typedName(table, seat) || table.name(seat),
      done: state.tallied.includes(seat),
      shown: mine || revealed,
      unsaved: Boolean(edits) && (!saved || Object.keys(changes(draft, saved, materials)).length > 0),
      decision: at(you?.decisions, seat),
      result: at(view.results, seat),
    };
  });
}

/**
 * Each row's points, or null while they are not known.
 * @param {Table} table @param {Column} column @param {Checks} checks @returns {Record<string, number | null>}
 */
export function figures({ state, materials }, { seat, draft, result, unsaved }, checks) {
  const marker = state.final_marker?.answered ? Number(state.final_marker.seat === seat) : null;
  if (result?.rank && !unsaved) return { ...result, marker };
  const year = yearCard(draft, materials) ? checks.years.get(seat)?.year : draft.year_points;
  const parts = {
    parks: parkPoints(draft, materials),
    photos: draft.photos ?? null,
    year: year ?? null,
    marker,
    extra: draft.extra ?? 0,
  };
  const counted = (parts.parks ?? parts.photos ?? parts.year) !== null && !(result && !unsaved);
  const total = Object.values(parts).reduce((sum, points) => (sum ?? 0) + (points ?? 0));
  return { ...parts, total: counted ? total : null };
}
