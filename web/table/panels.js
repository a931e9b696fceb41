// The table's menu, and the panels that it opens.
import { edition } from "../core/edition.js";
import { html, useState } from "../core/html.js";
import { useRemembered } from "../core/memory.js";
import { Lazy } from "../core/router.js";
import { chime } from "../core/signal.js";
import { loadWords, t } from "../core/words.js";
import { Form, Item, NameField, Pick } from "../ui/controls.js";
import { Confirm, IconButton, Panel } from "../ui/frame.js";
import { Languages } from "../ui/language.js";
import { SpeechItem } from "../ui/speech-switch.js";
import { Returning } from "./join.js";
import { AddSeat, ConfirmRemoval, Invite, SeatName } from "./lobby.js";
import { Undo } from "./undo.js";
import { useAnswer } from "./use-answer.js";

loadWords("table/table");
loadWords("table/panels");

/** @typedef {{table: import("./use-table.js").Table, game: object, open: (panel: string | null) => void, close: () => void, watch: (wanted: boolean) => void}} Props */

/** @param {Props} props */
function Menu({ table, open, close, watch }) {
  const { view, you, code } = table;
  const [sound, setSound] = useRemembered("sound", false);
  const item = (icon, title, panel) => html`<${Item} icon=${icon} title=${title} onClick=${() => open(panel)} />`;
  return html`<${Panel} title=${t("table-title", { code })} reading onClose=${close}><div>
    ${!you && view.status !== "finished" && html`<${Item} icon="people" title=${t("table-take-seat")} onClick=${() => (watch(false), close())} />`}
    ${!edition.onePhone && !view.imported && !(table.host && you.seats.length === view.seats.length) &&
    html`<${Item} icon="person" title=${t("table-say-who")} note=${t("table-say-who-note")} onClick=${() => open("who")} />`}
    ${you && view.status !== "lobby" && item("pencil", t("table-correct"), "correct")}
    ${item("list", t("table-log"), "log")} ${item("people", t("table-players"), "players")} ${item("book", t("table-rules"), "rules")}
    ${!edition.onePhone && html`<${Item} icon="screen" title=${t("table-screen")} note=${t("table-screen-note")} href=${`/t/${code}/screen`} />`}
    <${Item} icon="bell" title=${sound ? t("table-sound-on") : t("table-sound-off")} onClick=${() => (setSound(!sound), sound || chime())} />
    <${SpeechItem} />
    ${table.host && view.status === "playing" && item("flag", t("table-finish-now"), "finish")}
  </div><${Languages} /><//>`;
}

/** @param {Props} props */
const WhoIAm = ({ table, close }) =>
  html`<${Panel} title=${t("table-say-who")} reading onClose=${close}><${Returning} table=${table} onAsked=${close} /><//>`;

/** @param {Props} props */
function InvitePanel({ table, close }) {
  const addresses = useAnswer(table.host && `/tables/${table.code}/addresses`, table.token)?.addresses ?? [];
  const pick = (address) => table.act("POST", "/addresses", { address });
  return html`<${Panel} title=${t("table-invite")} reading onClose=${close}>
    <${Invite} table=${table} />
    ${addresses.length > 1 &&
    html`<${Pick} label=${t("table-other-address")} onChange=${pick}
      options=${addresses.map((address) => [address, new URL(address).hostname])}
      value=${addresses.find((address) => table.view.join_url.startsWith(`${address}/`))} />`}
  <//>`;
}

/** @param {Props} props */
function Log({ table, close }) {
  const entries = useAnswer(`/tables/${table.code}/log`, table.token, table.view.version)?.entries ?? [];
  return html`<${Panel} title=${t("table-log")} reading onClose=${close}>
    <ol class="lines" tabindex="0" aria-label=${t("table-log-order")}>
      ${entries.slice(-500).reverse().map(
        ({ entry, lines, undone }) => html`<li key=${entry}>
          <small class="muted">${entry}</small>
          <${undone ? "del" : "span"} class=${undone && "undone"} style=${{ flex: 1 }}>${lines.map((line) => html`<p>${line}</p>`)}<//>
        </li>`,
      )}
    </ol>
  <//>`;
}

/** @param {Props} props */
function Players({ table, game, close }) {
  const [picked, pick] = useState(null);
  const mine = (seat) => table.you?.seats.includes(seat);
  return html`<${Panel} title=${t("table-players")} onClose=${close}>
    <ul class="lines">
      ${table.view.seats.map(
        (seat) => html`<li key=${seat.seat}>
          <${SeatName} table=${table} seat=${seat} />
          ${(table.host || mine(seat.seat)) && html`<${IconButton} icon="pencil" label=${t("table-change-player", { name: seat.name })} onClick=${() => pick(seat)} />`}
        </li>`,
      )}
    </ul>
    ${table.you && html`<${AddSeat} table=${table} game=${game} />`}
    ${!edition.onePhone && html`<small class="muted">${t("table-flat-battery")}</small>`}
    ${picked && html`<${Seat} table=${table} seat=${picked} mine=${mine(picked.seat)} close=${() => pick(null)} />`}
  <//>`;
}

/** @param {{table: Props["table"], seat: {seat: number, name: string}, mine: boolean, close: () => void}} props */
function Seat({ table, seat, mine, close }) {
  const [name, setName] = useState(seat.name);
  const [removing, setRemoving] = useState(false);
  const act = (method, path, body) => table.act(method, `/seats/${seat.seat}${path}`, body).then((done) => done && close());
  return html`<${Panel} title=${seat.name} onClose=${close}>
    <${Form} onSubmit=${() => act("POST", "/name", { name })}>
      <${NameField} value=${name} onInput=${setName} /><button>${t("table-rename")}</button>
    <//>
    ${table.host && !mine && html`<button onClick=${() => act("POST", "/take")}>${t("table-move-seat-here")}</button>`}
    ${table.host && html`<button class="danger" onClick=${() => setRemoving(true)}>${t("table-remove-from-game")}</button>`}
    ${removing && html`<${ConfirmRemoval} table=${table} seat=${seat.seat} onRemoved=${close} onClose=${() => setRemoving(false)} />`}
  <//>`;
}

/** @param {Props} props */
const Finish = ({ table, game, close }) => html`
  <${Confirm} title=${t("table-finish-question")} action=${t("table-finish")} onConfirm=${() => table.act("POST", "/finish")} onClose=${close}>
    ${t("table-finish-note")} <b>${game.finishWarning?.(table)}</b>
  <//>`;

const PANELS = {
  menu: Menu,
  undo: Undo,
  who: WhoIAm,
  invite: InvitePanel,
  log: Log,
  players: Players,
  finish: Finish,
  correct: ({ table, close }) => html`<${Lazy} from=${`${table.view.game}/corrections.js`} table=${table} close=${close} />`,
  rules: ({ table, close }) => html`<${Lazy} from="rules/screen.js" part="RulesPanel" game=${table.view.game} close=${close} />`,
};

/** @param {Omit<Props, "close"> & {panel: string}} props */
export default ({ panel, ...props }) => html`<${PANELS[panel]} ...${props} close=${() => props.open(null)} />`;
