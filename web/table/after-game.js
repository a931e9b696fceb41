// What can be done once a game is over.
import { html, useEffect, useState } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { Dock, Panel } from "../ui/frame.js";
import { Icon } from "../ui/icon.js";
import { Returning } from "./join.js";

loadWords("table/table");

/** @import {Table} from "./view.js" */

const PAUSE = 1200;

/** False until the dock has been left alone for a moment: a finger may still be tapping the button that was there. */
export function useRested() {
  const [rested, setRested] = useState(false);
  useEffect(() => {
    if (rested) return;
    let timer = setTimeout(setRested, PAUSE, true);
    /** @param {PointerEvent} event */
    const touched = (event) => {
      if (!(/** @type {Element} */ (event.target).closest(".dock"))) return;
      clearTimeout(timer);
      timer = setTimeout(setRested, PAUSE, true);
    };
    addEventListener("pointerdown", touched);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", touched);
    };
  }, [rested]);
  return rested;
}

/** @param {{table: Table, options?: object, kind?: string}} props */
export function PlayAgain({ table, options, kind = "primary" }) {
  const rested = useRested();
  return html`<button class="again ${kind}" disabled=${!rested || table.busy} onClick=${() => table.playAgain(options)}>
    <${Icon} name=${table.next ? "next" : "again"} /> ${table.next ? t("table-next-game") : t("table-play-again")}
  </button>`;
}

/**
 * Put it last on a results screen. `children` go in the dock. `Options` is drawn there for the host, above
 * Play again, and is given `table`, the changed `options` and `onChange`. A `main` action has the dock to
 * itself, and Play again then stands on the page.
 * @param {{table: Table, Options?: Function, main?: unknown, children?: import("preact").ComponentChildren}} props
 */
export function AfterGame({ table, Options, main, children }) {
  const [exporting, setExporting] = useState(false);
  const [options, setOptions] = useState({});
  const onward =
    (table.next || table.host) &&
    html`${Options && table.host && !table.next && html`<${Options} table=${table} options=${options} onChange=${setOptions} />`}
      <${PlayAgain} key=${table.next} table=${table} options=${options} kind=${main ? "tall" : "primary"} />`;
  return html`${main && onward && html`<section class="card">${onward}</section>`}
    ${table.host && html`<${Lazy} from="logbook/date.js" game=${table.view} token=${table.token} />`}
    ${!table.you && !table.next && html`<${Returning} table=${table} />`}
    <div class="row">
      <a class="button" href=${`/t/${table.code}/replay`}>${t("table-step-through")}</a>
      ${table.you && html`<button onClick=${() => setExporting(true)}>${t("table-export")}</button>`}
    </div>
    ${(main || children || onward) && html`<${Dock}>${children}${main || onward}<//>`}
    ${
      exporting &&
      html`<${Panel} title=${t("table-export")} onClose=${() => setExporting(false)}>
        <${Lazy} from="logbook/exports.js" table=${table} />
      <//>`
    }`;
}
