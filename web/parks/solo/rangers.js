// Solo: the Rangers' Tracker and the three Gear piles.
import { html, range } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { loadWords, t } from "../../core/words.js";
import { Pictured } from "../art.js";
import { Rule } from "../season.js";
import { inWords, Token, Tokens } from "../symbols.js";
import { SLOTS } from "../trail.js";

loadStyle("parks/solo/style.css");
loadWords("parks/solo");

/** @typedef {import("../trail.js").Table} Table */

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
