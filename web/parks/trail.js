// The trail as a winding row of tiles, with its weather and the pieces on it.
import { classes, html, useState } from "../core/html.js";
import { Lazy, loadStyle } from "../core/router.js";
import { listed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Arrow } from "./arrow.js";
import { Gives, Pictured, Scene, Sign } from "./art.js";
import { Token, tokenName } from "./symbols.js";

loadStyle("parks/style.css");
loadWords("parks/trail");

/**
 * @typedef {import("../table/use-table.js").Table} Table
 * @typedef {{seat: number | null, at: number, lifted?: boolean}} Standing a Hiker, or with no seat a Ranger
 * @typedef {{kind?: string, says?: string, press?: () => void}} Offer what a tap on a tile does; without `press` it opens the rule
 */

/** Where the face-up Parks lie, above the trail. */
export const SLOTS = ["left", "middle", "right"];

/** A Hiker in its player's colour, or a Ranger in a hat. @param {{table: Table, seat: number | null, lifted?: boolean}} props */
export function Piece({ table, seat, lifted }) {
  const { order } = table.state;
  const letters = (each) => [...table.name(each).toUpperCase()];
  const mine = letters(seat);
  const alike = order.filter((other) => other !== seat).map(letters).filter(([initial]) => initial === mine[0]);
  // With a shared initial: the first letter that is this name's own, or else its place in the order.
  const second = alike.length ? (mine.find((letter, at) => alike.every((other) => other[at] !== letter)) ?? order.indexOf(seat) + 1) : "";
  return html`<svg class=${classes("piece", seat ? `colour-${order.indexOf(seat)}` : "ranger", lifted && "lifted")} viewBox="0 0 20 26" aria-hidden="true">
    <path d=${seat ? "M7 9a4.4 4.4 0 116 0q6 1 6 8v8H1v-8q0-7 6-8z" : "M0 5.5h5.5L7 0h6l1.5 5.5H20V8h-6q0 3-2 4l4 1 2 12H2l2-12 4-1q-2-1-2-4H0z"} />
    <text x="10" y="22.5" class=${second ? "pair" : null}>${seat ? mine[0] + `${second}`.toLowerCase() : "★"}</text>
  </svg>`;
}

/** Every piece in play. @param {object} state @returns {Standing[]} */
export const piecesOf = ({ players = [], rangers = [] }) => [
  ...players.flatMap(({ seat, hikers }) => hikers.map((at) => ({ seat, at }))),
  ...rangers.map((at) => ({ seat: null, at })),
];

/** Changes the first piece like `wanted`. @param {Standing[]} pieces @param {Standing} wanted @param {object} change */
export function withPiece(pieces, wanted, change) {
  const found = pieces.find(({ seat, at }) => seat === wanted.seat && at === wanted.at);
  return pieces.map((piece) => (piece === found ? { ...piece, ...change } : piece));
}

/** @param {Table} table @param {Standing} piece */
const pieceName = (table, { seat }) => (seat ? t("parks-piece-hiker", { name: table.name(seat) }) : t("parks-piece-ranger"));

/**
 * @param {{trail: object[], sites: object, table?: Table, pieces?: Standing[], offer?: (at: number) => Offer | undefined,
 *   arrow?: {from: number, to: number}, rows?: number, unfinished?: boolean}} props `unfinished` while tiles are still to be laid
 */
export function Trail({ trail, sites, table, pieces = [], offer, arrow, rows = 3, unfinished }) {
  const [rule, showRule] = useState(null);
  const tiles = [
    { site: "trailhead", name: t("parks-trailhead"), rule: "turn" },
    ...trail.map((tile, index) => ({ ...tile, ...sites[tile.site], number: index + 1, rule: `site-${tile.site}` })),
    unfinished ? { name: t("parks-next-tile"), rule: "weather" } : { site: "end", name: t("parks-trail-end"), rule: "trail-end" },
  ];
  const columns = Math.max(unfinished ? 4 : 3, Math.ceil(tiles.length / rows));
  const cell = (at) => {
    const row = Math.floor(at / columns);
    return [row % 2 ? columns - 1 - (at % columns) : at % columns, row];
  };
  const draw = ({ site, name, number, gives, tokens, weather, rule }, at) => {
    const [column, row] = cell(at);
    const here = pieces.filter((piece) => piece.at === at);
    const { kind, says, press = () => showRule(rule) } = offer?.(at) ?? {};
    const onward = at === tiles.length - 1 ? null : cell(at + 1)[1] > row ? "down" : row % 2 ? "left" : "right";
    const label = [number ? t("parks-tile-named", { number, name }) : name, gives, weather && t("parks-tile-weather", { weather: tokenName(weather) }), listed(here.map((piece) => pieceName(table, piece)), 12), says];
    return html`<button key=${at} class=${classes("tile", onward, kind)} style=${{ gridArea: `${row + 1} / ${column + 1}` }}
      data-next=${kind === "open" || kind === "fire" || null} onClick=${press}><${Pictured} words=${label.filter(Boolean).join(". ")}>
      <span class=${classes("scene", here.length > 3 && "crowded")}>
        <${Scene} site=${site} />
        ${number && html`<b class="number">${number}</b>`}
        ${weather && html`<span class="weather"><${Token} kind=${weather} /></span>`}
        ${here.map((piece) => html`<${Piece} table=${table} ...${piece} />`)}
        ${kind === "fire" && html`<span class="toll"><${Sign} name="campfire" /></span>`}
      </span>
      ${number && html`<${Gives} tokens=${tokens} action=${site} />`}
      <span class="site-name">${name}</span>
    <//></button>`;
  };
  return html`<div class="trail-map" role="group" aria-label=${t("parks-the-trail")} style=${{ "--columns": columns }}>
      ${tiles.map(draw)}
      ${arrow && html`<${Arrow} from=${arrow.from} to=${arrow.to} cell=${cell} size=${[columns, Math.ceil(tiles.length / columns)]} />`}
    </div>
    ${rule && html`<${Lazy} from="rules/screen.js" part="RulePanel" game="parks" rule=${rule} close=${() => showRule(null)} />`}`;
}
