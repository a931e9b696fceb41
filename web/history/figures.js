// A player's games at a glance: how many, the best, the average, and the latest as bars.
import { classes, html } from "../core/html.js";
import { loadStyle } from "../core/router.js";
import { figure, listed, signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { summary } from "./games.js";

loadStyle("history/style.css");
loadWords("history/history");

/** @import {OwnGame} from "./kept.js" */

const BARS = 10;

/** @param {{games: OwnGame[], marked?: string}} props the latest first; `marked` is one game's code */
export function Figures({ games, marked }) {
  const { best, mean } = summary(games);
  const latest = games.slice(0, BARS).reverse();
  const highest = Math.max(1, ...games.map(({ total }) => total));
  const totals = listed(
    latest.map(({ total }) => signed(total)),
    BARS,
  );
  /** @param {OwnGame} game */
  const bar = ({ code, total, marks }) =>
    html`<span key=${code} class=${classes(total === best && !marks && "best", code === marked && "marked")}
      style=${{ "--share": Math.max(0, total) / highest }}>${signed(total)}</span>`;
  return html`<dl class="own-figures">
      <div><dt class="label">${t("history-games")}</dt><dd class="total">${games.length}</dd></div>
      <div><dt class="label">${t("history-best")}</dt><dd class="total">${best > -Infinity ? signed(best) : "–"}</dd></div>
      <div>
        <dt class="label">${t("history-mean")}</dt>
        <dd class="total">${figure(mean, { maximumFractionDigits: 1 })}</dd>
      </div>
    </dl>
    ${games.length > 1 && html`<div class="own-bars" role="img" aria-label=${t("history-latest", { totals })}>${latest.map(bar)}</div>`}`;
}
