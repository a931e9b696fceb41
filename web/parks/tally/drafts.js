// One player's tally while it is being entered. The phone keeps only the fields that were touched.
import { recall, remember } from "../../core/memory.js";

/** @import {Table} from "../../table/view.js" */
/** @import {Draft, Park, Row} from "./pad.js" */

/** The fields that are sent together, since each says how the others are meant. @type {(keyof Draft)[][]} */
const GROUPS = [
  ["parks", "park_points", "park_count"],
  ["year", "year_points", "year_count", "gear_cost"],
  ["photos"],
  ["extra"],
];

/** @param {Table} table @param {number} seat */
const key = (table, seat) => `draft:${table.code}:tally:${seat}`;

/** Where the open cell is kept. @param {Table} table */
export const cellKey = (table) => `draft:${table.code}:cell`;

/** @param {Table} table @param {number} seat @returns {Draft | null} */
export const editsOf = (table, seat) => recall(key(table, seat));

/** @param {Table} table @param {number} seat @param {Draft | null} edits */
export const keepEdits = (table, seat, edits) => remember(key(table, seat), edits);

/** @param {any} cards @param {Park} park @returns {{name?: string, points: number, cost?: object}} */
export const parkFace = (cards, park) => cards.parks.find((/** @type {any} */ { id }) => id === park) ?? park;

/** @param {Draft} draft @param {any} cards */
export const parkPoints = ({ parks, park_points }, cards) =>
  park_points ?? parks?.reduce((sum, park) => sum + parkFace(cards, park).points, 0) ?? null;

/** A subtotal leaves nothing for a Year card to count. @param {Draft} draft @param {any} cards */
export const yearCard = (draft, cards) =>
  draft.park_points == null ? cards.years.find((/** @type {any} */ { id }) => id === draft.year) : undefined;

/**
 * The one count that the server lacks for the Year card.
 * @param {Draft} draft @param {any} cards @returns {"year_count" | "gear_cost" | undefined}
 */
export function lacking(draft, cards) {
  const field = yearCard(draft, cards)?.lacks ?? undefined;
  return field === "year_count" && (draft.parks ?? []).every((park) => typeof park === "string")
    ? undefined
    : field;
}

/** What is still to be said, so that nothing is silently 0. @param {Draft} draft @param {any} cards @returns {Row[]} */
export function blanks(draft, cards) {
  const count = lacking(draft, cards);
  /** @type {[Row, unknown][]} */
  const answers = [
    ["parks", parkPoints(draft, cards)],
    ["photos", draft.photos],
    ["year", yearCard(draft, cards) ?? draft.year_points],
    ["count", count ? draft[count] : true],
  ];
  return answers.filter(([, answer]) => answer == null).map(([row]) => row);
}

/** As the API takes it. The marker is left out, being the table's answer. @param {Draft} draft @param {any} cards @returns {Draft} */
export function tallyOf(draft, cards) {
  const { parks, park_points, park_count, photos, year, year_points, extra } = draft;
  const count = lacking(draft, cards);
  return {
    ...(park_points == null ? { parks } : { parks: [], park_points, park_count }),
    ...(yearCard(draft, cards) ? { year } : { year_points }),
    ...(count && { [count]: draft[count] }),
    photos,
    extra: extra ?? 0,
  };
}

/**
 * Only what differs from the saved tally, so that another phone's correction to the rest stands.
 * @param {Draft} draft @param {Draft} saved @param {any} cards @returns {Draft}
 */
export function changes(draft, saved, cards) {
  const [now, before] = [tallyOf(draft, cards), tallyOf(saved, cards)];
  const differs = (/** @type {keyof Draft} */ field) =>
    JSON.stringify(now[field] ?? null) !== JSON.stringify(before[field] ?? null);
  const fields = GROUPS.filter((group) => group.some(differs)).flat();
  return Object.fromEntries(fields.map((field) => [field, now[field] ?? undefined]));
}
