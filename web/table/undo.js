// The moves that this phone can take back.
import { html } from "../core/html.js";
import { decisionOf } from "../core/outbox.js";
import { loadWords, t } from "../core/words.js";
import { Item } from "../ui/controls.js";
import { Panel } from "../ui/frame.js";

loadWords("table/table");
loadWords("table/panels");

/** @import {Outgoing, Table} from "./view.js" */

/** @param {Table} table @param {Outgoing} request */
function labelOf({ view }, request) {
  const decision = decisionOf(view, request);
  const move = JSON.stringify(request.body.move);
  const choice = decision?.choices.find((each) => JSON.stringify(each.move) === move);
  return choice?.label ?? decision?.prompt ?? t("table-your-correction");
}

/** @param {{table: Table, close: () => void}} props */
export function Undo({ table, close }) {
  /** @param {string} title @param {() => void} undo @param {string} [note] */
  const item = (title, undo, note) =>
    html`<${Item} icon="undo" title=${title} note=${note} onClick=${() => (undo(), close())} />`;
  // The server does not know of a move that is still on its way, and would offer the one before it.
  const last = table.unsent.at(-1);
  const entries = table.you?.undo.filter(
    ({ entry }) => !table.pending.some(({ body }) => body?.entry === entry),
  );
  const items = last
    ? item(labelOf(table, last), () => table.withdraw(last), t("table-not-sent"))
    : entries?.map(({ entry, label }) => item(label, () => table.act("POST", "/undo", { entry })));
  return html`<${Panel} title=${t("table-undo")} onClose=${close}><div>${items}</div><//>`;
}
