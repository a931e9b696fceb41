// An ascent under way: a sheet on the phone, or the dice alone for those on paper.
import { html } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Term } from "../rules/term.js";
import { Dice, EarlierRolls, FiveResults } from "./dice.js";
import { OnPhone } from "./on-phone.js";
import { FaultySheets } from "./paper.js";
import { useSpokenRolls } from "./rolling.js";
import { Sheet } from "./sheet.js";

loadWords("trek12/play");
loadWords("trek12/sheet");

/** @import {Table} from "../table/view.js" */

/** The table's own copy of a sheet; by default, the one being climbed. @param {Table} table @param {string} [id] */
export const sheetOf = (table, id = table.state.sheet.id) =>
  table.materials.sheets.find((/** @type {{id: string}} */ sheet) => sheet.id === id);

/** @param {string} part @param {Table} table */
export const ofExpedition = (part, table) =>
  table.state.expedition && html`<${Lazy} from="trek12/expedition.js" part=${part} table=${table} />`;

/** @param {Table} table */
export const countingCards = (table) => table.decision?.kind.startsWith("cards_at");

/** What must be seen to, on top of whichever screen is open. @param {Table} table */
export function notices(table) {
  const { state, view } = table;
  if (view.imported) return null;
  const rollsOver = state.rolls.length === state.sheet.size || view.results || state.expedition?.standings;
  return html`${state.corrected.length > 0 && html`<${Lazy} from="trek12/corrected.js" table=${table} />`}
    ${rollsOver && html`<${FaultySheets} table=${table} />`}`;
}

/** @param {Table} table */
function climbing(table) {
  if (table.state.expedition?.standings) return ofExpedition("BetweenAscents", table);
  if (table.own?.sheet) return html`<${OnPhone} table=${table} />`;
  return html`<${Lazy} from="trek12/on-paper.js" table=${table} />`;
}

/** @param {{table: Table}} props */
export function Play({ table }) {
  useSpokenRolls(table);
  return html`${notices(table)}${climbing(table)}`;
}

/** @param {{table: Table}} props */
export const Rolls = ({ table: { state } }) =>
  state.rolls.length > 1 &&
  html`<section class="card">
    <h2 class="label">${t("trek12-rolls-so-far")}</h2><${EarlierRolls} rolls=${state.rolls} />
  </section>`;

/** @param {{table: Table}} props */
export function LargeDice({ table: { state } }) {
  const [number, count] = [state.rolls.length, state.sheet.size];
  return html`<section class="card large-dice">
    <h2>${number ? t("trek12-roll-of", { number, count }) : t("trek12-rolls-to-come", { count })}</h2>
    <${Dice} dice=${state.rolls.at(-1)} roll=${number} size="large" />
    ${state.operations && html`<${FiveResults} operations=${state.operations} />`}
  </section>`;
}

/** @param {{table: Table}} props */
export function MaxSheet({ table }) {
  const { drawing, score, total_with_orphans: total } = table.state.max;
  return html`<section class="rival">
    <p class="running">
      <${Term} game="trek12" rule="max">${t("trek12-max-name")}<//>
      <span class="total" aria-label=${t("trek12-max-score")}>${signed(total)}</span>
    </p>
    <${Sheet} sheet=${sheetOf(table)} drawing=${drawing} score=${score} tight label=${t("trek12-max-sheet")} />
  </section>`;
}
