// After an ascent: the way to its review or, for a checked paper sheet, par and the coach's score.
import { html, useState } from "../../core/html.js";
import { Lazy } from "../../core/router.js";
import { signed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { Item } from "../../ui/controls.js";
import { mountainName } from "../names.js";
import { sheetOf } from "../play.js";

loadWords("trek12/play");

/** @param {{table: import("../../table/view.js").Table}} props */
export function ReviewOffer({ table }) {
  const [open, setOpen] = useState(0);
  const { state, own } = table;
  const paper = own?.handed_in?.verdict === "valid" && state.rolls.length === state.sheet.size;
  /** @type {number[]} */
  const ascents = own?.written_out ?? [];
  const note = state.practice
    ? t("trek12-practice-note", { total: signed(state.practice.total) })
    : t("trek12-review-note");
  /** @param {number} ascent */
  const title = (ascent) =>
    state.expedition
      ? t("trek12-review-of", { mountain: mountainName(table.materials.sheets[ascent - 1]) })
      : t("trek12-review");
  /** @param {number} ascent */
  const item = (ascent) =>
    html`<${Item} icon="mountain" title=${title(ascent)} note=${note} onClick=${() => setOpen(ascent)} />`;
  return html`${ascents.length > 0 && html`<div class="card">${ascents.map(item)}</div>`}
    ${
      ascents.includes(open) &&
      html`<${Lazy} from="trek12/coach/review.js" table=${table} ascent=${open} title=${title(open)}
        close=${() => setOpen(0)} />`
    }
    ${
      paper &&
      html`<${Lazy} from="trek12/coach/par.js" sheet=${sheetOf(table)} rolls=${state.rolls}
        linking=${state.options.linking} total=${own.handed_in.score.total} />`
    }`;
}
