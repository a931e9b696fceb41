// A Season under way, at any level of tracking. What only solo or full tracking needs is fetched for them alone.
import { html } from "../core/html.js";
import { Unloaded, useModule } from "../core/router.js";
import { useUnchanged } from "../core/unchanged.js";
import { loadWords, t } from "../core/words.js";
import { Choices } from "./choices.js";
import { useHike } from "./hiking.js";
import { useOwnColour } from "./own-colour.js";
import { Piece, piecesOf } from "./piece.js";
import { Players } from "./players.js";
import { Chores, Rule } from "./season.js";
import { Stage } from "./stage.js";
import { Trail } from "./trail.js";

loadWords("parks/play");
loadWords("parks/table");
loadWords("parks/trail");

/** @import {Table} from "./hiking-types.js" */
/** @typedef {typeof import("./solo/play.js")} Solo */
/** @typedef {typeof import("./full/hand.js")} Full */
/** @typedef {{table: Table, open: (panel: string) => void}} Props */

/** Whose turn it is, or what the table is waiting for. @param {Table} table */
export function waitingFor({ state, name }) {
  if (!state.season_card) return t("parks-host-laying");
  if (!state.players) return t("parks-season-of", { season: state.season });
  return state.turn ? t("parks-turn-of", { name: name(state.turn) }) : t("parks-naming-canteens");
}

/** The line of what to take and return, until another turn is under way. @param {Table} table */
export function lastTurn({ state, view }) {
  const line = state.last_turn?.line;
  return line && (state.step === "hike" || view.latest.includes(line)) && line;
}

/** @param {{table: Table}} props */
function LastTurn({ table }) {
  const { state } = table;
  const [line, earlier] = [lastTurn(table), state.season_change.length > 0];
  // In solo, the new Season's steps have shown it.
  if (!line || (earlier && state.solo)) return null;
  return html`<p class="news"><${Piece} table=${table} seat=${state.last_turn?.seat} />
    <span>${earlier && `${t("parks-last-season")} · `}${line}</span></p>`;
}

/** All that is not needed for the next tap. @param {{table: Table, solo?: Solo, full?: Full}} props */
function Aside({ table, solo, full }) {
  const { state, materials } = table;
  const tracked = Boolean(state.players);
  const over = t("parks-season-over", { season: state.season - 1 });
  const piles = useUnchanged(
    () => solo && html`<${solo.Piles} table=${table} />`,
    [state.tracker, state.piles, state.trail_end, state.first_hiker, state.camera],
  );
  const sites = state.trail.map(({ site }) => [site, materials.sites[site].name]);
  const legend = useUnchanged(
    () => html`<p class="legend">
      <span class="label">${t("parks-legend")}</span>
      ${sites.map(([site, name]) => html`<${Rule} key=${site} rule=${`site-${site}`}>${name}<//>`)}
      <${Rule} rule="trail-end">${t("parks-trail-end")}<//><${Rule} rule="weather">${t("parks-weather")}<//>
    </p>`,
    sites,
  );
  return html`${tracked && !solo && html`<${Chores} title=${over} steps=${state.season_change} />`}
    ${piles}
    <${Chores} title=${t("parks-setting-up")} steps=${state.first_game} open=${!tracked} />
    ${!tracked && state.season_card && html`<${Chores} title=${t("parks-season-end")} steps=${state.season_end} />`}
    ${tracked && html`<${full?.Hands ?? Players} table=${table} />`}
    ${legend}`;
}

/** @param {{table: Table, asking?: string}} props `asking` is a question of the page's own */
function Prompt({ table, asking }) {
  const { state } = table;
  const decision = table.decision ?? table.hostDecision;
  const seat = decision ? decision.seat : state.turn;
  const named = decision?.seat && !state.solo ? `${table.name(seat ?? null)} · ` : "";
  const fresh = state.players && !state.solo && state.season_card && state.season_change.length > 0;
  return html`<p class="prompt">${seat && html`<${Piece} table=${table} seat=${seat} />`} ${
    fresh && `${t("parks-new-season")} `
  }${decision ? named + (asking ?? decision.prompt) : waitingFor(table)}</p>`;
}

/** @param {Props & {solo?: Solo, full?: Full}} props */
function Turn({ table, open, solo, full }) {
  const { state } = table;
  const hike = useHike(table);
  const decision = table.decision ?? table.hostDecision;
  const picking = decision && full?.namesCard(decision);
  const moment = [
    state.season,
    picking,
    decision?.kind === "hike" && decision.id,
    state.ranger_news?.entry,
  ].join();

  const sent = table.sent(decision);
  const board = {
    table,
    trail: sent?.type === "lay_site" ? [...state.trail, sent] : state.trail,
    sites: table.materials.sites,
    pieces: state.season_card ? piecesOf(state) : [],
    arrow: solo?.stride(table),
    unfinished: state.laying,
    ...hike?.board,
  };
  const event = decision?.kind === "event" && solo;
  const news = html`<${LastTurn} table=${table} />${solo && html`<${solo.Reply} table=${table} />`}`;
  const choices =
    decision &&
    html`<${Choices} key=${decision.id} table=${table} decision=${decision}
      choices=${picking ? full?.besideCards(decision) : undefined} />`;
  const dock = html`${!picking && news}${full && html`<${full.Purse} table=${table} />`}
    ${event ? html`<${event.EventPrompt} table=${table} />` : html`<${Prompt} table=${table} asking=${hike?.prompt} />`}
    ${solo && html`<${solo.AtHand} move=${solo.stride(table)} lines=${state.ranger_news?.brief} />`}
    ${event ? html`<${event.EventChoices} table=${table} open=${open} />` : hike ? hike.controls : choices}`;
  return html`<${Stage} moment=${moment} season=${!picking && state} dock=${dock} due=${Boolean(decision)}
    aside=${html`<${Aside} table=${table} solo=${solo} full=${full} />`}>
    ${
      picking
        ? html`${news}<${full?.Picker} key=${decision.kind + decision.seat} table=${table} decision=${decision} />`
        : html`<${event ? event.EventTrail : Trail} straight ...${board} />`
    }
  <//>`;
}

/** @param {Props} props */
export function Play({ table, open }) {
  const [needsSolo, needsFull] = [Boolean(table.state.rangers), table.state.tracking === "full"];
  const solo = useModule(needsSolo ? "parks/solo/play.js" : null);
  const full = useModule(needsFull ? "parks/full/hand.js" : null);
  useOwnColour(table);
  if (solo === false || full === false) return html`<${Unloaded} />`;
  if ((needsSolo && !solo) || (needsFull && !full)) return null;
  const turn = html`<${Turn} table=${table} open=${open} solo=${solo} full=${full} />`;
  return solo ? html`<${solo.SeasonSteps} table=${table}>${turn}<//>` : turn;
}
