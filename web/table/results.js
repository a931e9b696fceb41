// The end of any game: the ranking, and what to do next.
import { classes, html, useState } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { listed, signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Dock, Panel } from "../ui/frame.js";
import { Icon } from "../ui/icon.js";

loadWords("table/table");

/** @typedef {import("./use-table.js").Table} Table */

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
 * Each line opens on its `detail`; the seats in `open` start that way.
 * @param {{results: object[], detail: (result: object) => *, badges?: (result: object) => *, total?: (result: object) => *, open?: number[]}} props
 */
export const Ranking = ({ results, detail, badges, total = (result) => signed(result.total), open = [] }) => html`
  <ol class="ranking">
    ${results.map((result) => html`<${Line} key=${result.seat ?? result.name} start=${open.includes(result.seat)} ...${{ result, detail, badges, total }} />`)}
  </ol>`;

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

/** Put it last on a results screen. @param {{table: Table, children?: *}} props `children` go in the dock */
export function AfterGame({ table, children }) {
  const [exporting, setExporting] = useState(false);
  const next = table.view.next_table;
  const again = !next && table.host && html`<button class="primary" disabled=${table.busy} onClick=${() => table.act("POST", "/again")}><${Icon} name="again" /> ${t("table-play-again")}</button>`;
  return html`${table.host && html`<${Lazy} from="logbook/date.js" game=${table.view} token=${table.token} />`}
    <div class="row">
      <a class="button" href=${`/t/${table.code}/replay`}>${t("table-step-through")}</a>
      ${table.you && html`<button onClick=${() => setExporting(true)}>${t("table-export")}</button>`}
      ${next && html`<a class="button" href=${`/t/${next}`}>${t("table-next-game")}</a>`}
    </div>
    ${(children || again) && html`<${Dock}>${children}${again}<//>`}
    ${exporting && html`<${Panel} title=${t("table-export")} onClose=${() => setExporting(false)}><${Lazy} from="logbook/exports.js" table=${table} /><//>`}`;
}
