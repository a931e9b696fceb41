// A Season under way, at any level of tracking. What only solo or full tracking needs is fetched for them alone.
import { html, useEffect } from "../core/html.js";
import { Unloaded, useModule } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { Dock } from "../ui/frame.js";
import { Choices } from "./choices.js";
import { useHike } from "./hiking.js";
import { Players } from "./players.js";
import { Chores, Rule, SeasonCard } from "./season.js";
import { Piece, piecesOf, Trail } from "./trail.js";

loadWords("parks/play");
loadWords("parks/table");
loadWords("parks/trail");

/** @typedef {import("./trail.js").Table} Table */

/** Whose turn it is, or what the table is waiting for. @param {Table} table */
export function waitingFor({ state, name }) {
  if (!state.season_card) return t("parks-host-laying");
  if (!state.players) return t("parks-season-of", { season: state.season });
  return state.turn ? t("parks-turn-of", { name: name(state.turn) }) : t("parks-naming-canteens");
}

/** The line of what to take and return, until another turn is under way. @param {Table} table */
export function lastTurn({ state, view }) {
  const line = state.last_turn?.line;
  return (state.step === "hike" || view.latest.includes(line)) && line;
}

/** @param {{table: Table, open: (panel: string) => void}} props */
export function Play({ table, open }) {
  const { state } = table;
  const [needsSolo, needsFull] = [Boolean(state.rangers), state.tracking === "full"];
  const solo = useModule(needsSolo ? "parks/solo/rangers.js" : null);
  const full = useModule(needsFull ? "parks/full/hand.js" : null);
  const hike = useHike(table);
  const decision = table.decision ?? table.hostDecision;
  const picking = full && full.namesCard(decision);
  useEffect(() => void scrollTo(0, 0), [state.season, picking, decision?.kind === "hike" && decision.id]);
  if (solo === false || full === false) return html`<${Unloaded} />`;
  if ((needsSolo && !solo) || (needsFull && !full)) return null;

  const laid = table.sent(decision)?.type === "lay_site" ? [table.sent(decision)] : [];
  const board = {
    ...{ table, trail: [...state.trail, ...laid], sites: table.materials.sites, arrow: solo?.stride(table) },
    ...{ pieces: state.season_card ? piecesOf(state) : [], unfinished: state.laying },
    ...hike?.board,
  };
  const [line, after, changing] = [lastTurn(table), solo?.afterEvent(table), state.players && state.season_change.length > 0];
  // In the order in which they are done: the Rangers may start a Season only once it is laid out.
  const news = html`${line && html`<p class="news"><${Piece} table=${table} seat=${state.last_turn.seat} /><span>${changing && `${t("parks-last-season")} · `}${line}</span></p>`}
    ${solo && html`<${solo.Reply} table=${table} during=${(season) => season < state.season} />`}
    ${changing && html`<${Chores} title=${t("parks-season-over", { season: state.season - 1 })} steps=${state.season_change} />`}
    ${solo && html`<${solo.Reply} table=${table} during=${(season) => season === state.season} />`}
    ${after && html`<p class="news reply"><${Piece} table=${table} seat=${null} /><span>${after}</span></p>`}`;
  const seat = decision ? decision.seat : state.turn;
  const named = decision?.seat && !state.solo ? `${table.name(seat)} · ` : "";
  const prompt = html`${seat && html`<${Piece} table=${table} seat=${seat} />`} ${changing && state.season_card && `${t("parks-new-season")} `}${decision ? named + decision.prompt : waitingFor(table)}`;
  const event = decision?.kind === "event";
  return html`<div class="parks-play">
      ${picking
        ? html`${news}<${full.Picker} key=${decision.kind + seat} table=${table} decision=${decision} />`
        : html`<${SeasonCard} season=${state} /><${event ? solo.EventTrail : Trail} ...${board} />${news}`}
      <${Chores} title=${t("parks-setting-up")} steps=${state.first_game} open=${!state.players} />
      ${!state.players && state.season_card && html`<${Chores} title=${t("parks-season-end")} steps=${state.season_end} />`}
      ${solo && html`<${solo.Piles} table=${table} />`}
      ${state.players && html`<${full?.Hands ?? Players} table=${table} />`}
      <p class="legend">
        <span class="label">${t("parks-legend")}</span>
        ${state.trail.map(({ site }) => html`<${Rule} key=${site} rule=${`site-${site}`}>${board.sites[site].name}<//>`)}
        <${Rule} rule="trail-end">${t("parks-trail-end")}<//><${Rule} rule="weather">${t("parks-weather")}<//>
      </p>
    </div>
    <div class=${decision ? "parks-dock due" : "parks-dock"}>
      ${event
        ? html`<${solo.EventDock} table=${table} open=${open} />`
        : html`<${Dock} prompt=${prompt}>
            ${full && html`<${full.Purse} table=${table} />`}
            ${hike ? hike.controls : decision && html`<${Choices} key=${decision.id} table=${table} decision=${decision} choices=${picking ? full.besideCards(decision) : undefined} />`}
          <//>`}
    </div>`;
}
