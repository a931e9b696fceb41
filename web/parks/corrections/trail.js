// Corrections to the trail, and to what the whole table shares.
import { html, range, useEffect, useState } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { Item, Pick } from "../../ui/controls.js";
import { EnglishName } from "../english-name.js";
import { Pattern } from "../season.js";
import { tokenName } from "../symbols.js";
import { SLOTS, Trail } from "../trail.js";

loadWords("parks/corrections");
loadWords("parks/table");
loadWords("parks/trail");

/** @typedef {{table: import("../trail.js").Table, close: () => void}} Props */

const NEXT_WEATHER = { null: "sun", sun: "water", water: null };

/** A list is sent whole, so a second tap must build on the first, which the view may not have yet. @template T @param {Props["table"]} table @param {T} shown @returns {[T, (sent: T) => void]} */
function useLastSent(table, shown) {
  const [sent, setSent] = useState(null);
  useEffect(() => void (table.busy || setSent(null)), [table.busy]);
  return [(table.busy && sent) || shown, setSent];
}

/** @param {Props} props */
export function Weather({ table }) {
  const { trail } = table.state;
  const offer = (at) => {
    if (!trail[at - 1]) return null;
    const weather = NEXT_WEATHER[trail[at - 1].weather];
    return { kind: "open", says: t("parks-weather-change", { weather: weather ?? "none" }), press: () => table.correct({ type: "weather", at, weather }) };
  };
  return html`<${Trail} trail=${trail} sites=${table.materials.sites} offer=${offer} /><small class="muted centred">${t("parks-weather-hint")}</small>`;
}

/** @param {Props} props */
export function SiteOrder({ table }) {
  const [held, hold] = useState(null);
  const [{ trail }, { sites }] = [table.state, table.materials];
  const [order, setOrder] = useLastSent(table, trail.map(({ site }) => site));
  const swapFor = (other) => {
    hold(null);
    if (other === held) return;
    const swapped = order.map((site) => (site === held ? other : site === other ? held : site));
    table.correct({ type: "trail", sites: swapped });
    setOrder(swapped);
  };
  const offer = (at) => {
    const site = order[at - 1];
    return site && { kind: site === held ? "held" : "open", says: held ? t("parks-swap-here") : t("parks-pick-up"), press: () => (held ? swapFor(site) : hold(site)) };
  };
  const boxed = Object.keys(sites).filter((site) => !order.includes(site));
  return html`<${Trail} trail=${trail} sites=${sites} offer=${offer} />
    <small class="muted centred" role="status">${held ? t("parks-swap-with", { site: sites[held].name }) : t("parks-swap-hint")}</small>
    ${held && boxed.length > 0 && html`<${Pick} label=${t("parks-swap-boxed")} options=${boxed.map((site) => [site, html`<span>${sites[site].name}<${EnglishName} card=${sites[site]} /></span>`])} onChange=${swapFor} />`}`;
}

/** @param {Props} props */
export const SeasonDrawn = ({ table }) => html`<${Pick} label=${t("parks-season-on-table")} kind="pairs" value=${table.state.season_card}
  options=${table.materials.seasons.map((season) => [season.id, html`<span><div>${season.name}<${EnglishName} card=${season} /></div><${Pattern} pattern=${season.weather} /></span>`])}
  onChange=${(season_card) => table.correct({ type: "season_card", season_card })} />`;

/** @param {Props} props */
export function Markers({ table }) {
  const { state, host, you } = table;
  const pick = (label, options, value, correction) => html`<${Pick} label=${label} options=${options} value=${value} onChange=${(picked) => table.correct(correction(picked))} />`;
  const seats = state.order.map((seat) => [seat, table.name(seat)]);
  const sides = state.solo ? [...seats, [null, t("parks-the-rangers")]] : seats;
  const campfires = state.players
    .filter(({ seat }) => host || you.seats.includes(seat))
    .map(({ seat, campfire }) => pick(t("parks-campfire-of", { name: table.name(seat) }), [[true, t("parks-fire-lit")], [false, t("parks-fire-out")]], campfire, (lit) => ({ type: "campfire", seat, lit })));
  if (!host && !state.solo) return html`${campfires}<small class="muted">${t("parks-host-corrects")}</small>`;
  const seasonTokens = table.materials.seasons.find(({ id }) => id === state.season_card)?.effect.on_parks;
  return html`${state.turn && pick(t("parks-whose-turn"), sides, state.turn, (seat) => ({ type: "turn", seat }))}
    ${pick(t("parks-marker"), sides, state.first_hiker, (seat) => ({ type: "marker", seat }))}
    ${pick(t("parks-camera"), [...seats, [null, t("parks-the-supply")]], state.camera, (seat) => ({ type: "camera", seat }))}
    ${campfires}
    ${Object.entries(state.tracker ?? {}).map(([kind, count]) => pick(t("parks-tracker-row", { token: tokenName(kind) }), range(0, 2), count, (count) => ({ type: "tracker", [kind]: count })))}
    ${state.supply && seasonTokens && pick(t("parks-parks-with-token", { token: tokenName(seasonTokens) }), range(0, 3), state.park_tokens, (count) => ({ type: "park_tokens", count }))}`;
}

/** @param {Props} props */
export function TrailEnd({ table }) {
  const { solo, trail_end: here } = table.state;
  const change = (values) => table.correct({ type: "trail_end", ...values });
  const pick = (label, key, options) => html`<${Pick} label=${label} options=${options} value=${here[key]} onChange=${(value) => change({ [key]: value })} />`;
  const [emptySlots, setSlots] = useLastSent(table, here.empty_slots);
  const changeSlots = (empty_slots) => (change({ empty_slots }), setSlots(empty_slots));
  const slot = (name, index) => {
    const others = emptySlots.filter((each) => each !== index + 1);
    return html`<${Pick} label=${t("parks-slot-park", { slot: name })} options=${[[false, t("parks-slot-face-up")], [true, t("parks-slot-discarded")]]} value=${emptySlots.includes(index + 1)}
      onChange=${(empty) => changeSlots(empty ? [...others, index + 1] : others)} />`;
  };
  return html`${pick(t("parks-season-marker"), "marker_taken", [[false, t("parks-marker-open")], [true, t("parks-marker-won")]])}
    ${solo
      ? [pick(t("parks-reserving"), "reserving_closed", [[false, t("parks-reserving-is-open")], [true, t("parks-reserving-is-closed")]]), SLOTS.map(slot)]
      : pick(t("parks-discounts-left"), "gear_discounts", range(0, here.gear_discounts_a_season))}`;
}

/** @param {Props} props */
export function TrackLess({ table, close }) {
  const drop = (tracking) => () => table.correct({ type: "tracking", tracking }).then((done) => done && close());
  return html`<div>
      ${table.state.tracking === "full" && html`<${Item} icon="down" title=${t("parks-the-trail")} note=${t("parks-track-trail-note")} onClick=${drop("trail")} />`}
      <${Item} icon="down" title=${t("parks-track-setup")} note=${t("parks-track-setup-note")} onClick=${drop("setup")} />
    </div>
    <small class="muted">${t("parks-track-less-hint")}</small>`;
}
