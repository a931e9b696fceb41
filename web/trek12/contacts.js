// Where a sheet's circles lie, and where a custom sheet's touch otherwise than they seem to.
import { html } from "../core/html.js";

/** @typedef {{x: number, y: number}} Point */

const EDGE = 0.52; // from a centre to the drawing's edge, in diameters

/** @param {Point[]} circles @returns {number[]} x, y, width, height */
export function bounds(circles) {
  const [xs, ys] = [circles.map(({ x }) => x), circles.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - EDGE, Math.min(...ys) - EDGE];
  return [left, top, Math.max(...xs) + EDGE - left, Math.max(...ys) + EDGE - top];
}

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** Whether two circles look as if they touch. Printed sheets are measured a little loosely. @param {Point} one @param {Point} other */
export const abut = (one, other) => distance(one, other) < 1.1;

/** The transform that puts the origin midway between two circles, with x along them. @param {Point} one @param {Point} other */
export function across(one, other) {
  const angle = (Math.atan((other.y - one.y) / (other.x - one.x)) * 180) / Math.PI || 0;
  return `translate(${(one.x + other.x) / 2} ${(one.y + other.y) / 2}) rotate(${angle})`;
}

/** A wall between neighbours that do not touch, and a dotted path between distant circles that do. @param {{circles: import("./sheet.js").Circle[]}} props */
export const Contacts = ({ circles }) =>
  circles.flatMap((one) =>
    circles.slice(one.circle).flatMap((other) => {
      const touching = one.touches.includes(other.circle);
      if (touching === abut(one, other)) return [];
      const half = distance(one, other) / 2 - 0.48;
      const path = touching ? `M${-half} 0H${half}` : "M0 -.26v.52";
      return html`<path class=${touching ? "bridge" : "wall"} d=${path} transform=${across(one, other)} />`;
    }),
  );
