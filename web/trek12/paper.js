// The results of those who played on paper. Any phone can add one, even after the finish.
import { html, useState } from "../core/html.js";
import { useRemembered } from "../core/memory.js";
import { Lazy } from "../core/router.js";
import { signed } from "../core/wording.js";
import { loadWords, rich, t } from "../core/words.js";
import { Form, NameField, NumberPad } from "../ui/controls.js";
import { Panel } from "../ui/frame.js";
import { Icon } from "../ui/icon.js";
import { shieldLastTap } from "../ui/shield.js";
import { useWork } from "../ui/toast.js";

loadWords("trek12/play");
loadWords("trek12/sheet");

/** @typedef {import("../table/use-table.js").Table} Table */

const HIGHEST_LIKELY = 200;

/** Goes wherever a total is typed: one English rulebook drops the word "other", so people add up wrongly. */
export const CountingNote = () => html`<small class="muted">
  ${rich("trek12-counting-note", { other: html`<b>${t("trek12-counting-note-other")}</b>` })}
</small>`;

/**
 * Asks once about a very high total: it is usually a slip, and would stand as the mountain's best.
 * @param {string} total as typed @param {() => void} save
 * @returns {{submit: () => void, question: *, label: string}} `label` is the button's
 */
export function useLikelyTotal(total, save) {
  const [doubted, doubt] = useState(null);
  const asked = doubted === total;
  return {
    submit: () => (asked || Number(total) <= HIGHEST_LIKELY ? save() : (shieldLastTap(), doubt(total))),
    question: asked && html`<p class="notice warning" role="alert">${t("trek12-total-high", { total })}</p>`,
    label: asked ? t("trek12-total-confirm", { total }) : t("save"),
  };
}

/** @param {{table: Table}} props */
export function PaperTotals({ table }) {
  const { state, view, you } = table;
  const [entering, setEntering] = useRemembered(`draft:${table.code}:paper`, null);
  if (view.imported) return null;
  const due = you?.decisions.filter((decision) => decision.form === "total") ?? [];
  const canAdd = !state.max && !(state.expedition && view.status === "finished");
  return html`
    ${due.map(({ seat }) => html`<button class="primary" onClick=${() => setEntering({ seat, total: "" })}>${t("trek12-enter-total", { name: table.name(seat) })}</button>`)}
    ${state.to_accept.map((faulty) => html`<${ToAccept} table=${table} ...${faulty} />`)}
    ${canAdd && html`<button class="tall" onClick=${() => setEntering({ name: "", total: "" })}><${Icon} name="plus" /> ${t("trek12-add-paper-player")}</button>`}
    ${entering && html`<${TotalPanel} table=${table} draft=${entering} setDraft=${setEntering} />`}`;
}

/** @param {{table: Table, seat: number, total: number, faults: {detail: string}[]}} props */
const ToAccept = ({ table, seat, total, faults }) => html`<section class="notice warning stack">
  <p>${rich("trek12-faulty-sheet", { sheet: html`<b>${t("trek12-sheet-of", { name: table.name(seat) })}</b>` }, { total: signed(total) })} ${faults[0]?.detail}</p>
  ${table.host ? html`<button onClick=${() => table.correct({ type: "accept_sheet", seat })}>${t("trek12-accept-anyway")}</button>` : html`<small>${t("trek12-mend-or-ask")}</small>`}
</section>`;

/** @param {{table: Table, draft: {seat?: number, name?: string, total: string, checking?: boolean}, setDraft: Function}} props */
function TotalPanel({ table, draft, setDraft }) {
  const [busy, run] = useWork();
  const close = () => setDraft(null);
  // The seat is kept in the draft, so that a second try does not take a second seat.
  const seated = async (more) => {
    const seat = draft.seat ?? (await table.send("POST", "/seats", { name: draft.name, paper: true })).seat;
    setDraft({ ...draft, seat, ...more });
    return seat;
  };
  const save = () =>
    run(async () => {
      await table.send("POST", "/corrections", { correction: { type: "total", seat: await seated(), total: Number(draft.total) } });
      close();
    });
  const { submit, question, label } = useLikelyTotal(draft.total, save);
  if (draft.checking) return html`<${Lazy} from="trek12/checking/at-table.js" table=${table} seat=${draft.seat} close=${close} />`;
  const named = draft.seat || draft.name.trim();
  return html`<${Panel} title=${draft.seat ? table.name(draft.seat) : t("trek12-paper-player")} onClose=${close}>
    <${Form} onSubmit=${submit}>
      ${!draft.seat && html`<${NameField} value=${draft.name} onInput=${(name) => setDraft({ ...draft, name })} autofocus />`}
      <${NumberPad} label=${table.state.expedition ? t("trek12-total-without-cards") : t("total")} value=${draft.total} onInput=${(total) => setDraft({ ...draft, total })} />
      ${question || html`<${CountingNote} />`}
      <button class="primary" disabled=${busy || !named || !/\d/.test(draft.total)}>${label}</button>
      <button type="button" disabled=${busy || !named} onClick=${() => run(() => seated({ checking: true }))}>${t("trek12-add-up-sheet")}</button>
    <//>
  <//>`;
}
