// The scores of a game of PARKS, and why each is what it is.
import { html, useState } from "../../core/html.js";
import { Lazy } from "../../core/router.js";
import { loadWords, t } from "../../core/words.js";
import { AfterGame, Parts, Ranking, verdict } from "../../table/results.js";

loadWords("parks/results");
loadWords("parks/table");

/** `[label, points]` for each part of a score. @param {object} result */
export const parts = (result) => [
  [t("parks-part-parks"), result.parks, t("parks-parks-visited", { count: result.park_count })],
  [t("parks-photos"), result.photos],
  [t("parks-part-year"), result.year],
  [t("parks-part-marker"), result.first_hiker],
  ...(result.extra ? [[t("parks-part-other"), result.extra]] : []),
];

/** @param {{table: import("../../table/use-table.js").Table, open: (panel: string) => void}} props */
export function Results({ table, open }) {
  const { results } = table.view;
  const [correcting, correct] = useState(null);
  const mayCorrect = (seat) => table.state.tracking !== "full" && table.state.phase === "scoring" && (table.host || table.you?.seats.includes(seat));
  const detail = (result) => html`${result.total !== null && html`<${Parts} parts=${parts(result)} />`}
    ${result.year_reason && html`<p class="muted">${result.year_reason}</p>`}
    ${mayCorrect(result.seat) && html`<button onClick=${() => correct(result.seat)}>${t("parks-correct-tally", { name: result.name })}</button>`}`;
  const [first] = results;
  // Both players of a tie or a clash have a sentence; the better placed one's is enough.
  const notes = [["tie_break", "total"], ["year_clash", "year_card"]].flatMap(([field, shared]) => {
    const told = results.filter((result, index) => result[field] && !results.slice(0, index).some((other) => other[field] && other[shared] === result[shared]));
    return told.map((result) => html`<p class="notice">${field === "tie_break" && html`<b>${t("parks-tie-of", { name: result.name })}</b> `}${result[field]}</p>`);
  });
  return html`<h2 class="verdict">${verdict(results) || t("parks-no-results")}</h2>
    ${first?.rating && html`<p class="notice centred"><b class="prompt">${first.rating.name}</b><br />${t("parks-rating-band", { band: first.rating.band })}</p>`}
    ${table.state.solo && html`<${Lazy} from="history/compared.js" table=${table} />`}
    ${notes}
    ${results.some(({ seat, year_clash }) => year_clash && table.you?.seats.includes(seat)) && html`<button onClick=${() => open("correct")}>${t("parks-change-year")}</button>`}
    <${Ranking} results=${results} detail=${detail} open=${table.you?.seats.length === 1 ? table.you.seats : [first?.seat]}
      badges=${(result) => result.park_count !== null && html`<span class="badge">${t("parks-park-count", { count: result.park_count })}</span>`} />
    <${AfterGame} table=${table} />
    ${correcting && html`<${Lazy} from="parks/tally/form.js" part="TallyCorrection" table=${table} seat=${correcting} close=${() => correct(null)} />`}`;
}
