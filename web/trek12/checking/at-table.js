// A paper seat's whole sheet, checked against the table's rolls and handed in.
import { html } from "../../core/html.js";
import { signed } from "../../core/wording.js";
import { Pick } from "../../ui/controls.js";
import { Panel } from "../../ui/frame.js";
import { useWork } from "../../ui/toast.js";
import { sheetOf } from "../play.js";
import { sendSheet } from "./asking.js";
import { SheetCheck, useEntry } from "./check.js";

/** @param {{table: import("../../table/use-table.js").Table, seat: number, close: () => void}} props */
export default function AtTable({ table, seat, close }) {
  const { code, token, state } = table;
  const ascent = state.expedition?.ascent ?? 1;
  const entry = useEntry(`draft:${code}:sheet:${ascent}:${seat}`, sheetOf(table));
  const { numbers, assisted = false } = entry.draft;
  const [busy, run] = useWork();
  const handIn = (links) =>
    run(async () => {
      await sendSheet(`/trek12/tables/${code}/seats/${seat}/sheet`, { token, body: { numbers, links, assisted, ascent } });
      close();
    });
  const actions = ({ valid, score, links }) =>
    score && (valid || assisted)
      ? html`<button class="primary" disabled=${busy} onClick=${() => handIn(links)}>Save ${signed(score.total)}</button>`
      : html`<button class="tall" disabled=${busy || !score} onClick=${() => handIn(entry.draft.links ?? links)}>Hand it in anyway</button>`;
  const cards =
    state.expedition &&
    html`<${Pick} label="An Assist card on this sheet" options=${[[false, "None played"], [true, "I played one"]]} value=${assisted} onChange=${(assisted) => entry.change({ assisted })} />`;
  return html`<${Panel} title=${`${table.name(seat)}’s sheet`} onClose=${close}>
    <span class="tall-panel" hidden />
    <${SheetCheck} entry=${entry} rolls=${state.rolls} linking=${state.options.linking} heading=${cards} options=${cards} actions=${actions} />
  <//>`;
}
