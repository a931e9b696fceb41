// Under a phone's own sheet: the way to a hint, and what marks this game.
import { html, useState } from "../../core/html.js";
import { Lazy } from "../../core/router.js";
import { signed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { Icon } from "../../ui/icon.js";

loadWords("trek12/play");

/** @import {Table} from "../../table/view.js" */

const BULB = "M9.5 21h5M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0112 0c0 4.5-3.5 5.5-3.5 8.5z";

/** @param {Table} table */
function note({ state: { practice }, own }) {
  if (practice) return t("trek12-practice-note", { total: signed(practice.total) });
  return own.marks.includes("hinted") ? t("trek12-hint-taken") : t("trek12-hint-warning");
}

/** @param {{table: Table}} props */
export function HintButton({ table }) {
  const [asked, ask] = useState(/** @type {string | null} */ (null));
  const { decision } = table;
  if (!table.state.hints) return null;
  const open = decision?.kind === "write" && !table.sent(decision) ? decision.id : null;
  return html`<div class="strip hinting">
      <small class="muted grow">${note(table)}</small>
      <button disabled=${!open} onClick=${() => ask(open)}><${Icon} path=${BULB} /> ${t("trek12-hint")}</button>
    </div>
    ${open && asked === open && html`<${Lazy} from="trek12/coach/hint.js" table=${table} close=${() => ask(null)} />`}`;
}
