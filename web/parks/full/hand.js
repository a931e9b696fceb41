// Full tracking: what each player holds. Mine is laid out, and the others' are a tap away.
import { classes, html, useState } from "../../core/html.js";
import { Lazy } from "../../core/router.js";
import { loadWords, rich, t } from "../../core/words.js";
import { Panel } from "../../ui/frame.js";
import { CanteenGives, Pictured, Sign } from "../art.js";
import { card } from "../choices.js";
import { GearHeld, PlayerLine } from "../players.js";
import { Rule } from "../season.js";
import { inWords, KINDS, Token, Tokens } from "../symbols.js";

loadWords("parks/full");
loadWords("parks/table");

export { besideCards, namesCard, Picker } from "./picker.js";

/** @typedef {import("../trail.js").Table} Table */

/** @param {{tokens: Record<string, number>}} props */
export const Counts = ({ tokens }) => html`<span class="counts" role="img" aria-label=${inWords(tokens)}>
  ${KINDS.map((kind) => html`<span class=${tokens[kind] ? null : "none"}><${Token} kind=${kind} />${tokens[kind]}</span>`)}
</span>`;

/** This seat's tokens and score, always in the dock. @param {{table: Table}} props */
export function Purse({ table }) {
  const [differs, setDiffers] = useState(false);
  const player = table.state.players.find(({ seat }) => seat === table.seat);
  const step = table.you?.undo[0];
  return player && html`<p class="purse">
      ${!table.decision && html`<small>${table.you.seats.length > 1 ? table.name(table.seat) : t("parks-you")}</small>`}
      <${Counts} tokens=${player.tokens} /><span class="badge gold">${t("parks-point-count", { count: player.score })}</span></p>
    ${table.decision?.kind === "pay" &&
    html`<div class="row differs">
      <button class="term" disabled=${table.busy || !step} onClick=${() => table.act("POST", "/undo", { entry: step.entry })}>${t("back")}</button>
      <button class="term" onClick=${() => setDiffers(true)}>${t("parks-card-differs")}</button>
    </div>`}
    ${differs && html`<${Lazy} from="parks/corrections/card.js" table=${table} close=${() => setDiffers(false)} />`}`;
}

/** @param {{table: Table}} props */
function Year({ table }) {
  const [naming, setNaming] = useState(false);
  const { year, year_named } = table.own;
  const name = (year) => (table.correct({ type: "year", seat: table.seat, year }), setNaming(false));
  // On a shared phone it stays folded away.
  if (year) return html`<details open=${table.you.seats.length === 1}><summary>${t("parks-my-year")}</summary><${Rule} rule=${`year-${year.id}`} class="item"><span>${year.name}<small class="muted">${year.progress}</small></span><//></details>`;
  return html`<button onClick=${() => setNaming(true)}>${year_named ? t("parks-name-year-again") : t("parks-name-year")}</button>
    ${naming && html`<${Panel} title=${t("parks-secret-year")} onClose=${() => setNaming(false)}><${Lazy} from="parks/tally/year-cards.js" part="YearCards" cards=${table.materials} onPick=${name} /><//>`}`;
}

/** @param {{table: Table, player: object, own?: object}} props */
function Holdings({ table, player, own }) {
  const { canteens, parks } = table.materials;
  const canteen = ({ id, filled }) => {
    const held = card(canteens, id);
    return html`<${Rule} rule=${`canteen-${id}`} class=${classes("canteen", filled && "filled")}><${Pictured} words=${filled ? t("parks-canteen-filled", { effect: held.text }) : t("parks-canteen-empty", { effect: held.text })}>
      <${Sign} name="canteen" /><${CanteenGives} canteen=${held} />${filled && html`<small>${t("parks-canteen-full")}</small>`}
    <//><//>`;
  };
  const reserved = (id) => {
    const { name, cost, points } = card(parks, id);
    const mine = own?.reserved.find(({ park }) => park === id);
    const standing = mine?.short
      ? rich("parks-reserved-short", { tokens: html`<${Tokens} tokens=${mine.lacks} />` }, { count: mine.short })
      : mine ? t("parks-reserved-payable") : t("parks-reserved");
    return html`<p class="reserved"><b>${name} · ${points}</b> <${Tokens} tokens=${mine?.price ?? cost} /> <small class="muted">${standing}</small></p>`;
  };
  return html`<div class="row">${player.canteens.map(canteen)}</div>
    ${player.reserved.map(reserved)}
    <${GearHeld} table=${table} gear=${player.gear} />
    <p class="row">
      <span class="badge"><${Sign} name="camera" />${t("parks-photo-count", { count: player.photos })}</span>
      ${player.parks.map((id) => html`<span class="badge"><${Sign} name="park" />${card(parks, id).name} · ${card(parks, id).points}</span>`)}
    </p>`;
}

/** @param {{table: Table}} props */
export function Hands({ table }) {
  const { players, supply } = table.state;
  const mine = (player) => player.seat === table.seat;
  const hand = (player) => html`<section class="card hand" key=${player.seat} aria-label=${table.name(player.seat)}>
    <${PlayerLine} table=${table} player=${player} />
    ${mine(player)
      ? html`<${Holdings} table=${table} player=${player} own=${table.own} /><${Year} table=${table} />`
      : html`<details>
          <summary class="purse"><${Counts} tokens=${player.tokens} /><span class="badge">${t("parks-point-count", { count: player.score })}</span></summary>
          <div class="stack"><${Holdings} table=${table} player=${player} /></div>
        </details>`}
  </section>`;
  return html`${[...players.filter(mine), ...players.filter((player) => !mine(player))].map(hand)}
    <p class="purse muted"><span class="label">${t("parks-supply")}</span><${Counts} tokens=${supply} /></p>`;
}
