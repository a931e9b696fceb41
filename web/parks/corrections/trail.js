// Corrections to the trail, and to what the whole table shares.
import { html, range, useState } from "../../core/html.js";
import { Item, Pick } from "../../ui/controls.js";
import { Pattern } from "../season.js";
import { SLOTS, Trail } from "../trail.js";

/** @typedef {{table: import("../trail.js").Table, close: () => void}} Props */

const NEXT_WEATHER = { null: "sun", sun: "water", water: null };

/** @param {Props} props */
export function Weather({ table }) {
  const { trail } = table.state;
  const offer = (at) => {
    if (!trail[at - 1]) return null;
    const weather = NEXT_WEATHER[trail[at - 1].weather];
    return { kind: "open", says: `Change to ${weather ?? "no weather"}`, press: () => table.correct({ type: "weather", at, weather }) };
  };
  return html`<${Trail} trail=${trail} sites=${table.materials.sites} offer=${offer} /><small class="muted centred">Each tap changes a Site: sun, water, none.</small>`;
}

/** @param {Props} props */
export function SiteOrder({ table }) {
  const [held, hold] = useState(null);
  const [{ trail }, { sites }] = [table.state, table.materials];
  const order = trail.map(({ site }) => site);
  const swapFor = (other) => {
    hold(null);
    if (other !== held) table.correct({ type: "trail", sites: order.map((site) => (site === held ? other : site === other ? held : site)) });
  };
  const offer = (at) => {
    const site = order[at - 1];
    return site && { kind: site === held ? "held" : "open", says: held ? "Swap with this" : "Pick up", press: () => (held ? swapFor(site) : hold(site)) };
  };
  const boxed = Object.keys(sites).filter((site) => !order.includes(site));
  return html`<${Trail} trail=${trail} sites=${sites} offer=${offer} />
    <small class="muted centred" role="status">${held ? `Swap the ${sites[held].name} with which?` : "Tap two Sites to swap them."}</small>
    ${held && boxed.length > 0 && html`<${Pick} label="Or with one from the box" options=${boxed.map((site) => [site, sites[site].name])} onChange=${swapFor} />`}`;
}

/** @param {Props} props */
export const SeasonDrawn = ({ table }) => html`<${Pick} label="The card on the table" kind="pairs" value=${table.state.season_card}
  options=${table.materials.seasons.map(({ id, name, weather }) => [id, html`<span>${name}<br /><${Pattern} pattern=${weather} /></span>`])}
  onChange=${(season_card) => table.correct({ type: "season_card", season_card })} />`;

/** @param {Props} props */
export function Markers({ table }) {
  const { state, host, you } = table;
  const pick = (label, options, value, correction) => html`<${Pick} label=${label} options=${options} value=${value} onChange=${(picked) => table.correct(correction(picked))} />`;
  const seats = state.order.map((seat) => [seat, table.name(seat)]);
  const sides = state.solo ? [...seats, [null, "The Rangers"]] : seats;
  const campfires = state.players
    .filter(({ seat }) => host || you.seats.includes(seat))
    .map(({ seat, campfire }) => pick(`${table.name(seat)}’s Campfire`, [[true, "Lit"], [false, "Out"]], campfire, (lit) => ({ type: "campfire", seat, lit })));
  if (!host && !state.solo) return html`${campfires}<small class="muted">The host corrects the turn, the marker and the Camera.</small>`;
  const seasonTokens = table.materials.seasons.find(({ id }) => id === state.season_card)?.effect.on_parks;
  return html`${state.turn && pick("Whose turn", sides, state.turn, (seat) => ({ type: "turn", seat }))}
    ${pick("First Hiker Marker", sides, state.first_hiker, (seat) => ({ type: "marker", seat }))}
    ${pick("Camera", [...seats, [null, "The supply"]], state.camera, (seat) => ({ type: "camera", seat }))}
    ${campfires}
    ${Object.entries(state.tracker ?? {}).map(([kind, count]) => pick(`Tracker: ${kind}`, range(0, 2), count, (count) => ({ type: "tracker", [kind]: count })))}
    ${state.supply && seasonTokens && pick(`Face-up Parks with ${seasonTokens} on them`, range(0, 3), state.park_tokens, (count) => ({ type: "park_tokens", count }))}`;
}

/** @param {Props} props */
export function TrailEnd({ table }) {
  const { solo, trail_end: here } = table.state;
  const change = (values) => table.correct({ type: "trail_end", ...values });
  const pick = (label, key, options) => html`<${Pick} label=${label} options=${options} value=${here[key]} onChange=${(value) => change({ [key]: value })} />`;
  const slot = (name, index) => {
    const others = here.empty_slots.filter((each) => each !== index + 1);
    return html`<${Pick} label=${`The ${name} Park`} options=${[[false, "Face up"], [true, "Discarded"]]} value=${here.empty_slots.includes(index + 1)}
      onChange=${(empty) => change({ empty_slots: empty ? [...others, index + 1] : others })} />`;
  };
  return html`${pick("This Season’s marker", "marker_taken", [[false, "Still to win"], [true, "Won"]])}
    ${solo
      ? [pick("Reserving", "reserving_closed", [[false, "Open"], [true, "Closed"]]), SLOTS.map(slot)]
      : pick("Gear discounts left", "gear_discounts", range(0, here.gear_discounts_a_season))}`;
}

/** @param {Props} props */
export function TrackLess({ table, close }) {
  const drop = (tracking) => () => table.correct({ type: "tracking", tracking }).then((done) => done && close());
  return html`<div>
      ${table.state.tracking === "full" && html`<${Item} icon="down" title="The trail" note="Turns, Hikers and weather, but no tokens or cards" onClick=${drop("trail")} />`}
      <${Item} icon="down" title="Just the set-up" note="It only lays out each Season" onClick=${drop("setup")} />
    </div>
    <small class="muted">The tally will start from what the app knows now. Only Undo brings the tracking back.</small>`;
}
