// Why a game sets no record: it was hinted, it was practice, or its dice could be known.
import { html } from "../core/html.js";
import { loadWords, t } from "../core/words.js";

loadWords("table/marks");

/** @param {{marks?: string[]}} props */
export const Marks = ({ marks = [] }) =>
  marks.map((mark) => html`${" "}<span class="badge">${t(`table-mark-${mark.replace("_", "-")}`)}</span>`);
