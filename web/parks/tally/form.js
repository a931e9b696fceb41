// The last step of a table: each player tallies in secret, and the scores are revealed together.
import { html, useEffect } from "../../core/html.js";
import { useRemembered } from "../../core/memory.js";
import { listed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { Dock, Panel } from "../../ui/frame.js";
import { toast } from "../../ui/toast.js";
import { draftKey, draftOf, keepDraft, markerElsewhere, missing, tallyOf } from "./draft.js";
import { TallyFields, YearCards } from "./fields.js";

loadWords("parks/table");
loadWords("parks/tally");

/** @typedef {import("./draft.js").Table} Table */

/** @param {Table} table @param {number} seat @returns {[import("./draft.js").Draft, (draft: object | null) => void]} */
export function useDraft(table, seat) {
  useRemembered(draftKey(table, seat));
  const keep = (draft) => {
    keepDraft(table, seat, draft);
    // The box has one marker.
    for (const other of draft?.first_hiker ? table.you.seats : []) {
      if (other === seat || !draftOf(table, other).first_hiker) continue;
      keepDraft(table, other, { ...draftOf(table, other), first_hiker: false });
      toast(t("parks-marker-moves", { from: table.name(other), to: table.name(seat) }));
    }
  };
  return [draftOf(table, seat), keep];
}

/** Sends the tallies that were finished before the table asked for them. @param {Table} table */
function useReadyTallies(table) {
  const due = table.you?.decisions.filter((decision) => decision.form === "tally") ?? [];
  useEffect(() => {
    for (const decision of due) {
      const draft = draftOf(table, decision.seat);
      if (!draft.ready) continue;
      keepDraft(table, decision.seat, { ...draft, ready: false });
      table.move(decision, tallyOf(draft, table.materials));
    }
  }, [due.length]);
}

/** @param {{table: Table}} props */
export function Tally({ table }) {
  useReadyTallies(table);
  const { decision, view, state } = table;
  if (decision?.kind === "year") {
    const name = (year) => table.move(decision, { type: "year", year });
    return html`<section class="card"><h2>${t("parks-which-year", { name: table.name(table.seat) })}</h2><${YearCards} cards=${table.materials} onPick=${name} /></section>`;
  }
  if (decision && !table.sent(decision)) return html`<${Entering} table=${table} key=${table.seat} />`;
  const awaited = view.seats.filter(({ seat }) => !state.tallied.includes(seat));
  return html`<section class="card centred" role="status">
    <h2>${table.seat ? t("parks-tally-in", { name: table.name(table.seat) }) : t("parks-counting-up")}</h2>
    <p>${t("parks-tallies-awaited", { names: listed(awaited.map(({ name }) => name), 5) })}</p>
  </section>`;
}

/** @param {{table: Table}} props */
function Entering({ table }) {
  const [draft, keep] = useDraft(table, table.seat);
  const { decision, materials } = table;
  const needed = missing(draft, materials);
  return html`<h2>${t("parks-tally-of", { name: table.name(table.seat) })}</h2>
    <${TallyFields} cards=${materials} draft=${draft} elsewhere=${markerElsewhere(table, table.seat)} onChange=${keep} />
    <${Dock}>
      <button class="primary" disabled=${Boolean(needed)} onClick=${() => (table.move(decision, tallyOf(draft, materials)), scrollTo(0, 0))}>${needed ?? t("done")}</button>
    <//>`;
}

/** @param {{table: Table, seat: number, close: () => void}} props */
export function TallyCorrection({ table, seat, close }) {
  const [draft, keep] = useDraft(table, seat);
  const needed = missing(draft, table.materials);
  const save = () => table.correct({ ...tallyOf(draft, table.materials), seat }).then((done) => done && close());
  return html`<${Panel} title=${t("parks-tally-of", { name: table.name(seat) })} onClose=${close}>
    <${TallyFields} cards=${table.materials} draft=${draft} elsewhere=${markerElsewhere(table, seat)} onChange=${keep} />
    <${Dock}><button class="primary" disabled=${Boolean(needed)} onClick=${save}>${needed ?? t("save")}</button><//>
  <//>`;
}
