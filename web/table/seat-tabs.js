// On a phone with several seats: whose it is entering.
import { html } from "../core/html.js";
import { loadWords, t } from "../core/words.js";

loadWords("table/table");

/** @param {{table: import("./use-table.js").Table}} props */
export const SeatTabs = ({ table }) => html`<div class="tabs seats" role="group" aria-label=${t("table-entering-for")}>
  ${table.you.seats.map(
    (seat) => html`<button aria-pressed=${seat === table.seat} onClick=${() => table.setSeat(seat)}>${table.name(seat)}</button>`,
  )}
</div>`;
