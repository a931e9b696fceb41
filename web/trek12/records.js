// The records as they stand now, which other tables may have raised since this one last looked.
import { useAnswer } from "../table/use-answer.js";

/** @typedef {{records: {sheet: string, total: number, name: string | null}[]}} RollOfHonour */

/** An Expedition's mountains, each with today's record. @param {import("../table/view.js").Table} table */
export function useRecords({ state, view }) {
  const answer = /** @type {RollOfHonour | null} */ (useAnswer("/trek12/records", null, view.version));
  const records = answer?.records;
  return state.expedition.mountains.map((/** @type {{id: string}} */ mountain) => {
    const found = records?.find(({ sheet }) => sheet === mountain.id);
    return records ? { ...mountain, record: found?.total ?? null, record_holder: found?.name } : mountain;
  });
}
