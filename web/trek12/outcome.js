// Who has won, and anything that the ranking alone leaves unsaid.
import { html } from "../core/html.js";
import { listed, signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { verdict } from "../table/results.js";

loadWords("trek12/play");

/** @param {object[]} results @returns {[string, (string | false)?]} the verdict, and a note on it */
function outcome(results) {
  const first = results.filter((result) => result.rank === 1);
  const leaders = { names: listed(first.map((result) => result.name)), count: first.length };
  if (results[0]?.ascents && !results[0].provisional) {
    if (!first.length) return [t("trek12-no-results")];
    const next = results[first.length];
    const level = next?.rank && next.stars === first[0].stars;
    return [t("trek12-expedition-won", leaders), level && t("trek12-level-on-stars", { first: signed(first[0].total), second: signed(next.total) })];
  }
  if (!first.length) return [t("trek12-no-results-yet")];
  if (!first[0].provisional) return [verdict(results)];
  const awaited = results.filter((result) => result.paper && (result.ascents?.at(-1) ?? result).total === null).map((result) => result.name);
  return [t("trek12-leading", leaders), awaited.length ? t("trek12-totals-awaited", { names: listed(awaited), count: awaited.length }) : t("trek12-more-totals-awaited")];
}

/** Goes inside a heading. @param {{results: object[]}} props */
export function Outcome({ results }) {
  const [title, note] = outcome(results);
  return html`${title}${note && html` <small class="outcome muted">${note}</small>`}`;
}
