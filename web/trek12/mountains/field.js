// The editor's drawing: the circles so far, among the places where another can go.
import { classes, html } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { bounds, Contacts } from "../contacts.js";
import { described } from "../sheet.js";

loadWords("trek12/mountains");
loadWords("trek12/sheet");

/**
 * @param {object} props
 * @param {import("../sheet.js").Circle[]} props.circles
 * @param {import("./grid.js").Place[]} props.corners
 * @param {import("./grid.js").Place[]} props.places
 * @param {number[]} props.marked
 * @param {(circle: number) => void} props.onCircle
 * @param {((place: import("./grid.js").Place) => void) | false} props.onPlace
 */
export function Field({ circles, corners, places, marked, onCircle, onPlace }) {
  const [left, top, width, height] = bounds(corners);
  const spot = ({ x, y }, label, onClick) => {
    const style = { left: `${(100 * (x - 0.5 - left)) / width}%`, top: `${(100 * (y - 0.5 - top)) / height}%`, width: `${100 / width}%` };
    return { x, y, button: html`<button type="button" class="spot" key=${`${x.toFixed(1)} ${y.toFixed(1)}`} style=${style} aria-label=${label} onClick=${onClick} />` };
  };
  const circleName = ({ circle, limit, touches }) => described([t("trek12-circle", { circle }), limit < 12 && t("trek12-circle-dangerous"), t("trek12-circle-touches", { count: touches.length, circles: described(touches.map(String)) })]);
  const placeName = ({ x, y }) => t("trek12-free-place", { row: Math.round((y - top - 0.52) / 0.866) + 1, column: Math.floor(x - left - 0.4) + 1 });
  // One keyed list in reading order, so that the focus stays where a circle is added or removed.
  const spots = [
    ...circles.map((each) => spot(each, circleName(each), () => onCircle(each.circle))),
    ...(onPlace ? places.map((place) => spot(place, placeName(place), () => onPlace(place))) : []),
  ].sort((one, other) => Math.round(one.y - other.y) || one.x - other.x);

  return html`<div class="sheet-frame field-frame tight beside" role="group" aria-label=${t("trek12-the-mountain")}>
    <div class="sheet tappable" style=${{ "--width": width, "--height": height }}>
      <svg viewBox=${`${left} ${top} ${width} ${height}`} aria-hidden="true">
        ${onPlace && places.map(({ x, y }) => html`<g class="free" transform=${`translate(${x} ${y})`}><circle r=".42" /><path d="M-.09 0h.18M0-.09v.18" /></g>`)}
        ${circles.map(
          ({ circle, x, y, limit }) => html`<g class=${classes("circle", marked.includes(circle) && "lit")} transform=${`translate(${x} ${y})`}>
            <circle class="face" r=".48" />${limit < 12 && html`<circle class="danger-ring" r=".41" />`}<text y=".1">${circle}</text>
          </g>`,
        )}
        <${Contacts} circles=${circles} />
      </svg>
      ${spots.map(({ button }) => button)}
    </div>
  </div>`;
}
