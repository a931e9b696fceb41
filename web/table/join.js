// Taking a seat, or getting one back.
import { edition } from "../core/edition.js";
import { html, useState } from "../core/html.js";
import { recall, remember, rememberTable } from "../core/memory.js";
import { Lazy } from "../core/router.js";
import { numberedName } from "../core/unnamed.js";
import { loadWords, t } from "../core/words.js";
import { Form, NameField } from "../ui/controls.js";
import { Dock } from "../ui/frame.js";
import { openTable } from "./create.js";

loadWords("table/table");

/** @import {Game, Seat, Table} from "./view.js" */

/** This phone's own claims, for seats and for the host's role. @param {Table} table */
export const ownClaims = ({ you }) =>
  you ? [...you.claims, ...you.host_claims].filter(({ mine }) => mine) : [];

/** The host needs nobody's leave. @param {Table} table @param {number} seat */
export const askForSeat = (table, seat) =>
  table.host ? table.act("POST", `/seats/${seat}/take`) : table.act("POST", "/claims", { seat });

/** @param {{table: Table, onAsked?: () => void}} props */
export function Returning({ table, onAsked }) {
  const { you, view, code, busy } = table;
  if (view.imported || edition.onePhone) return null;
  const here = [
    ...(you?.seats ?? []),
    ...(you?.claims ?? []).filter(({ mine }) => mine).map(({ seat }) => seat),
  ];
  const seats = view.seats.filter(({ seat }) => !here.includes(seat));
  const hosting = table.host || you?.host_claims.length;
  /** @param {string} label @param {() => void} ask */
  const button = (label, ask) =>
    html`<button type="button" key=${label} disabled=${busy} onClick=${() => (ask(), onAsked?.(), you || openTable(code))}>
      ${label}
    </button>`;
  const askToHost = () => (rememberTable(code, { seeking: true }), table.act("POST", "/host-claims"));
  if (hosting && !seats.length) return null;
  return html`<section class="field">
    <h2 class="label">${ownClaims(table).length ? t("table-also-here") : t("table-already-playing")}</h2>
    <div class="pick">
      ${seats.map(({ seat, name }) => button(t("table-i-am", { name }), () => askForSeat(table, seat)))}
      ${!hosting && button(t("table-i-am-host"), askToHost)}
    </div>
  </section>`;
}

/** @param {string} name */
const spelling = (name) => name.normalize("NFKC").toUpperCase().trim().replace(/\s+/g, " ");

/**
 * `check(name, sit)` calls `sit` at once, or once whoever typed a seated name has said that they are someone else.
 * @param {Table} table @param {(seat: number) => void} [onKnown] when they are that player after all
 * @returns {[(name: string, sit: () => void) => void, import("preact").ComponentChildren]} and the question to draw
 */
export function useNamesakes(table, onKnown) {
  const [doubt, setDoubt] = useState(/** @type {{seats: Seat[], sit: () => void} | null} */ (null));
  /** @param {string} name @param {() => void} sit */
  const check = (name, sit) => {
    const seats = table.view.seats
      .filter(({ seat }) => !table.you?.seats.includes(seat))
      .filter((seat) => [seat.name, seat.typed].some((each) => each && spelling(each) === spelling(name)));
    if (seats.length) setDoubt({ seats, sit });
    else sit();
  };
  const props = { table, onKnown, ...doubt, close: () => setDoubt(null) };
  return [check, doubt && html`<${Lazy} from="table/asking.js" part="Namesakes" ...${props} />`];
}

/** @param {{table: Table, game: Game, watch: (wanted: boolean) => void}} props */
export function Join({ table, game, watch }) {
  const { view } = table;
  const [name, setName] = useState(/** @type {string} */ (recall("name", "")));
  const [check, question] = useNamesakes(table);
  if (ownClaims(table).length) return html`<${Returning} table=${table} />`;
  const seating = game.seating(table);
  const typed = name.trim();
  /** @param {boolean} paper */
  const join = (paper) =>
    check(typed, () => {
      if (typed) remember("name", typed);
      const number = (view.seats.at(-1)?.seat ?? 0) + 1;
      table.act("POST", "/seats", { name: typed || numberedName(number), paper });
      openTable(table.code);
    });
  const unready = table.busy || !(typed || seating.nameOptional);
  const closed = view.status === "lobby" ? t("table-full") : t("table-under-way");
  const label = seating.nameOptional ? t("table-your-name-optional") : t("table-your-name");
  const how = seating.paper ? t("table-join-on-phone") : t("table-join");
  return html`<${Form} onSubmit=${() => join(false)}>
      <section class="card">
        <h2>${seating.open ? t("table-welcome") : closed}</h2>
        ${seating.open && html`<${NameField} label=${label} value=${name} onInput=${setName} />`}
      </section>
      <${Returning} table=${table} />
      <${Dock}>
        ${seating.open && html`<button class="primary" disabled=${unready}>${how}</button>`}
        <div class="row">
          ${seating.paper && html`<button type="button" disabled=${unready} onClick=${() => join(true)}>${t("table-join-on-paper")}</button>`}
          <button type="button" onClick=${() => watch(true)}>${seating.watch ?? t("table-watch")}</button>
        </div>
      <//>
    <//>
    ${question}`;
}
