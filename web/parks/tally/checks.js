// The server's calculator, asked as the drafts change: what each Year card pays, and what cannot be right.
import { call } from "../../core/api.js";
import { useEffect, useRef, useState } from "../../core/html.js";
import { language } from "../../core/words.js";
import { blanks, parkFace, tallyOf, yearCard } from "./drafts.js";

/** @import {Table} from "../../table/view.js" */
/** @import {Checks, Column, Park} from "./pad.js" */

const RETRY = 2000;
const LONGEST_NAME = 40;

/** Each answer or refusal, once it has come. @param {(object[] | null)[]} requests each a list of players */
function useScores(requests) {
  const [tries, retry] = useState({});
  const [, redraw] = useState({});
  const answers = useRef(/** @type {Map<string, any>} */ (new Map())).current;
  const keys = requests.map((players) => JSON.stringify([language().tag, players]));
  useEffect(() => {
    requests.forEach(async (players, index) => {
      const key = keys[index];
      if (!players || answers.has(key)) return;
      answers.set(key, null);
      const answer = await call("POST", "/parks/scores", { body: { players } }).catch((error) => error);
      if (answer.results || answer.status === 422) answers.set(key, answer);
      else setTimeout(() => answers.delete(key) && retry({}), RETRY);
      redraw({});
    });
  }, [keys.join(), tries]);
  return keys.map((key) => answers.get(key));
}

/** @param {Column} column @param {object} tally */
const player = ({ name }, tally) => ({ name: [...name].slice(0, LONGEST_NAME).join(""), ...tally });

/** The Parks go by their values, since this table's copy of a card may have been corrected. @param {Column} column @param {any} cards */
function yearRequest(column, cards) {
  const { draft, result, unsaved } = column;
  const known = !blanks(draft, cards).some((row) => row !== "photos");
  if (!known || !yearCard(draft, cards) || (result && !unsaved)) return null;
  const parks = draft.parks?.map((park) => {
    const { points, cost } = parkFace(cards, park);
    return { points, cost };
  });
  return [player(column, { ...tallyOf(draft, cards), parks, photos: draft.photos ?? 0 })];
}

/** @param {Column} column @returns {Park[]} */
const namedParks = ({ draft }) =>
  draft.park_points == null ? (draft.parks ?? []).filter((park) => typeof park === "string") : [];

/** @param {Table} table @param {Column[]} columns @returns {Checks} */
export function useChecks({ materials, state }, columns) {
  const shown = columns.filter((column) => column.shown && state.tracking !== "full");
  const naming = shown.filter((column) => namedParks(column).length);
  const together = naming.map((it) => player(it, { parks: namedParks(it), photos: 0, year_points: 0 }));
  const [clash, ...answers] = useScores([
    naming.some((column) => column.unsaved) ? together : null,
    ...shown.map((column) => yearRequest(column, materials)),
  ]);
  /** @type {Checks} */
  const checks = { faults: [], years: new Map() };
  shown.forEach((column, index) => {
    const [{ seat }, { results, detail }] = [column, answers[index] ?? {}];
    if (namedParks(column).includes(clash?.park))
      checks.faults.push({ seat, row: "parks", detail: clash.detail });
    if (results) checks.years.set(seat, results[0]);
    if (detail) checks.faults.push({ seat, row: "year", detail });
  });
  return checks;
}
