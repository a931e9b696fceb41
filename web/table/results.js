// The end of any game: the verdict and the ranking.
import { classes, html, useState } from "../core/html.js";
import { listed, signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";

export { AfterGame } from "./after-game.js";

loadWords("table/table");

const SHORT_RANKING = 6;

/** @param {object[]} results */
export function verdict(results) {
  const winners = results.filter((result) => result.rank === 1).map((result) => result.name);
  if (!winners.length) return "";
  if (results.length === 1) return t("table-scores", { name: winners[0], total: signed(results[0].total) });
  return winners.length > 1 ? t("table-share-win", { names: listed(winners) }) : t("table-wins", { name: winners[0] });
}

/** A breakdown. Each part is `[label, points, note?]`. @param {{parts: Array}} props */
export const Parts = ({ parts }) => html`<dl class="parts">
  ${parts.map(([label, points, note]) => html`<dt>${label} <small class="muted">${note}</small></dt><dd>${signed(points)}</dd>`)}
</dl>`;

/**
 * Each line opens on its `detail`; the seats in `open` start that way. In a long ranking, `mine` are also pinned on top.
 * @param {{results: object[], detail: (result: object) => *, badges?: (result: object) => *, total?: (result: object) => *, open?: number[], mine?: number[]}} props
 */
export function Ranking({ results, detail, badges, total = (result) => signed(result.total), open = [], mine = [] }) {
  const own = results.length > SHORT_RANKING ? results.filter((result) => mine.includes(result.seat)) : [];
  // A phone that entered the whole room's totals has no row to look for.
  const pinned = own.length > 2 ? [] : own.filter((result) => result !== results[0]);
  const line = (result) => html`<${Line} key=${result.seat ?? result.name} start=${!pinned.length && open.includes(result.seat)} ...${{ result, detail, badges, total }} />`;
  return html`${pinned.length > 0 && html`<ul class="ranking pinned" aria-label=${t("table-your-place")}>${pinned.map(line)}</ul>`}
    <ol class="ranking">${results.map(line)}</ol>`;
}

/** @param {{result: object, detail: (result: object) => *, badges?: (result: object) => *, total: (result: object) => *, start: boolean}} props */
function Line({ result, detail, badges, total, start }) {
  const [open, setOpen] = useState(start);
  return html`<li class="card">
    <details open=${open} onToggle=${(event) => setOpen(event.target.open)}>
      <summary>
        <span class=${classes("place", result.rank === 1 && "first")}>${result.rank ?? "–"}</span>
        <span class="grow">${result.name} ${badges?.(result)}</span>
        <span class="total">${result.total === null ? html`<small class="muted">${t("table-no-result")}</small>` : total(result)}</span>
      </summary>
      ${open && html`<div class="stack">${detail(result)}</div>`}
    </details>
  </li>`;
}
