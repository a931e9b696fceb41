// A small decision as buttons, with a picture for each move that has one and its label otherwise.
import { classes, html, useState } from "../core/html.js";
import { loadWords, rich, t } from "../core/words.js";
import { CanteenGives, Gives, Pictured, Sign } from "./art.js";
import { EnglishName } from "./english-name.js";
import { Pattern } from "./season.js";
import { Token, Tokens } from "./symbols.js";

loadWords("parks/play");

/** @param {{id: string}[]} cards @param {string} id */
export const card = (cards, id) => cards.find((each) => each.id === id);

/** @param {{give: string, take?: string}} move */
const exchange = ({ give, take = "wildlife" }) => html`<span class="gives"><${Token} kind=${give} /><${Sign} name="to" /><${Token} kind=${take} /></span>`;
/** @param {{canteen: string}} move @param {{canteens: object[]}} cards */
const canteen = (move, cards) => html`<${Sign} name="canteen" /><${CanteenGives} canteen=${card(cards.canteens, move.canteen)} />`;
/** @param {{site: string}} move @param {{sites: object}} cards */
const site = ({ site }, { sites }) => html`<${Gives} tokens=${sites[site].tokens} action=${site} />${sites[site].name}`;
/** @param {Record<string, number>} tokens */
const drawn = (tokens) => html`<${Tokens} tokens=${tokens} />`;
/** @param {{short_name: string, weather: string[]}} season */
const season = (season) => html`${season.short_name}<${EnglishName} card=${season} /><${Pattern} pattern=${season.weather} />`;

const PICTURES = {
  lay_site: (move, cards) => html`${site(move, cards)}<${EnglishName} card=${cards.sites[move.site]} />`,
  draw_season: (move, cards) => season(card(cards.seasons, move.season_card)),
  take: ({ tokens }) => drawn(tokens),
  swap: exchange,
  trade_for_wildlife: exchange,
  draw_canteen: (move, cards) => move.canteen && canteen(move, cards),
  fill: (move, cards) => move.canteen && rich("parks-choice-fill", { canteen: canteen(move, cards) }),
  free_fill: (move, cards) => move.canteen && rich("parks-choice-free-fill", { canteen: canteen(move, cards) }),
  photo: ({ pay }, cards, label) => html`<${Sign} name="camera" />${pay ? rich("parks-choice-photo", { tokens: drawn(pay) }) : label}`,
  copy: (move, cards) => (move.pay ? rich("parks-choice-copy", { site: site(move, cards), tokens: drawn(move.pay) }) : site(move, cards)),
  pay: ({ pay }) => Object.keys(pay).length > 0 && rich("parks-choice-pay", { tokens: drawn(pay) }),
  discard: ({ tokens }) => rich("parks-choice-discard", { tokens: drawn(tokens) }),
  flip_gear: ({ cost }) => html`<b class="total">${cost}</b><${Token} kind="sun" />`,
  buy_gear: ({ gear }, cards, label) => gear && html`<span>${label}<${EnglishName} card=${card(cards.gear, gear)} /><small>${card(cards.gear, gear).text}</small></span>`,
};

/** A move's picture, if it has one. @param {object} move @param {object} cards @param {string} [label] */
export const picture = (move, cards, label) => PICTURES[move.type]?.(move, cards, label);

/** Moves with one key are ways to pay for one thing, and the first is the server's proposal. @param {{move: object}} choice */
const purchase = ({ move: { pay, ...move } }) => (move.type === "discard" ? move.type : JSON.stringify(move));

/** Give it the decision's id as its `key`. @param {{table: import("./trail.js").Table, decision: object, choices?: object[]}} props */
export function Choices({ table, decision, choices = decision.choices }) {
  const [changing, setChanging] = useState(false);
  const keys = choices.map(purchase);
  const proposed = choices.filter((_, index) => keys.indexOf(keys[index]) === index);
  const sent = table.sent(decision);
  const button = ({ label, move }) => html`<button data-next disabled=${Boolean(sent)} onClick=${() => table.move(decision, move)}
    class=${classes(move.type, (decision.choices.length === 1 || (move.type === "pay" && !changing)) && "primary", move === sent && "sent")}>
    <${Pictured} words=${label}>${picture(move, table.materials, label) || label}<//>
  </button>`;
  return html`<div class="choices">
    ${(changing ? choices : proposed).map(button)}
    ${!changing && proposed.length < choices.length && html`<button class="plain" onClick=${() => setChanging(true)}>${t("parks-other-tokens")}</button>`}
  </div>`;
}
