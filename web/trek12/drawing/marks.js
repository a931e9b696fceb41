// What a pen puts on a sheet: numbers, frowns, ropes and zones. All lengths are in diameters.
import { classes, html } from "../../core/html.js";
import { useUnchanged } from "../../core/unchanged.js";
import { signed } from "../../core/wording.js";
import { across, distance } from "../contacts.js";

/** @import {Circle, Written} from "../sheet.js" */

/**
 * @typedef {object} Look all that one circle shows
 * @property {Written | null} value
 * @property {Written | null} [ghost] what would be written there
 * @property {number} [zone] its colour
 * @property {"open" | "crossed" | false} [orphan]
 * @property {boolean} [lit]
 * @property {boolean} [scores] its points are shown under the ghost
 * @property {boolean} [hinted]
 * @property {boolean} [marked]
 */

const CLEAR_OF_NUMBER = 0.3;

/** "+3", or "+2…5" where it depends on the link. @param {number[]} points */
export function pointsText(points) {
  const [least, most] = [Math.min(...points), Math.max(...points)];
  const first = least > 0 ? `+${least}` : signed(least);
  return least === most ? first : `${first}…${signed(most)}`;
}

/** @param {Written} value */
const written = (value) =>
  value === "frown"
    ? html`<path class="frown" d="M-.11-.11v.02M.11-.11v.02M-.16.16q.16-.17.32 0" />`
    : html`<text y=".165">${value}</text>`;

/** @param {{circle: Circle, look: Look}} props */
export function Face({ circle: { x, y, limit }, look }) {
  return useUnchanged(() => {
    const { value, ghost, zone, orphan, lit, scores, hinted, marked } = look;
    const kind = classes(
      "circle",
      value !== null && "filled",
      zone !== undefined && `zone zone-${zone}`,
      lit && "lit",
      scores && "scores",
      hinted && "hinted",
      marked && "marked",
    );
    return html`<g class=${kind} transform=${`translate(${x} ${y})`}>
      <circle class="face" r=".475" />
      ${limit < 12 && html`<circle class="danger-ring" r=".4" />`}
      ${value !== null ? written(value) : ghost != null && html`<g class="ghost">${written(ghost)}</g>`}
      ${orphan === "open" && html`<path class="orphan" d="M-.15.28h.31" />`}
      ${orphan === "crossed" && html`<path class="crossed" d="M-.26.26L.26-.26" />`}
    </g>`;
  }, [x, y, limit, look]);
}

/** Short, between two numbers; an Assist card's link may run far. @param {Circle} from @param {Circle} to @param {string} [kind] */
export function rope(from, to, kind) {
  const half = distance(from, to) / 2 - CLEAR_OF_NUMBER;
  const path = `M${-half} 0Q0 .07 ${half} 0`;
  return html`<g class=${classes("rope", kind)} transform=${across(from, to)}>
    <path d=${path} /><path class="strands" d=${path} transform="skewX(-35)" />
  </g>`;
}

/** Runs two circles of a zone together, so that a zone is a shape as well as a colour. @param {Circle} from @param {Circle} to @param {number} zone */
export function neck(from, to, zone) {
  const half = distance(from, to) / 2 - 0.398;
  const [upper, lower] = [`${-half} -.259Q0 -.1 ${half} -.259`, `${half} .259Q0 .1 ${-half} .259`];
  return html`<g class=${`neck zone-${zone}`} transform=${across(from, to)}>
    <path d=${`M${upper}h.03v.518L${lower}h-.03v-.518z`} /><path class="edge" d=${`M${upper}M${lower}`} />
  </g>`;
}

/** An equals sign between a lit circle and the number that it would make a zone with. @param {Circle} from @param {Circle} to */
export const zoneSign = (from, to) => html`<g class="would-zone"
    transform=${`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2})`}>
  <circle r=".135" /><path d="M-.065-.038h.13M-.065.038h.13" />
</g>`;

/** A few characters on a circle, `below` its centre. @param {Circle} circle @param {number} below @param {string} text @param {string | false} [kind] */
export function tag({ x, y }, below, text, kind) {
  const width = 0.13 + 0.17 * text.length;
  return html`<g class=${classes("tag", kind)} transform=${`translate(${x} ${y + below})`}>
    <rect x=${-width / 2} y="-.145" width=${width} height=".29" rx=".145" /><text y=".095">${text}</text>
  </g>`;
}
