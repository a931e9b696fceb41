// Whether a winner can be named yet, and a score's parts, for a phone and for the table screen.
import { loadWords, t } from "../../core/words.js";

loadWords("parks/results");
loadWords("parks/table");

/** @import {Table} from "../../table/view.js" */

/** An imported game has nobody to ask. @param {Table} table */
export const markerAwaited = ({ state, view }) => !state.final_marker?.answered && !view.imported;

/** The heading that stands in place of the winner, while one cannot be named. @param {Table} table */
export function undecided(table) {
  if (!table.view.results) return null;
  if (markerAwaited(table)) return t("parks-who-has-marker");
  return table.view.results[0]?.provisional ? t("parks-tie-waits") : null;
}

/** `[label, points]` for each part of a score. @param {Record<string, number>} result */
export const parts = (result) => [
  [t("parks-part-parks"), result.parks],
  [t("parks-photos"), result.photos],
  [t("parks-part-year"), result.year],
  [t("parks-part-marker"), result.first_hiker],
  ...(result.extra ? [[t("parks-part-other"), result.extra]] : []),
];
