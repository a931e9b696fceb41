// Entering one paper result, in any of three ways: its total, its lines and zones, or the whole sheet.
import { html } from "../../core/html.js";
import { remember } from "../../core/memory.js";
import { Lazy } from "../../core/router.js";
import { folded } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { useNamesakes } from "../../table/join.js";
import { NameField } from "../../ui/controls.js";
import { Panel } from "../../ui/frame.js";
import { toast, useWork } from "../../ui/toast.js";
import Counting from "./counting.js";
import { TypedTotal } from "./typing.js";

loadWords("trek12/totals");

/** @import {Table} from "../../table/view.js" */
/** @import {Draft} from "../paper.js" */

const WAYS = /** @type {const} */ (["total", "counted", "sheet"]);

/** @param {{table: Table, awaited: number[], draft: Draft, setDraft: (draft: Draft | null) => void}} props */
export default function TotalPanel({ table, awaited, draft, setDraft }) {
  const [busy, run] = useWork();
  const { seat, name = "", way = "total" } = draft;
  const close = () => setDraft(null);
  /** @param {Draft} fields */
  const change = (fields) => setDraft({ ...draft, ...fields });
  const known = seat ?? awaited.find((each) => folded(table.name(each)) === folded(name.trim()));
  // What was entered is kept for when the seat is theirs.
  const [check, question] = useNamesakes(table, (theirs) => change({ seat: theirs, closed: true }));
  /** @param {() => Promise<unknown>} work which may take a new seat */
  const runChecked = (work) => (known ? run(work) : check(name, () => run(work)));
  /** The seat is kept in the draft, so that a second try does not take a second seat. @param {Draft} [more] */
  const seated = async (more) => {
    if (!seat && !table.you?.seats.length && !table.host) remember("name", name.trim());
    const taken = known ?? (await table.send("POST", "/seats", { name, paper: true })).seat;
    change({ seat: taken, ...more });
    return taken;
  };
  /** @param {object} fields */
  const save = (fields) =>
    runChecked(async () => {
      await table.send("POST", "/corrections", { correction: { seat: await seated(), ...fields } });
      close();
      // Once this panel has gone, or it would take the message with it.
      setTimeout(toast, 0, t("trek12-total-stored", { name: seat ? table.name(seat) : name.trim() }));
    });
  if (way === "sheet") {
    return html`<${Lazy} from="trek12/checking/at-table.js" table=${table} seat=${seat} close=${close} />`;
  }
  const disabled = busy || !(seat || name.trim());
  const onPaper = !seat || table.view.seats.some((each) => each.seat === seat && each.paper);
  /** @param {(typeof WAYS)[number]} each */
  const tab = (each) => html`<button aria-pressed=${each === way} disabled=${each === "sheet" && disabled}
    onClick=${() => (each === "sheet" ? runChecked(() => seated({ way: each })) : change({ way: each }))}>
    ${t(`trek12-total-way-${each}`)}
  </button>`;
  return html`<${Panel} title=${seat ? table.name(seat) : t("trek12-paper-player")} onClose=${() => change({ closed: true })}>
    <div class="halves scoring">
      ${!seat && html`<${NameField} value=${name} onInput=${(/** @type {string} */ name) => change({ name })} autofocus=${!name} />`}
      <div class="ways-to-score" role="group" aria-label=${t("trek12-total-ways")}>
        ${WAYS.filter((each) => onPaper || each !== "sheet").map(tab)}
      </div>
    </div>
    ${
      way === "counted"
        ? html`<${Counting} counted=${draft.counted} at=${draft.step} disabled=${disabled} onChange=${change}
            onSave=${(/** @type {Draft["counted"]} */ counted) => save({ type: "counted", counted })} />`
        : html`<${TypedTotal} total=${draft.total ?? ""} expedition=${Boolean(table.state.expedition)} disabled=${disabled}
            onInput=${(/** @type {string} */ total) => change({ total })}
            onSave=${(/** @type {number} */ total) => save({ type: "total", total })} />`
    }
  <//>${question}`;
}
