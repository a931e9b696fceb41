// The pad itself: a column for each player, and a row for each part of the score.
import { classes, html, useEffect, useRef } from "../../core/html.js";
import { signed } from "../../core/wording.js";
import { t } from "../../core/words.js";
import { Icon } from "../../ui/icon.js";
import { Sign } from "../art.js";
import { seating } from "../table.js";
import { figures } from "./columns.js";
import { undecided } from "./outcome.js";

/** @import {Table} from "../../table/view.js" */
/** @import {Column, Pad, Row} from "./pad.js" */

/** The row in which a question's answer shows. @type {Partial<Record<Row, Row>>} */
const SHOWN_IN = { count: "year", tie: "parks" };

/** @returns {[Row, string, unknown][]} */
const allRows = () => [
  ["parks", t("parks-part-parks"), html`<${Sign} name="park" />`],
  ["photos", t("parks-photos"), html`<${Sign} name="camera" />`],
  ["year", t("parks-part-year"), html`<${Icon} name="star" />`],
  ["marker", t("parks-part-marker"), html`<${Sign} name="marker" />`],
  ["extra", t("parks-part-other"), html`<${Icon} name="plus" />`],
];

/** @param {Pad} pad @param {number} seat @param {Row} row */
const isOpen = ({ cell }, seat, row) =>
  Boolean(cell && (SHOWN_IN[cell.row] ?? cell.row) === row && (row === "marker" || cell.seat === seat));

/** @param {{table: Table, pad: Pad, column: Column}} props */
function Heading({ table, pad, column: { seat, name, mine, result } }) {
  const rank = !undecided(table) && pad.columns.length > 1 && result?.rank;
  const text = html`<span class="shortened">${name}</span>`;
  return html`<th scope="col" class=${classes(rank === 1 && "winner")}>
    ${
      mine || table.host
        ? html`<button aria-label=${t("parks-pad-name-of", { name })} aria-current=${isOpen(pad, seat, "name")}
            onClick=${() => pad.open({ seat, row: "name" })}>${text}</button>`
        : html`<div>${text}</div>`
    }
  </th>`;
}

/** @param {{table: Table, pad: Pad, column: Column, row: Row, label: string, points: number | null}} props */
function Figure({ table, pad, column: { seat, name, shown, editable }, row, label, points }) {
  const faulty = pad.checks.faults.some((fault) => fault.seat === seat && fault.row === row);
  const mayOpen = row === "marker" ? table.you && table.view.status !== "lobby" : editable;
  const marker = row === "marker" && points === 1 && html`<${Sign} name="marker" />`;
  const known = points !== null && (shown || row === "marker");
  const text = marker || (known ? (shown ? signed(points) : "–") : "");
  const values = { name, row: label, points: points ?? 0 };
  const says = known ? t("parks-pad-cell", values) : t("parks-pad-cell-blank", values);
  if (!mayOpen) {
    return html`<td class=${classes(!shown && "veiled")}>
      <div>${marker ? html`<span role="img" aria-label=${says}>${marker}</span>` : text}</div>
    </td>`;
  }
  return html`<td class=${classes(faulty && "at-fault")}>
    <button aria-label=${says} aria-current=${isOpen(pad, seat, row)} aria-describedby=${faulty ? "pad-faults" : null}
      onClick=${() => pad.open({ seat, row })}>${text}</button>
  </td>`;
}

/** @param {{table: Table, column: Column, total: number | null, contested: boolean}} props */
function Total({ table, column: { shown, done, unsaved, result }, total, contested }) {
  const small = (/** @type {string} */ text, kind = "") => html`<small class=${kind}>${text}</small>`;
  const rank = contested && !undecided(table) && result?.rank;
  let status = null;
  if (!shown) status = done ? small(t("parks-pad-done"), "saved") : small(t("parks-pad-counting"));
  else if (unsaved && (done || result)) status = small(t("parks-pad-unsaved"), "unsaved");
  else if (unsaved) status = small(t("parks-pad-draft"));
  else if (rank) {
    status = html`<span class=${classes("place", rank === 1 && "first")} role="img"
      aria-label=${t("parks-pad-place", { rank })}>${rank}</span>`;
  } else if (done && !result) status = small(t("parks-pad-saved"), "saved");
  return html`<td>
    ${shown ? html`<b class="total">${total === null ? "–" : signed(total)}</b>` : done && html`<${Icon} name="check" />`}
    ${status}
  </td>`;
}

/** @param {{table: Table, pad: Pad}} props */
export function Grid({ table, pad }) {
  const { columns, cell } = pad;
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (pad.chosen) grid.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [cell?.seat, cell?.row, pad.chosen]);
  const points = columns.map((column) => figures(table, column, pad.checks));
  const extras = cell?.row === "extra" || points.some(({ extra }) => extra);
  const rows = allRows().filter(([row]) => row !== "extra" || extras);
  const mayAdd = seating(table).open && !table.view.imported && (table.you || table.view.results);
  return html`<table class="pad" ref=${grid} aria-label=${t("parks-pad")} style=${{ "--players": columns.length }}>
    <thead><tr>
      <td>${
        mayAdd &&
        html`<button class="add" aria-label=${t("parks-add-player")} onClick=${() => pad.addPlayer("name")}>
          <${Icon} name="plus" /><${Icon} name="person" />
        </button>`
      }</td>
      ${columns.map((column) => html`<${Heading} key=${column.seat} ...${{ table, pad, column }} />`)}
    </tr></thead>
    <tbody>${rows.map(
      ([row, label, sign]) => html`<tr key=${row}>
        <th scope="row">${sign}<span>${label}</span></th>
        ${columns.map(
          (column, index) =>
            html`<${Figure} key=${column.seat} points=${points[index][row]} ...${{ table, pad, column, row, label }} />`,
        )}
      </tr>`,
    )}</tbody>
    <tfoot><tr>
      <th scope="row">${t("parks-pad-total")}</th>
      ${columns.map(
        (column, index) => html`<${Total} key=${column.seat} table=${table} column=${column}
          total=${points[index].total} contested=${columns.length > 1} />`,
      )}
    </tr></tfoot>
  </table>`;
}
