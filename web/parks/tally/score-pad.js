// The last step of a table: each player tallies in secret, and the scores are revealed together.
import { edition } from "../../core/edition.js";
import { html, useEffect } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { listed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { Icon } from "../../ui/icon.js";
import { seating } from "../table.js";
import { Faults } from "./asking.js";
import { Editor } from "./editors.js";
import { Grid } from "./grid.js";
import { usePad } from "./use-pad.js";

loadStyle("parks/tally/pad.css");
loadWords("parks/results");
loadWords("parks/table");
loadWords("parks/tally");

/** @import {ComponentChildren} from "preact" */
/** @import {Table} from "../../table/view.js" */
/** @import {Pad} from "./pad.js" */

/** What to do when no cell is open, or null if nothing is due. @param {Table} table @param {Pad} pad */
function nextStep(table, pad) {
  const { columns, checks, waiting } = pad;
  const off = waiting || table.view.status === "lobby" || checks.faults.some(({ late }) => !late);
  const main = (/** @type {string} */ label) =>
    html`<button key=${label} class="primary" disabled=${off} onClick=${pad.handIn}>${label}</button>`;
  if (columns.some(({ decision }) => decision?.form) || table.view.status === "lobby") {
    const leads = table.host && table.state.tracking === "score";
    return html`<div class="row">
      ${
        leads &&
        seating(table).open &&
        html`<button disabled=${waiting} onClick=${() => pad.addPlayer("parks")}>${t("parks-next-player")}</button>`
      }
      ${main(leads ? t("parks-show-scores") : t("done"))}
    </div>`;
  }
  if (columns.some(({ unsaved }) => unsaved)) {
    return html`<div class="row">
      <button disabled=${waiting} onClick=${pad.discard}>${t("parks-pad-discard")}</button>${main(t("save"))}
    </div>`;
  }
  if (table.view.results) return null;
  const names = listed(
    columns.filter(({ done }) => !done).map(({ name }) => name),
    5,
  );
  return html`<p class="centred" role="status">${t("parks-tallies-awaited", { names })}</p>`;
}

/** @param {{table: Table, pad: Pad, open: (panel: string) => void}} props */
function SmallJobs({ table, pad, open }) {
  const mine = pad.columns.filter(({ editable }) => editable);
  const { seat } = mine.find((column) => column.seat === pad.cell?.seat) ?? mine[0] ?? {};
  const inviting = table.host && seating(table).open && !edition.onePhone && !table.view.results;
  return html`<div class="small-jobs">
    ${
      seat &&
      table.state.tracking !== "full" &&
      html`<button class="plain" onClick=${() => pad.open({ seat, row: "extra" })}>
        <${Icon} name="plus" /> ${t("parks-other-points")}
      </button>`
    }
    ${
      inviting &&
      html`<button class="plain" onClick=${() => open("invite")}><${Icon} name="qr" /> ${t("parks-invite-others")}</button>`
    }
  </div>`;
}

/**
 * The results add a `heading`, `notes` beneath the pad, and `children` for when nothing is being entered.
 * @param {{table: Table, open: (panel: string) => void, heading?: ComponentChildren, notes?: (pad: Pad) => unknown, children?: ComponentChildren}} props
 */
export function ScorePad({ table, open, heading, notes, children }) {
  const pad = usePad(table);
  const { cell } = pad;
  // Seats join a scored game at any time, so its lobby has nothing to wait for.
  const startable = table.view.status === "lobby" && table.host && pad.columns.length > 0;
  useEffect(() => void (startable && !table.busy && table.act("POST", "/start")), [startable]);
  const column = pad.columns.find(({ seat }) => seat === cell?.seat);
  const step =
    cell && column
      ? html`<${Editor} key=${`${cell.seat} ${cell.row}`} ...${{ table, pad, cell, column }} />`
      : nextStep(table, pad);
  return html`<div class="score-pad">
    ${heading && html`<div class="pad-heading">${heading}</div>`}
    <${Grid} table=${table} pad=${pad} />
    <div class="pad-side">
      ${notes?.(pad)}
      <${SmallJobs} table=${table} pad=${pad} open=${open} />
      ${
        step
          ? html`<div class="dock pad-dock" data-entering=${Boolean(pad.chosen) || pad.columns.some((it) => it.unsaved) || null}>
              <${Faults} pad=${pad} id="pad-faults" />${step}
            </div>`
          : children
      }
    </div>
  </div>`;
}
