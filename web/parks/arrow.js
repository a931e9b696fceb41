// A Ranger's move, drawn along the winding trail.
import { html, range } from "../core/html.js";

// In tiles. The arrow runs through the pictures, and turns outside the rows so that it hides no name.
const HEIGHT = 0.3;
const BEND = 0.02;
const CLEAR_OF_START = 0.16;
const CLEAR_OF_PIECE = 0.3;

/** @typedef {[number, number]} Point a column and a row */

/** The point this far from `one` on the level way to `other`. @param {Point} one @param {Point} other @param {number} far @returns {Point} */
const toward = ([x, y], [other], far) => [x + Math.sign(other - x) * far, y];

/** @param {{from: number, to: number, cell: (at: number) => Point, size: Point}} props `size` counts columns and rows */
export function Arrow({ from, to, cell, size }) {
  const cells = range(Math.min(from, to), Math.max(from, to)).map(cell);
  if (from > to) cells.reverse();
  const bends = cells.slice(1).flatMap(([column, row], step) => {
    const [edge, before] = [column ? size[0] + BEND : -BEND, cells[step][1]];
    return row === before ? [] : [[edge, before], [edge, row]];
  });
  const [start, end] = [cells[0], cells.at(-1)].map(([column, row]) => [column + 0.5, row]);
  const points = [toward(start, bends[0] ?? end, CLEAR_OF_START), ...bends, toward(end, bends.at(-1) ?? start, CLEAR_OF_PIECE)];
  const [x, y] = [([column]) => `${(100 * column) / size[0]}%`, ([, row]) => `${(100 * (row + HEIGHT)) / size[1]}%`];
  return html`<svg class="stride" aria-hidden="true">
    <marker id="stride-head" viewBox="0 0 4 4" refX="2" refY="2" markerWidth="4" markerHeight="4" orient="auto"><path d="M0 0l4 2-4 2z" /></marker>
    ${points.slice(1).map((point, leg) => html`<line x1=${x(points[leg])} y1=${y(points[leg])} x2=${x(point)} y2=${y(point)} marker-end=${leg === bends.length ? "url(#stride-head)" : null} />`)}
  </svg>`;
}
