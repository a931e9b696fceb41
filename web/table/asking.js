// The phone's side of asking for a seat or for the host's role.
import { html } from "../core/html.js";
import { listed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Panel } from "../ui/frame.js";
import { askForSeat, ownClaims } from "./join.js";
import { withdrawn } from "./losses.js";

loadWords("table/table");
loadWords("table/asking");

/** @import {Seat, Table} from "./view.js" */

/** @param {{table: Table}} props */
export function Waiting({ table }) {
  const names = table.you?.claims.map(({ seat }) => table.name(seat)) ?? [];
  const cancel = () => {
    for (const { claim } of ownClaims(table)) {
      withdrawn.add(`${table.code}/${claim}`);
      table.act("DELETE", `/claims/${claim}`);
    }
  };
  return html`<section class="card centred" role="status">
    <h2>${names.length ? t("table-hello-again", { name: listed(names) }) : t("table-asked-to-host")}</h2>
    <p>${table.you?.host_claims.length ? t("table-laptop-is-asked") : t("table-host-is-asked")}</p>
    <small class="muted">${t("table-if-host-gone")}</small>
    <button disabled=${table.busy} onClick=${cancel}>${t("cancel")}</button>
  </section>`;
}

/** @param {{table: Table, seats: Seat[], sit: () => void, onKnown?: (seat: number) => void, close: () => void}} props */
export function Namesakes({ table, seats, sit, onKnown, close }) {
  /** @param {Seat} seat */
  const known = ({ seat, name }) =>
    html`<button type="button" class="primary" onClick=${() => (close(), onKnown?.(seat), askForSeat(table, seat))}>
      ${t("table-i-am", { name })}
    </button>`;
  return html`<${Panel} title=${t("table-are-you", { name: seats[0].name })} onClose=${close}>
    <p>${t("table-name-seated")}</p>
    ${seats.map(known)}
    <button type="button" onClick=${() => (close(), sit())}>${t("table-someone-else")}</button>
  <//>`;
}
