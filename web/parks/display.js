// PARKS on the table screen, and in a replay.
import { classes, html } from "../core/html.js";
import { loadStyle } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { Sign } from "./art.js";
import { Counts } from "./full/hand.js";
import { Piece, piecesOf } from "./piece.js";
import { lastTurn, waitingFor } from "./play.js";
import { SeasonCard } from "./season.js";
import { Tracker } from "./solo/rangers.js";
import { Brief, stride } from "./solo/reply.js";
import { undecided } from "./tally/outcome.js";
import { Trail } from "./trail.js";

export { parts, undecided } from "./tally/outcome.js";

loadStyle("parks/display.css");
loadWords("parks/display");
loadWords("parks/play");
loadWords("parks/table");

/** @typedef {import("./trail.js").Table} Table */

/** What the space bar does. Tiles and cards are named on a phone. @param {Table} table */
export function hostAction({ hostDecision: decision, move }) {
  return decision?.kind === "next_season" ? { label: decision.choices[0].label, press: () => move(decision, decision.choices[0].move) } : null;
}

/** @param {{table: Table, rows?: number, straight?: boolean}} props */
const Board = ({ table, ...layout }) => html`<${Trail} table=${table} trail=${table.state.trail} sites=${table.materials.sites} ...${layout}
  pieces=${table.state.season_card ? piecesOf(table.state) : []} arrow=${stride(table)} unfinished=${table.state.laying} />`;

/** @param {{table: Table}} props */
function Party({ table }) {
  const { players, turn, first_hiker, camera, tracker } = table.state;
  const sign = (name, label, kind) => html`<span role="img" aria-label=${label} class=${kind}><${Sign} name=${name} /></span>`;
  const line = ({ seat, campfire, tokens, score }) => html`<li key=${seat} class=${classes("card", seat === turn && "moving")}>
    <${Piece} table=${table} seat=${seat} /><b class="grow shortened">${table.name(seat)}</b>
    ${tokens && html`<span class="purse"><${Counts} tokens=${tokens} /></span>`}
    <span class="held">
      ${tokens && html`<b>${t("parks-point-count", { count: score })}</b>`}
      ${first_hiker === seat && sign("marker", t("parks-marker"))}${camera === seat && sign("camera", t("parks-camera"))}
      ${sign("campfire", campfire ? t("parks-campfire-lit") : t("parks-campfire-out"), campfire ? "lit" : "out")}
    </span>
  </li>`;
  return html`<ul class="gathered">${players.map(line)}${tracker && html`<li><${Tracker} tracker=${tracker} /></li>`}</ul>`;
}

/** @param {{table: Table}} props */
function Counting({ table }) {
  const { state, view } = table;
  const names = view.seats.map(({ seat, name }) => html`<li class=${state.tallied.includes(seat) ? null : "due"}><span>${name}</span></li>`);
  return html`<h2 class="centred">${undecided(table) ?? (view.status === "finished" ? t("parks-ended-unscored") : t("parks-counting-up"))}</h2><ul class="names counting">${names}</ul>`;
}

/** @param {{table: Table}} props */
export function Playing({ table }) {
  const { state, view } = table;
  if (state.phase !== "hiking" || view.status === "finished") return html`<${Counting} table=${table} />`;
  const told = [...new Set([view.latest[0], lastTurn(table)])].filter((line) => line && !(stride(table) && line === state.ranger_move.sentence));
  return html`<div class="overlook">
    <div class="season-heading">
      <h2>${state.turn && html`<${Piece} table=${table} seat=${state.turn} />`} ${state.event ? t("parks-event-row", { row: state.event.row }) : waitingFor(table)}</h2>
      <${SeasonCard} season=${state} />
    </div>
    <${Board} table=${table} rows=${2} />
    ${state.players && html`<div class="told">${told.length > 0 && html`<p class="news">${told.join(" ")}</p>`}${state.rangers && html`<${Brief} table=${table} lines=${state.ranger_news?.brief} />`}</div><${Party} table=${table} />`}
  </div>`;
}

/** One step of a replay. @param {{table: Table}} props */
export function Step({ table }) {
  const { state } = table;
  if (state.phase !== "hiking") return html`<h2 class="verdict">${t("parks-tallies-in", { done: state.tallied.length, count: state.order.length })}</h2>`;
  return html`<div class="parks-play"><${SeasonCard} season=${state} /><${Board} table=${table} straight />${state.players && html`<${Party} table=${table} />`}</div>`;
}
