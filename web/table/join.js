// Taking a seat, or getting one back.
import { html, useState } from "../core/html.js";
import { recall, remember } from "../core/memory.js";
import { loadWords, rich, t } from "../core/words.js";
import { Form, NameField } from "../ui/controls.js";
import { Dock } from "../ui/frame.js";

loadWords("table/table");

/** @typedef {import("./use-table.js").Table} Table */

/** @param {{table: Table, game: object, watch: (wanted: boolean) => void}} props */
export function Join({ table, game, watch }) {
  const { view, you } = table;
  const [name, setName] = useState(recall("name", ""));
  const asked = you?.claims.find((claim) => claim.mine);
  if (asked) {
    return html`<section class="card centred" role="status">
      <h2>${t("table-hello-again", { name: table.name(asked.seat) })}</h2>
      <p>${t("table-host-is-asked")}</p>
    </section>`;
  }
  const seating = game.seating(table);
  const join = (paper) => {
    if (name.trim()) remember("name", name.trim());
    table.act("POST", "/seats", { name: name.trim() || t("player-number", { number: (view.seats.at(-1)?.seat ?? 0) + 1 }), paper });
  };
  const unready = table.busy || !(name.trim() || seating.nameOptional);
  return html`<${Form} onSubmit=${() => join(false)}>
    <section class="card">
      <h2>${seating.open ? t("table-welcome") : view.status === "lobby" ? t("table-full") : t("table-under-way")}</h2>
      ${seating.open && html`<${NameField} label=${seating.nameOptional ? t("table-your-name-optional") : t("table-your-name")} value=${name} onInput=${setName} />`}
    </section>
    ${view.seats.length > 0 &&
    html`<section class="field">
      <h2 class="label">${t("table-already-playing")}</h2>
      <div class="pick">
        ${view.seats.map(
          ({ seat, name }) => html`<button type="button" disabled=${table.busy} onClick=${() => table.act("POST", "/claims", { seat })}>${t("table-i-am", { name })}</button>`,
        )}
      </div>
    </section>`}
    <${Dock}>
      ${seating.open && html`<button class="primary" disabled=${unready}>${seating.paper ? t("table-join-on-phone") : t("table-join")}</button>`}
      <div class="row">
        ${seating.paper && html`<button type="button" disabled=${unready} onClick=${() => join(true)}>${t("table-join-on-paper")}</button>`}
        <button type="button" onClick=${() => watch(true)}>${seating.watch ?? t("table-watch")}</button>
      </div>
    <//>
  <//>`;
}

/** The host's side of "I am Ana". @param {{table: Table}} props */
export const Claims = ({ table }) =>
  table.you.claims.map(({ claim, seat }) => {
    const answer = (agree) => () => table.act("POST", `/claims/${claim}`, { agree });
    return html`<div class="notice row offline" role="alert" key=${claim}>
      <span class="whole">${rich("table-claim", { name: html`<b>${table.name(seat)}</b>` })}</span>
      <button onClick=${answer(false)}>${t("no")}</button>
      <button onClick=${answer(true)}>${t("table-give-seat")}</button>
    </div>`;
  });
