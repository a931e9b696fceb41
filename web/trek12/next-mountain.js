// The host's pick of a mountain for Play again.
import { html } from "../core/html.js";
import { remember, recall } from "../core/memory.js";
import { loadWords, t } from "../core/words.js";
import { mountainName } from "./names.js";
import { useAnswer } from "../table/use-answer.js";

loadWords("trek12/play");

/** @param {{table: import("../table/view.js").Table, options: {sheet?: string}, onChange: (options: object) => void}} props */
export default function NextMountain({ table, options, onChange }) {
  const shelf = /** @type {{sheets: {id: string, name: string}[]} | null} */ (useAnswer("/trek12/sheets"));
  const sheets = shelf?.sheets ?? [table.state.sheet];
  /** @param {Event & {currentTarget: HTMLSelectElement}} event */
  const pick = ({ currentTarget: { value: sheet } }) => {
    remember("trek12:setup", { ...recall("trek12:setup", {}), sheet });
    onChange({ sheet });
  };
  return html`<label class="next-mountain">
    <span class="label">${t("trek12-again-on")}</span>
    <select value=${options.sheet ?? table.state.sheet.id} onChange=${pick}>
      ${sheets.map((sheet) => html`<option value=${sheet.id}>${mountainName(sheet)}</option>`)}
    </select>
  </label>`;
}
