// Who has won, and anything that the ranking alone leaves unsaid.
import { html } from "../core/html.js";
import { listed, signed } from "../core/wording.js";
import { verdict } from "../table/results.js";

/** @param {object[]} results @returns {[string, (string | false)?]} the verdict, and a note on it */
function outcome(results) {
  const first = results.filter((result) => result.rank === 1);
  const [names, shared] = [listed(first.map((result) => result.name)), first.length > 1];
  if (results[0]?.ascents) {
    if (!first.length) return ["No results"];
    const next = results[first.length];
    const level = next?.rank && next.stars === first[0].stars;
    return [`${names} ${shared ? "share" : "wins"} the Expedition`, level && `Level on stars; ${signed(first[0].total)} points to ${signed(next.total)}`];
  }
  if (!first.length) return ["No results yet"];
  // The game finishes without waiting for paper sheets, and any of them may still win it.
  const awaited = results.filter((result) => result.paper && !result.rank).map((result) => result.name);
  if (!awaited.length) return [verdict(results)];
  return [`${names} ${shared ? "lead" : "leads"}`, `Waiting for ${awaited.length > 1 ? `totals from ${listed(awaited)}` : `${awaited[0]}’s total`}`];
}

/** Goes inside a heading. @param {{results: object[]}} props */
export function Outcome({ results }) {
  const [title, note] = outcome(results);
  return html`${title}${note && html` <small class="outcome muted">${note}</small>`}`;
}
