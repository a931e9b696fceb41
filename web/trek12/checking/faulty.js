// A faulty sheet, told one fault at a time, with only that fault's circles marked.
import { html, useState } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { loadWords, t } from "../../core/words.js";
import { Sheet } from "../sheet.js";

loadStyle("trek12/checking/style.css");
loadWords("trek12/check");

/** @typedef {{rule: string, circles: number[], detail: string}} Fault */

/** Any fault of a number or a link also stops the play, which is then no news. @param {Fault[]} faults */
export function worthTelling(faults) {
  const causes = faults.filter(({ rule }) => rule !== "no-order-of-play" && rule !== "undecided");
  return causes.length ? causes : faults;
}

/** Those of the checker's answer. @param {{faults: Fault[], box_fault: Fault | null}} answer */
export const faultsOf = ({ faults, box_fault }) => worthTelling(box_fault ? [...faults, box_fault] : faults);

/** @param {Fault} fault */
export const isOfLinks = ({ rule }) => /^(link|line)-/.test(rule);

/** @typedef {{all: string, index: number}} Shown which fault, and of which list */

/**
 * The fault being told, and its sentence with the way to the next. A mended sheet starts from the first again.
 * @param {Fault[]} faults @param {Shown | undefined} shown @param {(shown: Shown) => void} show
 */
export function oneFault(faults, shown, show) {
  const all = JSON.stringify(faults.map(({ rule, circles }) => [rule, circles]));
  const index = shown?.all === all ? shown.index : 0;
  /** @type {Fault | undefined} */
  const fault = faults[index];
  const place = { number: index + 1, count: faults.length };
  const told =
    fault &&
    html`<div class="notice warning fault">
      <p role="status">${fault.detail}</p>
      ${
        faults.length > 1 &&
        html`<button type="button" class="square" aria-label=${t("trek12-next-fault", place)}
        onClick=${() => show({ all, index: (index + 1) % faults.length })}>${t("trek12-fault-place", place)} ›</button>`
      }
    </div>`;
  return { fault, told };
}

/**
 * To read only, as the host sees a sheet that was handed in.
 * @param {{sheet: import("../sheet.js").Mountain, faults: Fault[]} & import("../sheet.js").Drawing} props
 */
export default function FaultySheet({ sheet, numbers, links, faults }) {
  const [shown, show] = useState(/** @type {Shown | undefined} */ (undefined));
  const { fault, told } = oneFault(worthTelling(faults), shown, show);
  return html`<div class="faulty">
      <${Sheet} sheet=${sheet} drawing=${{ numbers, links }} marked=${fault?.circles} tight beside />
    </div>
    ${told}`;
}
