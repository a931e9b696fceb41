// Solo: the Rangers' reply, their Tracker, the three Gear piles, and events.
import { html, range } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { loadWords, rich, t } from "../../core/words.js";
import { Dock } from "../../ui/frame.js";
import { Pictured } from "../art.js";
import { Choices } from "../choices.js";
import { MovablePieces } from "../moving.js";
import { Rule } from "../season.js";
import { inWords, Token, Tokens } from "../symbols.js";
import { Piece, SLOTS } from "../trail.js";

loadStyle("parks/solo/style.css");
loadWords("parks/play");
loadWords("parks/solo");

/** @typedef {import("../trail.js").Table} Table */

/** The Rangers' last move, until the player's own turn is under way. @param {Table} table */
function reply({ state, view }) {
  const move = state.ranger_move;
  const standing = move?.season === state.season && state.step === (move?.event ? "event" : "hike");
  return standing || view.latest.includes(move?.sentence) ? move : null;
}

/** The arrow on the trail, while the Ranger is still where it points. @param {Table} table */
export function stride(table) {
  const move = reply(table);
  return move?.season === table.state.season && table.state.rangers.includes(move.to) ? move : null;
}

/** @param {{table: Table, during?: (season: number) => boolean}} props `during` picks the Seasons to show */
export function Reply({ table, during = () => true }) {
  const { state, view } = table;
  const move = reply(table);
  // When they end one Season and start the next, the Rangers move twice in a row.
  const earlier = state.ranger_move_before;
  const moves = [earlier?.season < move?.season && view.latest.includes(earlier.sentence) && earlier, move];
  return moves.filter((each) => each && during(each.season)).map(
    ({ season, steps: [first, ...rest], why }) => html`<p class="news reply"><${Piece} table=${table} seat=${null} />
      <span>${season < state.season && `${t("parks-last-season")} · `}<b>${first}</b> ${rest.join(" ")} <small>${why}</small></span>
    </p>`,
  );
}

/** Once an event is over, what was last done takes the place of the move that set it off. @param {Table} table */
export const afterEvent = ({ state, view }) => state.ranger_move?.event && state.ranger_move.season === state.season && state.step === "hike" && view.latest[0];

/** @param {{tracker: {sun: number, water: number}}} props */
export const Tracker = ({ tracker }) => html`<${Rule} rule="tracker" class="tracker"><${Pictured} words=${t("parks-tracker-holds", { tokens: inWords(tracker) })}>
  <span class="label">${t("parks-tracker")}</span>
  ${Object.entries(tracker).map(([kind, count]) => html`<span>${range(1, 3).map((slot) => html`<span class=${slot > count ? "vacant" : null}><${Token} kind=${kind} /></span>`)}</span>`)}
<//><//>`;

/** @param {{table: Table}} props */
export function Piles({ table: { state } }) {
  const { empty_slots, reserving_closed } = state.trail_end;
  const notes = [
    state.first_hiker === null && t("parks-rangers-have-marker"),
    state.camera === null && t("parks-camera-in-supply"),
    reserving_closed && t("parks-reserving-closed"),
    ...empty_slots.map((slot) => t("parks-slot-empty", { slot: SLOTS[slot - 1] })),
  ];
  const pile = ({ cost, gear, top }) => html`<${Rule} rule=${top ? `gear-${top.id}` : "gear"} class=${top ? "pile" : "pile bare"}>
    <${Tokens} tokens=${{ sun: cost }} />
    ${top ? html`<b>${top.name}</b><small>${top.text}</small>` : html`<small>${gear.length ? t("parks-pile-size", { count: gear.length }) : t("parks-pile-bare")}</small>`}
  <//>`;
  return html`<${Tracker} tracker=${state.tracker} />
    ${notes.some(Boolean) && html`<p class="row">${notes.map((note) => note && html`<span class="badge">${note}</span>`)}</p>`}
    ${state.options.gear === "app" && html`<div class="piles" role="group" aria-label=${t("parks-gear-piles")}>${state.piles.map(pile)}</div>`}`;
}

/** @param {{table: Table}} props and the rest of a `Trail`'s */
export const EventTrail = (props) => html`<${MovablePieces} ...${props} active=${props.table.state.event.at} />`;

/** @param {{table: Table, open: (panel: string) => void}} props */
export function EventDock({ table, open }) {
  const { row, at } = table.state.event;
  return html`<${Dock} prompt=${rich("parks-event-read", { token: html`<${Token} kind=${row} />` }, { row })}>
    <small class="centred">${t("parks-active-ranger", { site: at })}</small>
    <div class="row event"><${Choices} table=${table} decision=${table.decision} /><button onClick=${() => open("correct")}>${t("parks-other-changes")}</button></div>
  <//>`;
}
