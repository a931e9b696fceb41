// What the table's frame needs of Trek 12.
import { html } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { AfterGame, Ranking, verdict } from "../table/results.js";
import { Icon } from "../ui/icon.js";
import { Dice, FiveResults } from "./dice.js";
import { PaperTotals } from "./paper.js";
import { LargeDice, Rolls, sheetOf } from "./play.js";
import { ExplainedSheet } from "./score.js";

export { Play } from "./play.js";

/** @typedef {import("../table/use-table.js").Table} Table */

const VERDICTS = { unchecked: "unchecked", accepted: "accepted with a fault", valid: "checked" };

/** @param {Table} table */
export const subtitle = ({ state }) => state.sheet.name + (state.expedition ? `, ${state.expedition.ascent} of 3` : "");

/** @param {Table} table */
export function seating({ view, state }) {
  const open = view.status !== "finished" && !(state.max && view.seats.length);
  return { open, paper: open && !state.max, watch: "Just the dice" };
}

/** @param {{score: object}} props one climber's result on one ascent */
export const Badges = ({ score }) => html`${score.summit && html`<span class="badge gold"><${Icon} name="flag" /> summit</span>`}
  ${" "}${score.verdict in VERDICTS && html`<span class="badge">${VERDICTS[score.verdict]}</span>`}`;

/** @param {{table: Table, score: object, name: string}} props */
export const Detail = ({ table, score, name }) =>
  score.drawing
    ? html`<${ExplainedSheet} sheet=${sheetOf(table, score.sheet)} drawing=${score.drawing} score=${score} label=${`${name}’s sheet`} />`
    : html`<p class="muted">${score.total === null ? "No sheet was entered." : "Added up on paper."}</p>`;

/** Paper players may still be writing the last roll, so its dice stay in view. @param {{table: Table}} props */
function LastRoll({ table }) {
  const { rolls, operations, max } = table.state;
  if (!rolls.length || max) return null;
  if (!table.own?.sheet) return html`<${LargeDice} table=${table} />`;
  return html`<section class="card">
    <div class="strip"><${Dice} dice=${rolls.at(-1)} /><b>The last roll</b></div>
    <${FiveResults} operations=${operations} />
  </section>`;
}

/** @param {{table: Table}} props */
export function Results({ table }) {
  const { results } = table.view;
  if (table.state.expedition) return html`<${Lazy} from="trek12/expedition.js" part="Results" table=${table} />`;
  const ranking = results.length > 0 && html`<h2 class="verdict">${verdict(results) || "No results yet"}</h2>
    <${Ranking} results=${results} open=${table.own?.sheet ? [table.seat] : []} badges=${(result) => html`<${Badges} score=${result} />`}
      detail=${(result) => html`<${Detail} table=${table} score=${result} name=${result.name} />`} />`;
  const dice = html`<${LastRoll} table=${table} />`;
  return html`${table.own?.sheet ? ranking : dice}
    <${PaperTotals} table=${table} />
    ${table.own?.sheet ? dice : ranking}
    <${Rolls} table=${table} />
    <${AfterGame} table=${table} />`;
}
