// A player's scores, game after game, drawn as a ridge.
import { html, range } from "../core/html.js";
import { signed } from "../core/wording.js";
import { t } from "../core/words.js";
import { day } from "./parts.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 290, 10, 124];
const STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500];
const CROWD = 30; // with more scores than this, marks are drawn small
const STAR = "M0-7l2 4.5 4.8.5-3.6 3.3 1 4.8L0 3.7l-4.2 2.4 1-4.8L-6.8-2l4.8-.5z";

/** A few round numbers that span the values. @param {number[]} values */
function ticks(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((each) => (most - least) / each <= 3) ?? most - least;
  return range(Math.ceil(least / step) - 1, Math.floor(most / step) + 1).map((count) => count * step);
}

/** Two scores or more, oldest first. @param {{scores: {total: number, won: boolean, date: ?string, played_at: string}[], mean: number}} props */
export function Chart({ scores, mean }) {
  const levels = ticks([mean, ...scores.map((score) => score.total)]);
  const x = (index) => LEFT + 8 + ((RIGHT - LEFT - 8) * index) / (scores.length - 1);
  const y = (total) => BOTTOM - ((BOTTOM - TOP) * (total - levels[0])) / (levels.at(-1) - levels[0]);
  const ridge = scores.map((score, index) => `${x(index)},${y(score.total)}`).join(" ");
  const [first, last] = [scores[0], scores.at(-1)];
  const size = scores.length > CROWD ? 0.55 : 1;
  const said = t("logbook-chart", { count: scores.length, first: first.total, since: day(first), last: last.total, until: day(last) });
  return html`<figure class="chart">
    <svg viewBox="0 0 300 146" role="img" aria-label=${said}>
      ${levels.map((level) => html`<path class="level" d=${`M${LEFT} ${y(level)}H298`} /><text x=${LEFT - 6} y=${y(level) + 4} text-anchor="end">${signed(level)}</text>`)}
      <polygon class="slope" points=${`${x(0)},${BOTTOM} ${ridge} ${RIGHT},${BOTTOM}`} />
      <path class="mean" d=${`M${LEFT} ${y(mean)}H298`} />
      <polyline class="ridge" points=${ridge} />
      ${scores.map(
        (score, index) => html`<g class="mark" transform=${`translate(${x(index)} ${y(score.total)}) scale(${size})`}>
          <title>${t("logbook-chart-score", { day: day(score), total: score.total })}</title>
          ${score.won ? html`<path class="win" d=${STAR} />` : html`<circle r="3.2" />`}
        </g>`,
      )}
      <text x=${LEFT} y="141">${day(first)}</text>
      <text x="298" y="141" text-anchor="end">${day(last)}</text>
    </svg>
    <figcaption class="muted" aria-hidden="true">
      ${scores.some((score) => score.won) && html`<span><svg viewBox="-8 -8 16 16"><path class="win" d=${STAR} /></svg> ${t("logbook-win")}</span>`}
      <span><svg viewBox="-8 -8 16 16"><path class="mean" d="M-8 0H8" /></svg> ${t("logbook-mean")}</span>
    </figcaption>
  </figure>`;
}
