// One player's tally while it is being entered. It is kept on the phone until it is sent.
import { recall, remember } from "../../core/memory.js";
import { loadWords, t } from "../../core/words.js";

loadWords("parks/tally");

/**
 * @typedef {import("../../table/use-table.js").Table} Table
 * @typedef {object} Draft the fields of a tally, with null for what has not been said
 * @property {(string | {points: number})[]} parks
 * @property {number | null} photos
 * @property {string | null} [year]
 * @property {number | null} [year_points]
 * @property {number | null} [year_count]
 * @property {number | null} [gear_cost]
 * @property {boolean | null} [first_hiker]
 * @property {number} [extra]
 * @property {boolean} [ready] to be sent as soon as the table asks for it
 */

/** @param {Table} table @param {number} seat */
export const draftKey = (table, seat) => `draft:${table.code}:tally:${seat}`;

/** It starts from what was sent before, or from what the app has tracked. @param {Table} table @param {number} seat @returns {Draft} */
export function draftOf(table, seat) {
  const own = table.you.own.find((each) => each.seat === seat);
  const known = own?.known ?? {};
  const tracked = { ...known, parks: known.parks ?? [], photos: known.photos || null };
  return recall(draftKey(table, seat)) ?? own?.tally ?? tracked;
}

/** @param {Table} table @param {number} seat @param {Draft | null} draft */
export const keepDraft = (table, seat, draft) => remember(draftKey(table, seat), draft);

/** Who else has the box's one marker, as far as this phone knows. @param {Table} table @param {number} seat */
export function markerElsewhere(table, seat) {
  const { first_hiker, players } = table.state;
  const holder = table.you.seats.find((other) => other !== seat && draftOf(table, other).first_hiker) ?? first_hiker;
  if (holder) return holder === seat ? null : t("parks-marker-with", { name: table.name(holder) });
  return players ? t("parks-marker-with-rangers") : null;
}

/** The one count that the app lacks for this Year card, as a field's name. @param {Draft} draft @param {object} cards */
export function lacking(draft, cards) {
  const field = cards.years.find(({ id }) => id === draft.year)?.lacks;
  return field === "year_count" && draft.parks.every((park) => typeof park === "string") ? null : field;
}

/** What is still to be said, so that nothing is silently 0. @param {Draft} draft @param {object} cards */
export function missing(draft, cards) {
  if (draft.photos == null) return t("parks-need-photos");
  if (!draft.year && draft.year_points == null) return t("parks-need-year");
  const field = lacking(draft, cards);
  return field && draft[field] == null ? t("parks-need-count") : null;
}

/** @param {Draft} draft @param {object} cards */
export function tallyOf(draft, cards) {
  const { parks, photos, year, year_points, first_hiker, extra } = draft;
  const field = lacking(draft, cards);
  return { type: "tally", parks, photos, first_hiker, extra, ...(year ? { year } : { year_points }), ...(field && { [field]: draft[field] }) };
}
