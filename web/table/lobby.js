// Before the game: the QR code, and who has joined.
import { edition } from "../core/edition.js";
import { html, useState } from "../core/html.js";
import { useRemembered } from "../core/memory.js";
import { loadWords, rich, t } from "../core/words.js";
import { Form, NameField } from "../ui/controls.js";
import { Confirm, Dock, IconButton } from "../ui/frame.js";
import { OnePhoneNote } from "../ui/one-phone.js";
import { useNamesakes } from "./join.js";

loadWords("table/table");

/** @typedef {import("./use-table.js").Table} Table */

/** @param {{table: Table}} props */
export function Invite({ table: { view } }) {
  if (edition.onePhone) return html`<${OnePhoneNote} />`;
  const { host } = new URL(view.join_url);
  return html`<section class="card invite">
    <img src=${`/api/v1/tables/${view.code}/qr.svg?at=${host}`} key=${host} alt=${t("table-qr-code", { address: view.join_url })} />
    <p class="code">${view.code}</p>
    <small class="muted">${rich("table-scan-or-type", { address: html`<b>${host}</b>` })}</small>
  </section>`;
}

/** A name that has been typed and not yet added. @param {Table} table */
const useTypedName = (table) => useRemembered(`draft:${table.code}:seat`, "");

/** @param {{table: Table, game: object}} props */
export function AddSeat({ table, game }) {
  const [name, setName] = useTypedName(table);
  const { open, paper } = game.seating(table);
  const [check, question] = useNamesakes(table, () => setName(""));
  const add = (paper) =>
    check(name, () => {
      setName("");
      table.act("POST", "/seats", { name, paper }).then((added) => added || setName(name));
    });
  return open && html`<${Form} onSubmit=${() => add(false)}>
    <${NameField} label=${t("table-another-player")} value=${name} onInput=${setName} />
    ${name.trim() &&
    html`<div class="row">
      <button>${t("table-add")}</button>${paper && html`<button type="button" onClick=${() => add(true)}>${t("table-add-on-paper")}</button>`}
    </div>`}
  <//>${question}`;
}

/** @param {{table: Table, seat: {seat: number, name: string, paper: boolean}}} props */
export const SeatName = ({ table, seat }) => html`<span class="grow">
  <b>${seat.name}</b> ${seat.paper && html`<span class="badge">${t("table-badge-paper")}</span>`}
  ${" "}${table.you?.seats.includes(seat.seat) && html`<span class="badge">${t("table-badge-this-phone")}</span>`}
</span>`;

/** @param {{table: Table, seat: number, onRemoved?: () => void, onClose: () => void}} props */
export const ConfirmRemoval = ({ table, seat, onRemoved, onClose }) => html`
  <${Confirm} title=${t("table-remove-question", { name: table.name(seat) })} action=${t("table-remove")} onClose=${onClose}
    onConfirm=${() => table.act("DELETE", `/seats/${seat}`).then((done) => done && onRemoved?.())}>
    ${table.view.status === "lobby" ? t("table-remove-lobby-note") : t("table-remove-note")}
  <//>`;

/** @param {{table: Table, seat: number}} props */
export function RemoveSeat({ table, seat }) {
  const [asking, setAsking] = useState(false);
  return html`<${IconButton} icon="close" label=${t("table-remove-player", { name: table.name(seat) })} onClick=${() => setAsking(true)} />
    ${asking && html`<${ConfirmRemoval} table=${table} seat=${seat} onClose=${() => setAsking(false)} />`}`;
}

/** @param {{table: Table}} props */
const Seats = ({ table }) => html`<ul class="lines">
  ${table.view.seats.map(
    (seat) => html`<li key=${seat.seat}>
      <${SeatName} table=${table} seat=${seat} />
      ${table.host && html`<${RemoveSeat} table=${table} seat=${seat.seat} />`}
    </li>`,
  )}
</ul>`;

/** @param {{table: Table, game: object, seats?: *, alone?: string, children?: *}} props a game may draw the `seats` itself, name a start `alone`, and add `children` below */
export function Lobby({ table, game, seats, alone, children }) {
  const count = table.view.seats.length;
  const [name, setName] = useTypedName(table);
  const typed = game.seating(table).open && name.trim();
  const lonely = !typed && count === 1 && alone;
  const [check, question] = useNamesakes(table, () => setName(""));
  const start = async () => {
    if (typed && !(await table.act("POST", "/seats", { name }))) return;
    setName("");
    table.act("POST", "/start");
  };
  return html`<${Invite} table=${table} />
    <section class="card">
      <h2>${count ? t("table-player-count", { count }) : t("table-nobody-yet")}</h2>
      ${seats ?? html`<${Seats} table=${table} />`} ${table.you && html`<${AddSeat} table=${table} game=${game} />`}
    </section>
    ${children}
    <${Dock} prompt=${table.host ? lonely && !edition.onePhone && t("table-waiting-for-others") : t("table-host-starts")}>
      ${table.host && html`<button class=${lonely ? null : "primary"} disabled=${table.busy} onClick=${() => (typed ? check(name, start) : start())}>${lonely || t("table-start")}</button>`}
    <//>${question}`;
}
