// From one Season to the next, a screen for each thing to do to the cardboard. The server is already past them all.
import { html, range, useEffect, useRef } from "../../core/html.js";
import { useRemembered } from "../../core/memory.js";
import { useSpoken } from "../../core/speech.js";
import { listed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { IconButton } from "../../ui/frame.js";
import { shieldLastTap } from "../../ui/shield.js";
import { Scene } from "../art.js";
import { Piece, piecesOf } from "../piece.js";
import { SeasonCard } from "../season.js";
import { Stage } from "../stage.js";
import { Trail } from "../trail.js";
import { AtHand, Brief, inTurn, rangersOpen, stride } from "./reply.js";

loadWords("parks/solo");

/** @import {ComponentChildren} from "preact" */
/** @import {ClosedSeason, RangerMove, Table} from "../hiking-types.js" */
/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string[]} lines what the phone says
 * @property {ComponentChildren} body
 * @property {ComponentChildren} [news] for the dock
 * @property {RangerMove | null} [move]
 */

/** @param {Table} table */
const lastTurn = (table) =>
  table.state.last_turn &&
  html`<p class="news"><${Piece} table=${table} seat=${table.state.last_turn.seat} />${table.state.last_turn.line}</p>`;

/** The old trail, as the Season ended on it. @param {Table} table @param {ClosedSeason} closed @returns {Step} */
function lastMove(table, { season, trail, rangers, ranger_move: move, brief }) {
  const end = trail.length + 1;
  const players = table.state.players?.map(({ seat }) => ({ seat, hikers: [end, end] }));
  return {
    title: t("parks-step-last", { season }),
    lines: brief,
    body: html`<${Trail} straight table=${table} trail=${trail} sites=${table.materials.sites}
      pieces=${piecesOf({ players, rangers })} arrow=${move} />`,
    news: html`${!move && lastTurn(table)}<${Brief} table=${table} lines=${brief} />`,
    move,
  };
}

/** @param {Table} table @param {ClosedSeason} closed @returns {Step} */
function clearingUp(table, closed) {
  const { season_change: chores, season_card: laid } = table.state;
  // The last chore is to lay the trail, which has its own step once the app knows the tiles.
  const lines = laid ? chores.slice(0, -1) : chores;
  return {
    title: t("parks-step-clear"),
    lines,
    body: html`<div class="clearing">
      <${Scene} site="end" />
      ${!closed.brief.length && lastTurn(table)}
      <ol>${lines.map((line) => html`<li>${line}</li>`)}</ol>
    </div>`,
  };
}

/** The new trail as it is dealt, before the Rangers' opening move. @param {Table} table @returns {Step} */
function newTrail(table) {
  const { state, materials } = table;
  const move = stride(table);
  const trail = state.trail.map((tile, at) =>
    at + 1 === move?.to ? { ...tile, weather: move.weather } : tile,
  );
  const lay = state.season_change.slice(-1);
  const names = trail.map(({ site }) => materials.sites[site].name);
  return {
    title: t("parks-step-trail", { season: state.season }),
    lines: [...lay, listed(names, Infinity), state.season_name, state.season_effect],
    body: html`<${Trail} straight table=${table} trail=${trail} sites=${materials.sites}
      pieces=${piecesOf({ players: state.players, rangers: [0, 0] })} />`,
    news: html`<p class="news">${lay}</p><${SeasonCard} season=${state} />`,
  };
}

/** @param {Table} table @param {ClosedSeason} closed */
function stepsOf({ state }, closed) {
  // After the last Season only a Ranger's move needs a screen. The tally says the rest.
  if (state.phase !== "hiking") return closed.ranger_move ? [lastMove] : [];
  return [...(closed.brief.length ? [lastMove] : []), clearingUp, newTrail];
}

/** @param {{table: Table, step: Step, order: number, index: number, count: number, show: (index: number) => void}} props */
function StepScreen({ table, step, order, index, count, show }) {
  useSpoken(table.code, order, step.lines);
  const dock = html`${step.news}
    <div class="row onward">
      ${index > 0 && html`<${IconButton} icon="back" label=${t("parks-step-before")} onClick=${() => show(index - 1)} />`}
      <button key=${index} class="primary" data-next onClick=${() => show(index + 1)}>${t("parks-step-done")}</button>
      <${AtHand} move=${step.move} lines=${step.lines} />
    </div>`;
  return html`<${Stage} moment=${order} dock=${dock} due>
    <header class="step">
      <h2 aria-live="polite">${step.title}</h2>
      ${
        count > 1 &&
        html`<span class="paces" role="img" aria-label=${t("parks-step-of", { step: index + 1, count })}>
          ${range(0, count - 1).map((each) => html`<i class=${each <= index ? "made" : null} />`)}
        </span>`
      }
    </header>
    ${step.body}
  <//>`;
}

/** Draws its children once the player has been through the steps. @param {{table: Table, children: ComponentChildren}} props */
export function SeasonSteps({ table, children }) {
  const { state } = table;
  const [reached, reach] = useRemembered(`draft:${table.code}:season`, { entry: 0, index: 0 });
  const typing = useRef(false);
  // The frame keeps a keyboard's place only when the table changes, and a step does not change it.
  useEffect(() => {
    const next = /** @type {HTMLElement | null} */ (document.querySelector("main [data-next]"));
    if (typing.current) next?.focus();
    typing.current = false;
  }, [reached.entry, reached.index]);
  const closed = state.closed_season;
  if (!closed || !table.seat) return children;
  const steps = stepsOf(table, closed);
  const index = reached.entry === closed.entry ? reached.index : 0;
  // Players who shuffle must first say what they drew.
  if (!steps[index] || (steps[index] === newTrail && !state.season_card)) return children;
  /** @param {number} wanted */
  const show = (wanted) => {
    shieldLastTap();
    typing.current = Boolean(document.querySelector(":focus-visible"));
    reach({ entry: closed.entry, index: wanted });
  };
  const count = steps.length + Number(Boolean(state.phase === "hiking" && rangersOpen(state)));
  return html`<${StepScreen} table=${table} step=${steps[index](table, closed)} order=${inTurn(closed.entry, index)}
    index=${index} count=${count} show=${show} />`;
}
