// The table's menu, and the panels that it opens.
import { call } from "../core/api.js";
import { html, useEffect, useState } from "../core/html.js";
import { useRemembered } from "../core/memory.js";
import { Lazy } from "../core/router.js";
import { chime } from "../core/signal.js";
import { Form, Item, NameField, Pick } from "../ui/controls.js";
import { Confirm, IconButton, Panel } from "../ui/frame.js";
import { Languages } from "../ui/language.js";
import { toast } from "../ui/toast.js";
import { AddSeat, Invite, SeatName } from "./lobby.js";

/** @typedef {{table: import("./use-table.js").Table, game: object, open: (panel: string | null) => void, close: () => void, watch: (wanted: boolean) => void}} Props */

/** An answer from under the table's path, fetched again when `fresh` changes. @param {Props["table"]} table @param {string | false} path @param {*} [fresh] */
function useAnswer({ code, token }, path, fresh) {
  const [answer, setAnswer] = useState(null);
  useEffect(() => {
    if (path) call("GET", `/tables/${code}${path}`, { token }).then(setAnswer, (error) => toast(error.message));
  }, [fresh]);
  return answer;
}

/** @param {Props} props */
function Menu({ table, open, close, watch }) {
  const { view, you, code } = table;
  const [sound, setSound] = useRemembered("sound", false);
  const item = (icon, title, panel) => html`<${Item} icon=${icon} title=${title} onClick=${() => open(panel)} />`;
  return html`<${Panel} title=${`Table ${code}`} onClose=${close}><div>
    ${!you && view.status !== "finished" && html`<${Item} icon="people" title="Take a seat" onClick=${() => (watch(false), close())} />`}
    ${you && view.status !== "lobby" && item("pencil", "Correct something", "correct")}
    ${item("list", "What has happened", "log")} ${item("people", "Players", "players")} ${item("book", "Rules", "rules")}
    <${Item} icon="screen" title="Table screen" note="For a laptop, tablet or TV in the middle" href=${`/t/${code}/screen`} />
    <${Item} icon="bell" title=${`Sound on my turn: ${sound ? "on" : "off"}`} onClick=${() => (setSound(!sound), sound || chime())} />
    ${table.host && view.status === "playing" && item("flag", "Finish the game now", "finish")}
  </div><${Languages} /><//>`;
}

/** @param {Props} props */
const Undo = ({ table, close }) => html`<${Panel} title="Undo" onClose=${close}><div>
  ${table.you?.undo.map(
    ({ entry, label }) => html`<${Item} icon="undo" title=${label} onClick=${() => (table.act("POST", "/undo", { entry }), close())} />`,
  )}
</div><//>`;

/** @param {Props} props */
function InvitePanel({ table, close }) {
  const addresses = useAnswer(table, table.host && "/addresses")?.addresses ?? [];
  const pick = (address) => table.act("POST", "/addresses", { address });
  return html`<${Panel} title="Invite" onClose=${close}>
    <${Invite} table=${table} />
    ${addresses.length > 1 &&
    html`<${Pick} label="If phones cannot connect, try another address" onChange=${pick}
      options=${addresses.map((address) => [address, new URL(address).hostname])}
      value=${addresses.find((address) => table.view.join_url.startsWith(`${address}/`))} />`}
  <//>`;
}

/** @param {Props} props */
function Log({ table, close }) {
  const entries = useAnswer(table, "/log", table.view.version)?.entries ?? [];
  return html`<${Panel} title="What has happened" onClose=${close}>
    <ol class="lines" tabindex="0" aria-label="Newest first">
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
  return html`<${Panel} title="Players" onClose=${close}>
    <ul class="lines">
      ${table.view.seats.map(
        (seat) => html`<li key=${seat.seat}>
          <${SeatName} table=${table} seat=${seat} />
          ${(table.host || mine(seat.seat)) && html`<${IconButton} icon="pencil" label=${`Change ${seat.name}`} onClick=${() => pick(seat)} />`}
        </li>`,
      )}
    </ul>
    ${table.you && html`<${AddSeat} table=${table} game=${game} />`}
    <small class="muted">Flat battery? Scan the code on another phone, and tap your name there.</small>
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
      <${NameField} value=${name} onInput=${setName} /><button>Rename</button>
    <//>
    ${table.host && !mine && html`<button onClick=${() => act("POST", "/take")}>Move the seat to this phone</button>`}
    ${table.host && html`<button class="danger" onClick=${() => setRemoving(true)}>Remove from the game</button>`}
    ${removing &&
    html`<${Confirm} title=${`Remove ${seat.name}?`} action="Remove" onConfirm=${() => act("DELETE", "")} onClose=${() => setRemoving(false)}>
      Their moves go with them, and this cannot be undone.
    <//>`}
  <//>`;
}

/** @param {Props} props */
const Finish = ({ table, close }) => html`
  <${Confirm} title="Finish the game now?" action="Finish" onConfirm=${() => table.act("POST", "/finish")} onClose=${close}>
    Whoever has no result is left unranked. You can undo this.
  <//>`;

const PANELS = {
  menu: Menu,
  undo: Undo,
  invite: InvitePanel,
  log: Log,
  players: Players,
  finish: Finish,
  correct: ({ table, close }) => html`<${Lazy} from=${`${table.view.game}/corrections.js`} table=${table} close=${close} />`,
  rules: ({ table, close }) => html`<${Lazy} from="rules/screen.js" part="RulesPanel" game=${table.view.game} close=${close} />`,
};

/** @param {Omit<Props, "close"> & {panel: string}} props */
export default ({ panel, ...props }) => html`<${PANELS[panel]} ...${props} close=${() => props.open(null)} />`;
