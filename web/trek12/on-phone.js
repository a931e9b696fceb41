// An ascent on the phone's own sheet: the roll, the mountain, and the dock that answers.
import { classes, html } from "../core/html.js";
import { useUnchanged } from "../core/unchanged.js";
import { listed, signed } from "../core/wording.js";
import { loadWords, rich, t } from "../core/words.js";
import { Term } from "../rules/term.js";
import { Parts } from "../table/results.js";
import { Dock } from "../ui/frame.js";
import { HintButton } from "./coach/hint-button.js";
import { Dice } from "./dice.js";
import { PaperTotals } from "./paper.js";
import { countingCards, MaxSheet, ofExpedition, Rolls, sheetOf } from "./play.js";
import { rivalSoFar } from "./rival/lazily.js";
import { Roller, rollDecision, waitingFor } from "./rolling.js";
import { diceCode } from "./same-dice/lazily.js";
import { scoreParts } from "./score.js";
import { LinkChoices, Sheet } from "./sheet.js";
import { Operations, useWriting } from "./writing.js";

loadWords("trek12/play");
loadWords("trek12/sheet");

/** @import {Decision, Table} from "../table/view.js" */
/** @import {OwnSheet} from "./writing.js" */

/** The score so far, and how much of the way to the summit that is. @param {{total: number, summit: number}} props */
function Running({ total, summit }) {
  const reached = total >= summit;
  const width = reached ? "100%" : `${(100 * Math.max(0, total)) / (summit || 1)}%`;
  return html`<p class="running">
    <span class="total" aria-label=${t("trek12-score-so-far")}>${signed(total)}</span>
    <span class=${classes("to-summit", reached && "reached")} role="img"
      aria-label=${reached ? t("trek12-summit-reached") : t("trek12-short-of-summit", { points: summit - total })}>
      <i style=${{ width }} />
    </span>
    <small class="muted">${t("trek12-summit-at", { summit })}</small>
  </p>`;
}

/** @param {{own: OwnSheet}} props */
function Orphans({ own: { score, drawing } }) {
  const numbers = score.orphans.map((circle) => drawing.numbers[circle - 1] ?? 0);
  return useUnchanged(() => {
    if (!numbers.length) return null;
    const count = t("trek12-orphan-count", { count: numbers.length });
    return html`<p class="orphans">${rich(
      "trek12-orphans-so-far",
      { orphans: html`<${Term} game="trek12" rule="frowns">${count}<//>` },
      {
        numbers: listed(
          numbers.map((number) => t("trek12-orphan-number", { number })),
          Infinity,
        ),
      },
    )}</p>`;
  }, numbers);
}

/** @param {{score: OwnSheet["score"]}} props */
const ScoreSoFar = ({ score }) =>
  useUnchanged(
    () => html`<section class="card">
      <h2 class="label">${t("trek12-score-so-far")}</h2><${Parts} parts=${scoreParts(score)} />
    </section>`,
    [score],
  );

/** Solo starts with no set-up screen, so the way to it is here until the first roll. @param {{table: Table}} props */
function OtherOpponents({ table: { state, view, host } }) {
  const unbegun = !state.rolls.length && !state.expedition && !state.options.dice_code;
  if (!unbegun || !host || view.seats.length > 1) return null;
  const href = `/new/trek12?me=${state.max ? "max" : "alone"}`;
  return html`<a class="button plain" href=${href}>${t("trek12-other-opponents")}</a>`;
}

/** @param {Table} table @param {Decision} decision */
function maxLinks(table, decision) {
  const [turn] = table.own.sheet.turns.slice(-1);
  return html`<${LinkChoices} sheet=${sheetOf(table)} drawing=${table.state.max.drawing} circle=${turn.circle}
    value=${turn.operations.higher} choices=${decision.choices.map((choice) => choice.move.links)}
    onPick=${(/** @type {number[]} */ links) => table.move(decision, { type: "link_max", links })} />`;
}

/** The dock's prompt and controls. @param {Table} table @param {ReturnType<typeof useWriting>} writing */
function nextAction(table, writing) {
  const { decision, state } = table;
  const own = table.own.sheet;
  if (countingCards(table)) return [decision?.prompt, ofExpedition("CardCount", table)];
  if (decision?.kind === "link_max") return [decision.prompt, maxLinks(table, decision)];
  if (writing.controls) return [writing.prompt, writing.controls];
  const idle = !table.sent(decision);
  const operations = state.operations && (own.roll?.operations ?? state.operations);
  return [
    idle && (waitingFor(table) || (!rollDecision(table) && t("trek12-waiting-for-roll"))),
    html`<${Operations} own=${own} operations=${operations} />
      ${idle && html`<${Roller} table=${table} />`}`,
  ];
}

/** @param {{table: Table}} props */
export function OnPhone({ table }) {
  const { state } = table;
  const [own, sheet, name] = [table.own.sheet, sheetOf(table), table.name(table.own.seat)];
  const writing = useWriting(table, sheet);
  const [prompt, controls] = nextAction(table, writing);
  const number = own.roll?.number ?? state.rolls.length;
  const behind = state.rolls.length - number;
  const dice = own.roll?.dice ?? state.rolls.at(-1);
  const strip = useUnchanged(
    () => html`<section class="strip climb">
      <${Dice} dice=${dice} roll=${number} />
      <p class="grow">
        <b>${number ? t("trek12-roll-of", { number, count: state.sheet.size }) : t("trek12-ready")}</b>
        <small class="muted">${behind > 0 ? t("trek12-rolls-behind", { count: behind }) : name}</small>
      </p>
      <${Running} total=${own.score.total} summit=${sheet.summit} />
    </section>`,
    [dice, number, behind, name, own.score.total, sheet.id],
  );
  const rolls = useUnchanged(() => html`<${Rolls} table=${table} />`, [state.rolls]);
  const early = Boolean(writing.controls) && rollDecision(table) && !state.max;
  return html`${strip}
    <${Sheet} sheet=${sheet} score=${own.score} label=${t("trek12-sheet-of", { name })} beside ...${writing.sheet} />
    <${HintButton} table=${table} />
    <${Orphans} own=${own} />
    ${state.max && html`<${MaxSheet} table=${table} />`}
    ${rivalSoFar(table)}
    <${OtherOpponents} table=${table} />
    ${state.rolls.length === state.sheet.size && !own.roll && html`<${PaperTotals} table=${table} />`}
    ${ofExpedition("Progress", table)}
    ${own.turns.length > 1 && html`<${ScoreSoFar} score=${own.score} />`}
    ${writing.controls && state.awaited > 1 && html`<p class="muted centred">${waitingFor(table)}</p>`}
    ${rolls}
    ${diceCode(table)}
    ${
      early &&
      html`<details>
      <summary class="muted">${t("trek12-roll-early")}</summary>
      <div class="stack"><${Roller} table=${table} /></div>
    </details>`
    }
    <${Dock} prompt=${prompt}>${controls}<//>`;
}
