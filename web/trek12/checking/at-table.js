// A paper seat's whole sheet, checked against the table's rolls and handed in.
import { html } from "../../core/html.js";
import { signed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { Pick } from "../../ui/controls.js";
import { Panel } from "../../ui/frame.js";
import { useWork } from "../../ui/toast.js";
import { sheetOf } from "../play.js";
import { useOwn } from "../register.js";
import { sendSheet } from "./asking.js";
import { SheetCheck, useEntry } from "./check.js";
import { isOfLinks } from "./faulty.js";
import { isSound } from "./verdict.js";

loadWords("trek12/check");
loadWords("trek12/sheet");

/** @param {{table: import("../../table/use-table.js").Table, seat: number, close: () => void}} props */
export default function AtTable({ table, seat, close }) {
  const own = useOwn(table, seat);
  return html`<${Panel} title=${t("trek12-sheet-of", { name: table.name(seat) })} onClose=${close}>
    <span class="tall-panel" hidden />
    ${own && html`<${HandingIn} ...${{ table, seat, close }} start=${own.handed_in && reopened(own.handed_in)} />`}
  <//>`;
}

/** Links that are not in question are left to the app, so that they follow a number that is mended. @param {object} handedIn */
function reopened({ numbers, links, faults, verdict }) {
  const assisted = verdict === "unchecked";
  const drawn = Object.fromEntries(links.map((pair) => [pair, true]));
  return { step: "verdict", numbers, links: assisted || faults.some(isOfLinks) ? links : null, drawn, standing: true, assisted };
}

/** @param {{table: import("../../table/use-table.js").Table, seat: number, start?: object, close: () => void}} props */
function HandingIn({ table, seat, start, close }) {
  const { code, token, state } = table;
  const ascent = state.expedition?.ascent ?? 1;
  const entry = useEntry(`draft:${code}:sheet:${ascent}:${seat}`, sheetOf(table), start);
  const { numbers, assisted = false } = entry.draft;
  const [busy, run] = useWork();
  const handIn = (links) =>
    run(async () => {
      await sendSheet(`/trek12/tables/${code}/seats/${seat}/sheet`, { token, body: { numbers, links, assisted, ascent } });
      close();
      // From now on the table's copy is the one to reopen, on any phone.
      entry.clear();
    });
  const actions = ({ score, links, ...answer }) =>
    score && (isSound(answer) || assisted)
      ? html`<button class="primary" disabled=${busy} onClick=${() => handIn(links)}>${t("trek12-save-total", { total: signed(score.total) })}</button>`
      : html`<button class="tall" disabled=${busy || !score} onClick=${() => handIn(entry.draft.links ?? links)}>${t("trek12-hand-in-anyway")}</button>`;
  const cards =
    state.expedition &&
    html`<${Pick} label=${t("trek12-card-on-sheet")} options=${[[false, t("trek12-card-none-played")], [true, t("trek12-card-played")]]} value=${assisted} onChange=${(assisted) => entry.change({ assisted })} />`;
  return html`<${SheetCheck} entry=${entry} rolls=${state.rolls} linking=${state.options.linking} heading=${cards} options=${cards} actions=${actions} />`;
}
