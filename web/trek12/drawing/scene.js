// The landscape behind a sheet's circles, with a climber on the way to the summit.
import { html, useId, useMemo } from "../../core/html.js";
import { useModule } from "../../core/router.js";
import { bounds } from "../contacts.js";
import { isFromBox } from "../names.js";

/**
 * A scene is drawn in tenths of a diameter, on the circles' own axes, and runs far past them on every side.
 * @typedef {[day: string, night: string, path: string, lineWidth?: number]} Layer filled, unless it has a width
 * @typedef {object} Landscape
 * @property {[day: string, night: string][]} sky from the top down
 * @property {Layer[]} layers from the back
 * @property {number[][]} route from the camp to the summit, clear of the circles
 */

/** The part of a route that has been climbed. @param {number[][]} route @param {number} share */
function climbed(route, share) {
  const legs = route.slice(1).map(([x, y], index) => Math.hypot(x - route[index][0], y - route[index][1]));
  let left = share * legs.reduce((sum, leg) => sum + leg);
  for (const [index, leg] of legs.entries()) {
    if (left < leg) {
      const here = route[index].map((from, axis) => from + ((route[index + 1][axis] - from) * left) / leg);
      return [...route.slice(0, index + 1), here];
    }
    left -= leg;
  }
  return route;
}

/** @param {number[][]} route @param {number} share of the summit's score */
function ascent(route, share) {
  const behind = climbed(route, share);
  const [x, y] = behind[behind.length - 1];
  return html`<g class=${share < 1 ? "ascent" : "ascent summit"}>
    <path class="ahead" d=${`M${route.join(" ")}`} /><path class="behind" d=${`M${behind.join(" ")}`} />
    <path class="camp" d=${`M${route[0]}m-2 1l2-2.8 2 2.8zm1.4 0l.6-1.3.6 1.3`} />
    <g transform=${`translate(${route.at(-1)})`}>
      <path class="pole" d="M0 0v-5" /><path class="flag" d="M0-5q1-.5 2 0t2.2 0l-.9 1.2.9 1.2q-1.1.5-2.2 0t-2 0z" />
    </g>
    <g class="climber" transform=${`translate(${share < 1 ? x : x - 1.6} ${share < 1 ? y : y + 0.9})`}>
      <path class="halo" d="M-.8 0L0-1.7.8-1.1.8 0M0-1.7.2-4M-.8-3.1v.9" />
      <path class="limbs" d="M-.8 0L0-1.7.8-1.1.8 0M.2-3l1.3.7" />
      <path class="pack" d="M-.8-3.1v.9" /><path class="coat" d="M0-1.9.15-3" /><path class="pack" d="M.3-4.1v.01" />
    </g>
  </g>`;
}

/** @param {Landscape} landscape @param {string} id */
const painted = ({ sky, layers }, id) => html`<g>
  <linearGradient id=${id} gradientUnits="userSpaceOnUse" x2="0" y1="-26" y2="22">
    ${sky.map(
      ([day, night], index) =>
        html`<stop offset=${index / (sky.length - 1)} style=${{ "--day": day, "--night": night }} />`,
    )}
  </linearGradient>
  <path fill=${`url(#${id})`} d="M-300-300h900v900h-900z" />
  ${layers.map(
    ([day, night, path, width]) =>
      html`<path class=${width ? "line" : "land"} d=${path} stroke-width=${width}
        style=${{ "--day": day, "--night": night }} />`,
  )}
</g>`;

/** The module that draws a mountain's landscape. @param {{id: string}} sheet */
export const sceneFile = (sheet) => `trek12/drawing/scenes/${isFromBox(sheet) ? sheet.id : "custom"}.js`;

/** @param {{sheet: import("../sheet.js").Mountain, total?: number}} props */
export function Scene({ sheet, total }) {
  const id = useId();
  const module = useModule(sceneFile(sheet));
  /** @type {Landscape | undefined} */
  const landscape = useMemo(
    () => (module ? module.default(sheet.circles) : undefined),
    [module, sheet.circles],
  );
  const land = useMemo(() => landscape && painted(landscape, id), [landscape]);
  return useMemo(() => {
    const box = bounds(sheet.circles).map((length) => length * 10);
    const share =
      total === undefined ? null : total >= sheet.summit ? 1 : Math.max(0, total / (sheet.summit || 1));
    return html`<svg class="mountain-scene" viewBox=${box.join(" ")} aria-hidden="true">
      ${land}${landscape && share !== null && ascent(landscape.route, share)}
    </svg>`;
  }, [land, total, sheet.summit]);
}
