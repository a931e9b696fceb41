// A mountain's sheet, drawn as on paper, with a real button over each circle that can be tapped.
import { classes, html, useId } from "../core/html.js";
import { loadStyle } from "../core/router.js";
import { listed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Contacts } from "./contacts.js";

loadStyle("trek12/style.css");
loadWords("trek12/sheet");

const EDGE = 0.52; // from a centre to the drawing's edge, in diameters
const ZONE_COLOURS = 4;

/**
 * @typedef {{circle: number, x: number, y: number, limit: number, touches: number[]}} Circle
 * @typedef {{id: string, name: string, summit: number, circles: Circle[]}} Mountain
 * @typedef {{numbers: (number | "frown" | null)[], links: number[][]}} Drawing
 */

/** @param {Circle[]} circles @returns {number[]} x, y, width, height */
export function bounds(circles) {
  const [xs, ys] = [circles.map(({ x }) => x), circles.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - EDGE, Math.min(...ys) - EDGE];
  return [left, top, Math.max(...xs) + EDGE - left, Math.max(...ys) + EDGE - top];
}

/** Separate facts, for a screen reader. @param {(string | false | undefined)[]} facts */
export const described = (facts) => facts.filter(Boolean).join(", ");

/** What a circle holds, in words. @param {number | "frown"} value */
export const writtenText = (value) => (value === "frown" ? t("trek12-circle-frown") : String(value));

const Frown = () => html`<path class="frown" d="M-.11-.1v.02M.11-.1v.02M-.16.17q.16-.17.32 0" />`;

/** @param {{value: number | "frown"}} props */
const Written = ({ value }) => (value === "frown" ? html`<${Frown} />` : html`<text y=".16">${value}</text>`);

/** Short, between two numbers; an Assist card's link may run far. @param {{from: Circle, to: Circle}} props */
function Rope({ from, to, fresh }) {
  const gap = 0.29 / Math.hypot(to.x - from.x, to.y - from.y);
  const at = (share) => `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  const path = `M${at(gap)}L${at(1 - gap)}`;
  return html`<g class=${classes("rope", fresh && "fresh")}><path d=${path} /><path d=${path} /></g>`;
}

/**
 * @param {object} props
 * @param {Mountain} props.sheet
 * @param {Drawing} [props.drawing]
 * @param {{zone_circles: number[][], orphans: number[]}} [props.score]
 * @param {Map<number, number | "frown" | null>} [props.lit] circles to light up, each with what would be written there
 * @param {number[]} [props.marked] circles to point at: the last one written, a line, a fault
 * @param {(circle: number) => void} [props.onCircle] for the lit circles, or for all if none is given
 * @param {number} [props.around] draws only the neighbourhood of this circle, as decoration
 * @param {number[]} [props.frame] likewise, but draws this part: x, y, width, height
 * @param {string} [props.label]
 */
export function Sheet({ sheet, drawing, score, lit, marked = [], onCircle, around, frame, label = sheet.name }) {
  const hatching = useId();
  const { circles } = sheet;
  const { numbers = [], links = [] } = drawing ?? {};
  const centre = around && circles[around - 1];
  const [left, top, width, height] = frame ?? (centre ? [centre.x - 1.5, centre.y - 1.5, 3, 3] : bounds(circles));
  const full = circles.every((_, index) => numbers[index] != null);
  // By its first circle, so that a zone keeps its colour as others outgrow it.
  const zones = [...(score?.zone_circles ?? [])].sort((one, other) => one[0] - other[0]);
  const zoneOf = (circle) => zones.findIndex((zone) => zone.includes(circle));
  const orphan = (circle) => score?.orphans?.includes(circle);
  const name = ({ circle, limit, touches }) =>
    described([
      t("trek12-circle", { circle }),
      limit < 12 && t("trek12-circle-dangerous"),
      numbers[circle - 1] == null ? t("trek12-circle-empty") : writtenText(numbers[circle - 1]),
      lit?.get(circle) === "frown" && t("trek12-circle-would-frown"),
      orphan(circle) && t("trek12-circle-orphan"),
      zoneOf(circle) >= 0 && t("trek12-circle-in-zone"),
      ...links.filter((link) => link.includes(circle)).map(([one, other]) => t("trek12-circle-linked", { circle: one + other - circle })),
      t("trek12-circle-touches", { count: touches.length, circles: described(touches.map(String)) }),
    ]);
  const percent = (length, of) => `${(100 * length) / of}%`;

  const picture = html`<svg viewBox=${`${left} ${top} ${width} ${height}`} aria-hidden="true">
    <pattern id=${hatching} width=".14" height=".14" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path class="hatch" d="M.07 0v.14" /></pattern>
    ${circles.map(({ circle, x, y, limit }) => {
      const [value, zone] = [numbers[circle - 1], zoneOf(circle)];
      const look = classes("circle", value != null && "filled", zone >= 0 && `zone-${zone % ZONE_COLOURS}`, lit?.has(circle) && "lit", marked.includes(circle) && "marked");
      return html`<g class=${look} transform=${`translate(${x} ${y})`}>
        <circle class="face" r=".48" />
        ${zone >= 0 && html`<circle r=".46" fill=${`url(#${hatching})`} />`}
        ${limit < 12 && html`<circle class="danger-ring" r=".41" />`}
        ${value != null ? html`<${Written} value=${value} />` : lit?.get(circle) != null && html`<g class="ghost"><${Written} value=${lit.get(circle)} /></g>`}
        ${orphan(circle) && html`<path class=${full ? "crossed" : "orphan"} d=${full ? "M-.26.26L.26-.26" : "M-.15.28h.31"} />`}
      </g>`;
    })}
    <${Contacts} circles=${circles} />
    ${links.map(([one, other]) => html`<${Rope} from=${circles[one - 1]} to=${circles[other - 1]} fresh=${frame ? marked.includes(one) && marked.includes(other) : around === one || around === other} />`)}
  </svg>`;
  if (around || frame) return html`<span class="sheet detail">${picture}</span>`;

  return html`<div class="sheet-frame" role="group" aria-label=${label} tabindex=${width > 8 ? 0 : undefined}>
    <div class="sheet" style=${{ "--width": width, "--height": height, minWidth: width > 8 && onCircle ? `${width * 40}px` : null }}>
      ${picture}
      ${circles.map((each) => {
        const place = { left: percent(each.x - 0.5 - left, width), top: percent(each.y - 0.5 - top, height), width: percent(1, width) };
        return onCircle && (!lit || lit.has(each.circle))
          ? html`<button type="button" class="spot" key=${each.circle} style=${place} aria-label=${name(each)} onClick=${() => onCircle(each.circle)} />`
          : html`<span class="spot" role="img" key=${each.circle} style=${place} aria-label=${name(each)} />`;
      })}
    </div>
  </div>`;
}

/** The drawing with one more number. @param {Drawing} drawing @param {number} circle @param {number | "frown"} value @param {number[]} links */
export const withNumber = (drawing, circle, value, links) => ({
  numbers: drawing.numbers.map((old, index) => (index === circle - 1 ? value : old)),
  links: [...drawing.links, ...links.map((other) => [circle, other])],
});

/**
 * One picture for each way that a new number can link, so that any choice is one tap.
 * @param {{sheet: Mountain, drawing: Drawing, circle: number, value: number, choices: number[][], onPick: (links: number[]) => void}} props
 */
export const LinkChoices = ({ sheet, drawing, circle, value, choices, onPick }) => html`<div class="link-choices">
  ${choices.map(
    (links) => html`<button type="button" onClick=${() => onPick(links)}>
      <span class="unseen">${t("trek12-link-to", { ends: listed(links.map((other) => t("trek12-link-end", { number: drawing.numbers[other - 1], circle: other })), Infinity) })}</span>
      <${Sheet} sheet=${sheet} drawing=${withNumber(drawing, circle, value, links)} around=${circle} marked=${[circle, ...links]} />
    </button>`,
  )}
</div>`;
