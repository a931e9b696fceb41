// An ascent under way: a sheet on the phone, or the dice alone for those on paper.
import { html } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { listed, signed } from "../core/wording.js";
import { loadWords, rich, t } from "../core/words.js";
import { Term } from "../rules/term.js";
import { Invite } from "../table/lobby.js";
import { Parts } from "../table/results.js";
import { Dock } from "../ui/frame.js";
import { Dice, EarlierRolls, FiveResults } from "./dice.js";
import { PaperTotals } from "./paper.js";
import { Roller, rollDecision, waitingFor } from "./rolling.js";
import { scoreParts } from "./score.js";
import { LinkChoices, Sheet } from "./sheet.js";
import { Operations, useWriting } from "./writing.js";

loadWords("trek12/play");
loadWords("trek12/sheet");

/** @typedef {import("../table/use-table.js").Table} Table */

/** The table's own copy of a sheet; by default, the one being climbed. @param {Table} table @param {string} [id] */
export const sheetOf = (table, id = table.state.sheet.id) => table.materials.sheets.find((sheet) => sheet.id === id);

/** @param {string} part @param {Table} table */
const ofExpedition = (part, table) => table.state.expedition && html`<${Lazy} from="trek12/expedition.js" part=${part} table=${table} />`;
/** @param {Table} table */
const countingCards = (table) => table.decision?.kind.startsWith("cards_at");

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
function OnPhone({ table }) {
  const { state, decision } = table;
  const [own, sheet] = [table.own.sheet, sheetOf(table)];
  const writing = useWriting(table, sheet);
  const number = own.roll?.number ?? state.rolls.length;
  const behind = state.rolls.length - number;
  const { orphans } = own.score;

  let [prompt, controls] = [writing.prompt, writing.controls];
  if (countingCards(table)) [prompt, controls] = [decision.prompt, ofExpedition("CardCount", table)];
  else if (decision?.kind === "link_max") [prompt, controls] = [decision.prompt, html`<${MaxLinks} table=${table} />`];
  else if (!controls) {
    prompt = !table.sent(decision) && (waitingFor(table) || (!rollDecision(table) && t("trek12-waiting-for-roll")));
    controls = html`<${Operations} own=${own} operations=${own.roll?.operations ?? state.operations} />${!table.sent(decision) && html`<${Roller} table=${table} />`}`;
  }
  return html`<section class="strip">
      <${Dice} dice=${own.roll?.dice ?? state.rolls.at(-1)} roll=${number} />
      <p class="grow">
        <b>${number ? t("trek12-roll-of", { number, count: state.sheet.size }) : t("trek12-ready")}</b>
        <small class="muted">${behind > 0 ? t("trek12-rolls-behind", { count: behind }) : table.name(table.seat)}</small>
      </p>
      <p class="running"><span class="total" aria-label=${t("trek12-score-so-far")}>${signed(own.score.total)}</span><small class="muted">${t("trek12-summit-at", { summit: sheet.summit })}</small></p>
    </section>
    <${Sheet} sheet=${sheet} score=${own.score} label=${t("trek12-sheet-of", { name: table.name(table.seat) })} ...${writing.sheet} />
    ${orphans.length > 0 &&
    html`<p class="orphans">${rich(
      "trek12-orphans-so-far",
      { orphans: html`<${Term} game="trek12" rule="frowns">${t("trek12-orphan-count", { count: orphans.length })}<//>` },
      { numbers: listed(orphans.map((circle) => t("trek12-orphan-number", { number: own.drawing.numbers[circle - 1] })), Infinity) },
    )}</p>`}
    ${state.max && html`<${MaxSheet} table=${table} />`}
    ${state.rolls.length === state.sheet.size && !own.roll && html`<${PaperTotals} table=${table} />`}
    ${ofExpedition("Progress", table)}
    ${own.turns.length > 1 && html`<section class="card"><h2 class="label">${t("trek12-score-so-far")}</h2><${Parts} parts=${scoreParts(own.score)} /></section>`}
    ${writing.controls && state.waiting.length > 1 && html`<p class="muted centred">${waitingFor(table)}</p>`}
    <${Rolls} table=${table} />
    ${writing.controls && rollDecision(table) && !state.max && html`<details><summary class="muted">${t("trek12-roll-early")}</summary><div class="stack"><${Roller} table=${table} /></div></details>`}
    <${Dock} prompt=${prompt}>${controls}<//>`;
}

/** @param {{table: Table}} props */
export const MaxSheet = ({ table }) => html`<section class="rival">
  <p class="running">
    <${Term} game="trek12" rule="max">${t("trek12-max-name")}<//>
    <span class="total" aria-label=${t("trek12-max-score")}>${signed(table.state.max.score.total)}</span>
  </p>
  <${Sheet} sheet=${sheetOf(table)} ...${table.state.max} label=${t("trek12-max-sheet")} />
</section>`;

/** @param {{table: Table}} props */
function MaxLinks({ table }) {
  const { decision, state, own } = table;
  const turn = own.sheet.turns.at(-1);
  return html`<${LinkChoices} sheet=${sheetOf(table)} drawing=${state.max.drawing} circle=${turn.circle} value=${turn.operations.higher}
    choices=${decision.choices.map((choice) => choice.move.links)} onPick=${(links) => table.move(decision, { type: "link_max", links })} />`;
}
