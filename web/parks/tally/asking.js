// What the pad's questions are built from.
import { html, range, useState } from "../../core/html.js";
import { t } from "../../core/words.js";
import { NumberPad, Pick } from "../../ui/controls.js";
import { IconButton } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";

/** @import {EditorProps, Pad} from "./pad.js" */

/** Whose cell is open, and what it asks. @param {EditorProps & {question: string}} props */
export const Question = ({ table, pad, cell, column, question }) => html`<header>
  <h2>${cell.row !== "marker" && html`<span class="badge gold">${column.name}</span> `}${question}</h2>
  ${
    pad.chosen &&
    (column.done || table.view.results) &&
    html`<${IconButton} icon="close" label=${t("close")} onClick=${() => pad.open(null)} />`
  }
</header>`;

/** Leaves a cell that takes more than one tap. @param {EditorProps & {fields?: import("./pad.js").Draft}} props */
export const Onward = ({ pad, cell, column, fields }) =>
  html`<button class="primary" onClick=${() => pad.finishCell(cell, fields)}>
    ${column.done ? t("save") : t("parks-pad-next")}
  </button>`;

/** A clash of two columns is said once. @param {{pad: Pad, id?: string}} props */
export const Faults = ({ pad, id }) => html`<div id=${id} class="pad-faults" role="alert">
  ${[...new Set(pad.checks.faults.map(({ detail }) => detail))].map(
    (detail) => html`<p class="notice warning">${detail}</p>`,
  )}
</div>`;

/**
 * Any count is one tap; "+" brings higher ones.
 * @param {{label: string, value?: number | null, onPick: (count: number) => void, least?: number, shown?: number}} props
 */
export function Count({ label, value, onPick, least = 0, shown = 11 }) {
  const [more, setMore] = useState(0);
  const last = Math.max(least + shown - 1, value ?? 0) + more;
  const plus = ["more", html`<${Icon} name="plus" /><span class="unseen">${t("parks-count-more")}</span>`];
  const pick = (/** @type {number | "more"} */ count) =>
    count === "more" ? setMore(more + 12) : onPick(count);
  return html`<${Pick} label=${label} kind="numbers" options=${[...range(least, last), plus]} value=${value} onChange=${pick} />`;
}

/**
 * The first digit replaces the number that was there.
 * @param {{label: string, value?: number | null, onInput: (number: number | null) => void}} props
 */
export function Digits({ label, value, onInput }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const text = typed ?? String(value || "");
  const type = (/** @type {string} */ next) => {
    const fresh = typed === null && next.slice(0, -1) === text ? next.slice(-1) : next;
    setTyped(fresh);
    onInput(/\d/.test(fresh) ? Number(fresh) : null);
  };
  return html`<${NumberPad} label=${label} value=${text} onInput=${type} />`;
}
