// The Rangers' reply: short lines to glance at or to hear, with the reason one tap away.
import { classes, html, useState } from "../../core/html.js";
import { Lazy, loadStyle } from "../../core/router.js";
import { useSpoken } from "../../core/speech.js";
import { loadWords, t } from "../../core/words.js";
import { SpeechButton } from "../../ui/speech-switch.js";
import { Piece } from "../piece.js";

loadStyle("parks/solo/style.css");
loadWords("parks/solo");

/** @import {RangerMove, State, Table} from "../hiking-types.js" */

const REPLY = 3; // after a new Season's three steps, which may come of the same entry

/** Where a thing to be said stands among all that a game says. @param {number} entry @param {number} step */
export const inTurn = (entry, step) => entry * (REPLY + 1) + step;

/** The Rangers' move, until the player answers again. @param {Table} table */
export const stride = ({ state }) => (state.ranger_news?.moved ? state.ranger_move : null);

/** Whether this Season begins with the Rangers, and has not got past that. @param {State} state */
export const rangersOpen = (state) =>
  state.season > 1 && state.season_untouched && state.first_hiker === null && state.options.rangers_start;

/** @param {{table: Table, lines?: string[], done?: boolean}} props `done` once the player has moved on */
export const Brief = ({
  table,
  lines = [],
  done,
}) => html`<div class=${classes("brief", done && "muted")} role="status">
  ${lines.length > 0 && html`<${Piece} table=${table} seat=${null} /><p>${lines.map((line) => html`<span>${line} </span>`)}</p>`}
</div>`;

/** @param {{table: Table}} props */
export function Reply({ table }) {
  const { state } = table;
  const news = state.ranger_news;
  useSpoken(table.code, news ? inTurn(news.entry, REPLY) : null, news?.brief ?? []);
  return html`${rangersOpen(state) && state.season_card && html`<p class="news">${t("parks-rangers-open")}</p>`}
    <${Brief} table=${table} lines=${news?.brief} done=${Boolean(table.sent(table.decision))} />`;
}

/** "Why?" for the move on show, and the switch for speech. @param {{move?: RangerMove | null, lines?: string[]}} props */
export function AtHand({ move, lines }) {
  const [asking, setAsking] = useState(false);
  return html`<div class="row at-hand">
    ${move && html`<button class="why" aria-haspopup="dialog" onClick=${() => setAsking(true)}>${t("parks-why")}</button>`}
    <${SpeechButton} lines=${lines} />
    ${
      asking &&
      move &&
      html`<${Lazy} from="rules/screen.js" part="RulePanel" game="parks" rule="rangers" close=${() => setAsking(false)}>
        <div class="notice reason"><b>${move.why}</b>${move.steps.map((step) => html`<p>${step}</p>`)}</div>
      <//>`
    }
  </div>`;
}
