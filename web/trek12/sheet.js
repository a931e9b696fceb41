// A mountain's sheet, drawn on its scene, with a real button over each circle that can be tapped.
import { classes, html, useMemo, useRef } from "../core/html.js";
import { loadStyle } from "../core/router.js";
import { useUnchanged } from "../core/unchanged.js";
import { listed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { abut, bounds, Contacts } from "./contacts.js";
import { Face, neck, pointsText, rope, tag, zoneSign } from "./drawing/marks.js";
import { Scene } from "./drawing/scene.js";
import { Spot } from "./drawing/spots.js";
import { mountainName } from "./names.js";

loadStyle("trek12/style.css");
loadStyle("trek12/drawing/style.css");
loadWords("trek12/sheet");

export { described, writtenText } from "./drawing/spots.js";

const ZONE_COLOURS = 4;
const WIDEST_UNSCROLLED = 8; // in diameters

/**
 * @typedef {{circle: number, x: number, y: number, limit: number, touches: number[]}} Circle
 * @typedef {{id: string, name: string, summit: number, circles: Circle[]}} Mountain
 * @typedef {number | "frown"} Written
 * @typedef {{numbers: (Written | null)[], links: number[][]}} Drawing
 * @typedef {{total?: number, zone_circles: number[][], orphans: number[]}} Groups
 *
 * @typedef {object} Prospect what writing in a lit circle would do
 * @property {number[]} links the circles that it could be roped to
 * @property {number[]} zone the circles that it would make a zone with
 * @property {number[]} points for each way to link it
 *
 * @typedef {object} Hint a suggested move, on an empty circle or a filled one
 * @property {number} circle
 * @property {Written} value
 * @property {number[]} [links]
 * @property {string} [tag] a few characters for the circle's edge
 *
 * @typedef {object} Contents
 * @property {Mountain} sheet
 * @property {Partial<Drawing>} [drawing]
 * @property {Groups} [score] with a `total`, the scene shows the way to the summit
 * @property {Map<number, Written | null>} [lit] circles to light up, each with what would be written there
 * @property {Map<number, Prospect>} [prospects] for lit circles
 * @property {number | null} [picked] one circle to light up, while all can be tapped
 * @property {Hint[]} [hints]
 * @property {number[]} [marked] circles to point at: the last one written, a line, a fault
 */

/** Each circle's look, in order. @param {Contents} contents @returns {import("./drawing/marks.js").Look[]} */
function looksOf({ sheet: { circles }, drawing, score, lit, prospects, picked, hints, marked }) {
  const numbers = drawing?.numbers ?? [];
  const full = circles.every((_, index) => numbers[index] != null);
  // By its first circle, so that a zone keeps its colour as others outgrow it.
  const zones = [...(score?.zone_circles ?? [])].sort((one, other) => one[0] - other[0]);
  return circles.map(({ circle }) => {
    const zone = zones.findIndex((each) => each.includes(circle));
    const hint = hints?.find((each) => each.circle === circle);
    return {
      value: numbers[circle - 1] ?? null,
      ghost: hint?.value ?? lit?.get(circle),
      zone: zone < 0 ? undefined : zone % ZONE_COLOURS,
      orphan: Boolean(score?.orphans?.includes(circle)) && (full ? "crossed" : "open"),
      lit: circle === picked || Boolean(lit?.has(circle)),
      scores: !hint && Boolean(prospects?.get(circle)?.points.some(Boolean)),
      hinted: Boolean(hint),
      marked: Boolean(marked?.includes(circle)),
    };
  });
}

/** @param {Contents & {box: number[], looks: ReturnType<typeof looksOf>, fresh?: (link: number[]) => boolean}} props */
function Marks({ sheet: { circles }, drawing, score, prospects, hints = [], box, looks, fresh }) {
  const links = drawing?.links ?? [];
  const at = (/** @type {number} */ circle) => circles[circle - 1];
  const zones = score?.zone_circles ?? [];
  const necks = (/** @type {number[]} */ zone) =>
    zone.flatMap((one) =>
      at(one)
        .touches.filter((other) => other > one && zone.includes(other) && abut(at(one), at(other)))
        .map((other) => neck(at(one), at(other), looks[one - 1].zone ?? 0)),
    );
  const joins = useUnchanged(
    () => html`<g>
      ${zones.flatMap(necks)}<${Contacts} circles=${circles} />
      ${links.map((link) => rope(at(link[0]), at(link[1]), fresh?.(link) ? "fresh" : undefined))}
    </g>`,
    [circles, zones, links, fresh && links.map(fresh)],
  );
  const open = [...(prospects ?? [])].filter(([circle]) => !looks[circle - 1].hinted);
  return html`<svg viewBox=${box.join(" ")} aria-hidden="true">
    ${circles.map((circle, index) => html`<${Face} circle=${circle} look=${looks[index]} />`)}
    ${joins}
    <g>
      ${open.flatMap(([circle, { links, zone }]) => [
        ...links.map((other) => rope(at(circle), at(other), "would-link")),
        ...zone.map((other) => zoneSign(at(circle), at(other))),
      ])}
      ${hints.flatMap(({ circle, links = [] }) => links.map((other) => rope(at(circle), at(other), "hinted")))}
      ${open.map(
        ([circle, { points }]) =>
          points.some(Boolean) &&
          tag(at(circle), 0.19, pointsText(points), Math.max(...points) < 0 && "loss"),
      )}
      ${hints.map((hint) => hint.tag && tag(at(hint.circle), 0.37, hint.tag, "hinted"))}
    </g>
  </svg>`;
}

/**
 * @typedef {object} Showing
 * @property {(circle: number) => void} [onCircle] for the lit circles, or for all if `lit` is not given
 * @property {string} [label]
 * @property {boolean} [beside] on a phone on its side it fills the left, with all else in a column beside it
 * @property {boolean} [tight] with little sky, to leave room for a keypad
 * @property {boolean} [small] a picture only, as wide as its place, which a screen reader knows by `label` alone
 * @property {number} [around] draws only the neighbourhood of this circle, as decoration
 * @property {number[]} [frame] likewise, but draws this part: x, y, width, height
 */

/** @param {Contents & Showing} props */
export function Sheet({ onCircle, label, beside, tight, small, around, frame, ...contents }) {
  const { sheet, drawing, score, lit, prospects, marked = [] } = contents;
  const latest = useRef(onCircle);
  latest.current = onCircle;
  const onTap = useMemo(() => (/** @type {number} */ circle) => latest.current?.(circle), []);
  const centre = around ? sheet.circles[around - 1] : null;
  const box = frame ?? (centre ? [centre.x - 1.5, centre.y - 1.5, 3, 3] : bounds(sheet.circles));
  const looks = looksOf(contents);
  if (around || frame) {
    const fresh = (/** @type {number[]} */ link) =>
      around ? link.includes(around) : link.every((circle) => marked.includes(circle));
    return html`<span class=${classes("sheet detail", marked.length > 0 && "pointed")}>
      <${Marks} ...${{ ...contents, box, looks, fresh }} />
    </span>`;
  }

  const [, , width, height] = box;
  const linked = (/** @type {number} */ circle) =>
    (drawing?.links ?? [])
      .filter((link) => link.includes(circle))
      .map(([one, other]) => one + other - circle);
  const spots = small
    ? null
    : sheet.circles.map(
        (each, index) => html`<${Spot} key=${each.circle} circle=${each} box=${box} look=${looks[index]}
          linked=${linked(each.circle)} prospect=${prospects?.get(each.circle)}
          onTap=${Boolean(onCircle) && (!lit || lit.has(each.circle)) && onTap} />`,
      );
  const scrolls = width > WIDEST_UNSCROLLED && Boolean(onCircle);
  const kind = classes("sheet-frame", beside && "beside", tight && "tight", small && "small");
  return html`<div class=${kind} role=${small ? "img" : "group"} aria-label=${label ?? mountainName(sheet)}
      tabindex=${scrolls ? 0 : undefined}>
    <div class=${classes("sheet", onCircle && "tappable")} style=${{ "--width": width, "--height": height }}>
      <${Scene} sheet=${sheet} total=${score?.total} />
      <${Marks} ...${{ ...contents, box, looks }} />
      ${spots}
    </div>
  </div>`;
}

/** The drawing with one more number. @param {Drawing} drawing @param {number} circle @param {Written} value @param {number[]} links */
export const withNumber = (drawing, circle, value, links) => ({
  numbers: drawing.numbers.map((old, index) => (index === circle - 1 ? value : old)),
  links: [...drawing.links, ...links.map((other) => [circle, other])],
});

/**
 * One picture for each way that a new number can link, so that any choice is one tap.
 * @param {object} props
 * @param {Mountain} props.sheet
 * @param {Drawing} props.drawing
 * @param {number} props.circle
 * @param {Written} props.value
 * @param {number[][]} props.choices
 * @param {number[]} [props.points] for each choice
 * @param {(links: number[]) => void} props.onPick
 */
export function LinkChoices({ sheet, drawing, circle, value, choices, points, onPick }) {
  const end = (/** @type {number} */ other) =>
    t("trek12-link-end", { number: drawing.numbers[other - 1] ?? "", circle: other });
  return html`<div class="link-choices">
    ${choices.map(
      (links, index) => html`<button type="button" onClick=${() => onPick(links)}
          title=${points && t("trek12-circle-points", { points: pointsText([points[index]]) })}>
        <span class="unseen">${t("trek12-link-to", { ends: listed(links.map(end), Infinity) })}</span>
        <${Sheet} sheet=${sheet} drawing=${withNumber(drawing, circle, value, links)} around=${circle}
          marked=${[circle, ...links]} />
        ${points && html`<b class="gain" aria-hidden="true">${pointsText([points[index]])}</b>`}
      </button>`,
    )}
  </div>`;
}
