// An ascent under way: a sheet on the phone, or the dice alone for those on paper.
import { html } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Term } from "../rules/term.js";
import { Invite } from "../table/lobby.js";
import { Dock } from "../ui/frame.js";
import { Dice, EarlierRolls, FiveResults } from "./dice.js";
import { OnPhone } from "./on-phone.js";
import { PaperTotals } from "./paper.js";
import { Roller, rollDecision, waitingFor } from "./rolling.js";
import { Sheet } from "./sheet.js";

loadWords("trek12/play");
loadWords("trek12/sheet");

/** @typedef {import("../table/use-table.js").Table} Table */

/** The table's own copy of a sheet; by default, the one being climbed. @param {Table} table @param {string} [id] */
export const sheetOf = (table, id = table.state.sheet.id) => table.materials.sheets.find((sheet) => sheet.id === id);

/** @param {string} part @param {Table} table */
export const ofExpedition = (part, table) => table.state.expedition && html`<${Lazy} from="trek12/expedition.js" part=${part} table=${table} />`;
/** @param {Table} table */
export const countingCards = (table) => table.decision?.kind.startsWith("cards_at");

/** @param {{table: Table}} props */
export function Play({ table }) {
  if (table.state.expedition?.standings) return ofExpedition("BetweenAscents", table);
  return html`<${table.own?.sheet ? OnPhone : OnPaper} table=${table} />`;
}

/** @param {{table: Table}} props */
export const Rolls = ({ table: { state } }) =>
  state.rolls.length > 1 && html`<section class="card"><h2 class="label">${t("trek12-rolls-so-far")}</h2><${EarlierRolls} rolls=${state.rolls} /></section>`;

/** @param {{table: Table}} props */
export const LargeDice = ({ table: { state } }) => html`<section class="card large-dice">
  <h2>${state.rolls.length ? t("trek12-roll-of", { number: state.rolls.length, count: state.sheet.size }) : t("trek12-rolls-to-come", { count: state.sheet.size })}</h2>
  <${Dice} dice=${state.rolls.at(-1)} roll=${state.rolls.length} size="large" />
  ${state.operations && html`<${FiveResults} operations=${state.operations} />`}
</section>`;

/** @param {{table: Table}} props */
function OnPaper({ table }) {
  const { state } = table;
  const rolledOut = state.rolls.length === state.sheet.size;
  const prompt = waitingFor(table);
  return html`${!state.rolls.length && table.host ? html`<${Invite} table=${table} />` : html`<${LargeDice} table=${table} />`}
    ${rolledOut && html`<${PaperTotals} table=${table} />`} ${ofExpedition("Progress", table)} <${Rolls} table=${table} />
    ${countingCards(table)
      ? html`<${Dock} prompt=${table.decision.prompt}>${ofExpedition("CardCount", table)}<${Roller} table=${table} /><//>`
      : (prompt || rollDecision(table)) && html`<${Dock} prompt=${prompt}><${Roller} table=${table} /><//>`}`;
}

/** @param {{table: Table}} props */
export const MaxSheet = ({ table }) => html`<section class="rival">
  <p class="running">
    <${Term} game="trek12" rule="max">${t("trek12-max-name")}<//>
    <span class="total" aria-label=${t("trek12-max-score")}>${signed(table.state.max.score.total)}</span>
  </p>
  <${Sheet} sheet=${sheetOf(table)} ...${table.state.max} tight label=${t("trek12-max-sheet")} />
</section>`;
