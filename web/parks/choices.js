// A small decision as buttons, with a picture for each move that has one and its label otherwise.
import { classes, html, useState } from "../core/html.js";
import { CanteenGives, Gives, Pictured, Sign } from "./art.js";
import { Pattern } from "./season.js";
import { Token, Tokens } from "./symbols.js";

/** @param {{id: string}[]} cards @param {string} id */
export const card = (cards, id) => cards.find((each) => each.id === id);

/** @param {{give: string, take?: string}} move */
const exchange = ({ give, take = "wildlife" }) => html`<span class="gives"><${Token} kind=${give} /><${Sign} name="to" /><${Token} kind=${take} /></span>`;
/** @param {string} word */
const canteen = (word) => (move, cards) => move.canteen && html`${word}<${Sign} name="canteen" /><${CanteenGives} canteen=${card(cards.canteens, move.canteen)} />`;
/** @param {{site: string}} move @param {{sites: object}} cards */
const site = ({ site }, { sites }) => html`<${Gives} tokens=${sites[site].tokens} action=${site} />${sites[site].name}`;
/** @param {{pay?: object}} move */
const paying = ({ pay }) => pay && html`for <${Tokens} tokens=${pay} />`;

const PICTURES = {
  lay_site: site,
  draw_season: (move, cards, label) => html`${label.replace("Season of ", "")}<${Pattern} pattern=${card(cards.seasons, move.season_card).weather} />`,
  take: ({ tokens }) => html`<${Tokens} tokens=${tokens} />`,
  swap: exchange,
  trade_for_wildlife: exchange,
  draw_canteen: canteen(""),
  fill: canteen("Fill"),
  free_fill: canteen("Free fill"),
  photo: (move, cards, label) => html`<${Sign} name="camera" />${move.pay ? "Photo " : label}${paying(move)}`,
  copy: (move, cards) => html`${site(move, cards)} ${paying(move)}`,
  pay: ({ pay }) => Object.keys(pay).length > 0 && html`Pay <${Tokens} tokens=${pay} />`,
  discard: ({ tokens }) => html`Discard <${Tokens} tokens=${tokens} />`,
  flip_gear: ({ cost }) => html`<b class="total">${cost}</b><${Token} kind="sun" />`,
  buy_gear: ({ gear }, cards, label) => gear && html`<span>${label}<small>${card(cards.gear, gear).text}</small></span>`,
};

/** Moves with one key are ways to pay for one thing, and the first is the server's proposal. @param {{move: object}} choice */
const purchase = ({ move: { pay, ...move } }) => (move.type === "discard" ? move.type : JSON.stringify(move));

/** Give it the decision's id as its `key`. @param {{table: import("./trail.js").Table, decision: object, choices?: object[]}} props */
export function Choices({ table, decision, choices = decision.choices }) {
  const [changing, setChanging] = useState(false);
  const keys = choices.map(purchase);
  const proposed = choices.filter((_, index) => keys.indexOf(keys[index]) === index);
  const sent = table.sent(decision);
  const button = ({ label, move }) => html`<button disabled=${Boolean(sent)} onClick=${() => table.move(decision, move)}
    class=${classes(move.type, (decision.choices.length === 1 || (move.type === "pay" && !changing)) && "primary", move === sent && "sent")}>
    <${Pictured} words=${label}>${PICTURES[move.type]?.(move, table.materials, label) || label}<//>
  </button>`;
  return html`<div class="choices">
    ${(changing ? choices : proposed).map(button)}
    ${!changing && proposed.length < choices.length && html`<button class="plain" onClick=${() => setChanging(true)}>Other tokens</button>`}
  </div>`;
}
