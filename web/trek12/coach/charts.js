// The coach's charts: an ascent turn by turn, and a player game by game.
import { html } from "../../core/html.js";
import { listed, signed } from "../../core/wording.js";
import { t } from "../../core/words.js";
import { tenths } from "./parts.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [26, 298, 8, 108];
const STEPS = [1, 2, 5, 10, 20, 50];

/** Bars from a line at 0, in `count` columns, with round levels that span the `values`. @param {number[]} values @param {number} count */
function axes(values, count) {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const step = STEPS.find((each) => (most - least) / each <= 4) ?? 100;
  const [low, high] = [Math.floor(least / step), Math.ceil(most / step)];
  const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * (value / step - low)) / (high - low);
  const column = (RIGHT - LEFT) / count;
  const x = (/** @type {number} */ place) => LEFT + column * place;
  const levels = Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step).map(
    (level) => html`<path class=${level ? "level" : "zero"} d=${`M${LEFT} ${y(level)}H${RIGHT}`} />
      <text x=${LEFT - 5} y=${y(level) + 4} text-anchor="end">${signed(level)}</text>`,
  );
  /** `place` and `share` are in columns. @param {string} kind @param {number} place @param {number} share @param {number} value */
  const bar = (kind, place, share, value) =>
    html`<rect class=${kind} x=${x(place)} width=${column * share} y=${Math.min(y(0), y(value))}
      height=${Math.abs(y(value) - y(0))} rx="1" />`;
  return { x, y, levels, bar };
}

/** @param {{turns: {luck: number, loss: number}[], costliest: number[]}} props */
export function TurnsChart({ turns, costliest }) {
  const values = turns.flatMap(({ luck, loss }) => [luck, -loss]);
  const { x, levels, bar } = axes(values, turns.length);
  const said = turns.map(({ luck, loss }, index) =>
    t("trek12-coach-chart-turn", { turn: index + 1, luck: tenths(luck), loss: tenths(loss) }),
  );
  /** @param {{luck: number, loss: number}} turn @param {number} index */
  const column = ({ luck, loss }, index) => {
    const costly = costliest.includes(index + 1);
    const crowded = costliest.some((turn) => Math.abs(turn - index - 1) === 1);
    // Two numbers side by side would read as one.
    const y = crowded && index % 2 ? 131 : 121;
    return html`<g>
      ${bar("luck", index + 0.12, 0.34, luck)}${bar("lost", index + 0.5, 0.38, -loss)}
      ${
        (costly || (index % 3 === 0 && !crowded)) &&
        html`<text class=${costly ? "dear" : null} x=${x(index + 0.5)} y=${y} text-anchor="middle">${index + 1}</text>`
      }
    </g>`;
  };
  return html`<figure class="coach-chart">
    <svg viewBox="0 0 300 133" role="img" aria-label=${said.join(" ")}>${levels}${turns.map(column)}</svg>
    <figcaption class="muted" aria-hidden="true">
      <span><i class="luck" /> ${t("trek12-coach-chart-dice")}</span>
      <span><i class="lost" /> ${t("trek12-coach-chart-choices")}</span>
    </figcaption>
  </figure>`;
}

const FEWEST_COLUMNS = 8;
const MOST_LABELLED = 10;

/** @param {{losses: number[], waiting: number, children?: import("preact").ComponentChildren}} props oldest first */
export function Progress({ losses, waiting, children }) {
  if (!losses.length && !waiting && !children) return null;
  const { x, y, levels, bar } = axes(
    losses.map((lost) => lost * 1.15),
    Math.max(FEWEST_COLUMNS, losses.length),
  );
  const mean = losses.reduce((sum, lost) => sum + lost, 0) / losses.length;
  const said = t("trek12-coach-progress-chart", { losses: listed(losses.map(tenths), Infinity) });
  /** @param {number} lost @param {number} index */
  const column = (lost, index) => html`<g>
    ${bar("lost", index + 0.15, 0.7, lost)}
    ${losses.length <= MOST_LABELLED && html`<text x=${x(index + 0.5)} y=${y(lost) - 3} text-anchor="middle">${Math.round(lost)}</text>`}
  </g>`;
  return html`<section class="card progress">
    <h2 class="label">${t("trek12-coach-progress")}</h2>
    ${
      losses.length > 0 &&
      html`<p><b>${t("trek12-coach-progress-figures", { mean: tenths(mean), latest: tenths(losses.at(-1) ?? 0) })}</b></p>
        <figure class="coach-chart">
          <svg viewBox="0 0 300 114" role="img" aria-label=${said}>${levels}${losses.map(column)}</svg>
        </figure>`
    }
    ${children || (waiting > 0 && html`<p class="muted" role="status">${t("trek12-coach-progress-waiting", { count: waiting })}</p>`)}
    <small class="muted">${t("trek12-coach-progress-note")}</small>
  </section>`;
}
