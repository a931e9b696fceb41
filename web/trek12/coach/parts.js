// What the coach's screens share.
import { html } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { figure } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { operationName } from "../dice.js";

loadStyle("trek12/coach/style.css");
loadWords("trek12/coach");

/**
 * @typedef {object} Shown a move, and what it writes
 * @property {import("../writing.js").Write} move
 * @property {import("../sheet.js").Written} written
 */

/** @param {{code: string, seat: number | null}} table */
export const seatPath = ({ code, seat }) => `/trek12/tables/${code}/seats/${seat}`;

/** @param {number} points */
export const tenths = (points) => figure(points, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** "Sum: 7". @param {Shown} shown */
export function moveName({ move, written }) {
  const operation = operationName(move.operation);
  return written === "frown"
    ? t("trek12-coach-frown", { operation })
    : t("trek12-coach-move", { operation, number: written });
}

/** Stands in for an answer. A refusal by the rules is no use to ask again. @param {ReturnType<typeof import("../waiting.js").useAwaited>} props */
export function Awaiting({ error, retry }) {
  if (!error) return html`<p class="muted centred thinking" role="status">${t("trek12-coach-thinking")}</p>`;
  if (error.status === 422 || error.status === 409)
    return html`<p class="notice" role="alert">${error.message}</p>`;
  return html`<p class="notice warning" role="alert">
    ${error.message} <button onClick=${retry}>${t("try-again")}</button>
  </p>`;
}
