// On a phone with several seats: whose it is entering.
import { html } from "../core/html.js";

/** @param {{table: import("./use-table.js").Table}} props */
export const SeatTabs = ({ table }) => html`<div class="tabs seats" role="group" aria-label="Entering for">
  ${table.you.seats.map(
    (seat) => html`<button aria-pressed=${seat === table.seat} onClick=${() => table.setSeat(seat)}>${table.name(seat)}</button>`,
  )}
</div>`;
