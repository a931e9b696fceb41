// Where a custom sheet's circles touch otherwise than they seem to.
import { html } from "../core/html.js";

/** @typedef {import("./sheet.js").Circle} Circle */

/** @param {{x: number, y: number}} one @param {{x: number, y: number}} other */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** Whether two circles look as if they touch. Printed sheets are measured a little loosely. @type {typeof distance} */
export const abut = (one, other) => distance(one, other) < 1.1;

/** A wall between neighbours that do not touch, and a dotted path between distant circles that do. @param {{circles: Circle[]}} props */
export const Contacts = ({ circles }) =>
  circles.flatMap((one) =>
    circles.slice(one.circle).map((other) => {
      const [touching, length] = [one.touches.includes(other.circle), distance(one, other)];
      if (touching === abut(one, other)) return null;
      const angle = (Math.atan2(other.y - one.y, other.x - one.x) * 180) / Math.PI;
      const path = touching ? `M.48 0H${length - 0.48}` : `M${length / 2} -.26v.52`;
      return html`<path class=${touching ? "bridge" : "wall"} d=${path} transform=${`translate(${one.x} ${one.y}) rotate(${angle})`} />`;
    }),
  );
