// Typing a paper sheet's total.
import { html, useState } from "../../core/html.js";
import { signed } from "../../core/wording.js";
import { loadStyle } from "../../core/router.js";
import { loadWords, rich, t } from "../../core/words.js";
import { NumberPad } from "../../ui/controls.js";
import { Dock } from "../../ui/frame.js";
import { shieldLastTap } from "../../ui/shield.js";

loadStyle("trek12/totals/style.css");
loadWords("trek12/totals");

const HIGHEST_LIKELY = 200;

/** Goes wherever points are typed: one English rulebook drops the word "other", so people add up wrongly. */
export const CountingNote = () => html`<small class="muted">
  ${rich("trek12-counting-note", { other: html`<b>${t("trek12-counting-note-other")}</b>` })}
</small>`;

/**
 * Asks once about a very high total: it is usually a slip, and would stand as the mountain's best.
 * @param {object} props
 * @param {string} props.total as typed
 * @param {(total: string) => void} props.onInput
 * @param {(total: number) => void} props.onSave
 * @param {boolean} [props.expedition]
 * @param {number} [props.cardPoints] what the app adds for Assist cards, where that is known
 * @param {boolean} [props.disabled]
 */
export function TypedTotal({ total, onInput, onSave, expedition, cardPoints, disabled }) {
  const [doubted, doubt] = useState(/** @type {string | null} */ (null));
  const [asked, typed] = [doubted === total, /\d/.test(total)];
  const save = () => {
    if (asked || Number(total) <= HIGHEST_LIKELY) return onSave(Number(total));
    shieldLastTap();
    doubt(total);
  };
  const withCards = typed && cardPoints && { points: cardPoints, total: signed(Number(total) + cardPoints) };
  return html`<div class="halves">
      <${NumberPad} label=${expedition ? t("trek12-total-without-cards") : t("total")} value=${total} onInput=${onInput} />
      <div class="stack">
        ${Boolean(withCards) && html`<p class="notice" role="status">${t("trek12-total-with-cards", withCards || {})}</p>`}
        ${asked ? html`<p class="notice warning" role="alert">${t("trek12-total-high", { total })}</p>` : html`<${CountingNote} />`}
      </div>
    </div>
    <${Dock}>
      <button class="primary" disabled=${disabled || !typed} onClick=${save}>
        ${asked ? t("trek12-total-confirm", { total }) : t("save")}
      </button>
    <//>`;
}
