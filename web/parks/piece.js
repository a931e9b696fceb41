// Hikers and Rangers. Each has a letter or a hat beside its colour.
import { classes, html } from "../core/html.js";
import { loadStyle } from "../core/router.js";

loadStyle("parks/piece.css");

/** @import {Standing, State, Table} from "./hiking-types.js" */

const HIKER = "M7 9a4.4 4.4 0 116 0q6 1 6 8v8H1v-8q0-7 6-8z";
const RANGER = "M0 5.5h5.5L7 0h6l1.5 5.5H20V8h-6q0 3-2 4l4 1 2 12H2l2-12 4-1q-2-1-2-4H0z";

/** @param {{colour?: string, letters?: string, ranger?: boolean, lifted?: boolean}} props */
export const Pawn = ({ colour, letters = "", ranger, lifted }) =>
  html`<svg class=${classes("piece", colour, ranger && "ranger", lifted && "lifted")} viewBox="0 0 20 26" aria-hidden="true">
    <path d=${ranger ? RANGER : HIKER} />
    <text x="10" y="22.5" translate="no" class=${[...letters].length > 1 ? "pair" : null}>${ranger ? "★" : letters}</text>
  </svg>`;

/** An initial. One that is shared gets the first letter that is this name's own, or else its place in the order. @param {Table} table @param {number} seat */
function initials({ state: { order }, name }, seat) {
  const letters = (/** @type {number} */ each) => [...name(each).toUpperCase()];
  const mine = letters(seat);
  const others = order.filter((other) => other !== seat).map(letters);
  const alike = others.filter(([initial]) => initial === mine[0]);
  if (!alike.length) return mine[0];
  const own = mine.find((letter, at) => alike.every((other) => other[at] !== letter));
  return mine[0] + (own?.toLowerCase() ?? order.indexOf(seat) + 1);
}

/** @param {State} state @param {number | null} seat null for the Rangers */
export const colourOf = (state, seat) =>
  seat ? state.colours.find((each) => each.seat === seat)?.colour : state.ranger_colour;

/** @param {{table: Table, seat: number | null, lifted?: boolean}} props with no seat, a Ranger */
export const Piece = ({ table, seat, lifted }) =>
  html`<${Pawn} colour=${colourOf(table.state, seat)} letters=${seat ? initials(table, seat) : ""}
    ranger=${!seat} lifted=${lifted} />`;

/** Every piece in play. @param {Pick<State, "players" | "rangers">} state @returns {Standing[]} */
export const piecesOf = ({ players = [], rangers = [] }) => [
  ...players.flatMap(({ seat, hikers }) => hikers.map((at) => ({ seat, at }))),
  ...rangers.map((at) => ({ seat: null, at })),
];

/** Changes the first piece like `wanted`. @param {Standing[]} pieces @param {Standing} wanted @param {Partial<Standing>} change */
export function withPiece(pieces, wanted, change) {
  const found = pieces.find(({ seat, at }) => seat === wanted.seat && at === wanted.at);
  return pieces.map((piece) => (piece === found ? { ...piece, ...change } : piece));
}
