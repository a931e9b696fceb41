// The dice alone, large enough for a room, for those who climb on paper.
import { classes, html } from "../core/html.js";
import { loadStyle } from "../core/router.js";
import { Invite } from "../table/lobby.js";
import { Dock } from "../ui/frame.js";
import { SpeechButton } from "../ui/speech-switch.js";
import { isScoring, PaperTotals, ScoreButton } from "./paper.js";
import { countingCards, LargeDice, ofExpedition, Rolls } from "./play.js";
import { rivalSoFar } from "./rival/lazily.js";
import { Roller, rollDecision, spokenRoll, waitingFor } from "./rolling.js";
import { diceCode } from "./same-dice/lazily.js";

loadStyle("trek12/on-paper.css");

/** @import {Table} from "../table/view.js" */

/** @param {{table: Table}} props */
export const Stage = ({
  table,
}) => html`<div class=${classes("dice-stage", !table.state.operations && "bare")}>
  <${LargeDice} table=${table} /><${SpeechButton} lines=${spokenRoll(table)} />
</div>`;

/** @param {{table: Table}} props */
export default function OnPaper({ table }) {
  const { state, decision } = table;
  const rolledOut = state.rolls.length === state.sheet.size;
  const counting = countingCards(table);
  const scoring = rolledOut && !counting && isScoring(table);
  const prompt = counting ? decision?.prompt : waitingFor(table);
  return html`${!state.rolls.length && table.host ? html`<${Invite} table=${table} />` : html`<${Stage} table=${table} />`}
    ${rolledOut && html`<${PaperTotals} table=${table} docked=${scoring} />`}
    ${ofExpedition("Progress", table)}
    ${rivalSoFar(table)}
    <${Rolls} table=${table} />
    ${diceCode(table)}
    ${
      (prompt || scoring || rollDecision(table)) &&
      html`<${Dock} prompt=${prompt}>
        ${counting && ofExpedition("CardCount", table)}
        ${scoring ? html`<${ScoreButton} table=${table} />` : html`<${Roller} table=${table} />`}
      <//>`
    }`;
}
