// "Score a finished game". Seats join only in the lobby, so tallies are entered here and sent at the start.
import { html, useState } from "../../core/html.js";
import { listed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { SeatTabs } from "../../table/seat-tabs.js";
import { Dock, IconButton } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { seating } from "../table.js";
import { draftOf, keepDraft, markerElsewhere, missing } from "./draft.js";
import { TallyFields } from "./fields.js";
import { useDraft } from "./form.js";

loadWords("parks/table");
loadWords("parks/tally");

/** @typedef {import("./draft.js").Table} Table */

/** @param {{table: Table}} props */
function OptionalName({ table }) {
  const [typed, setTyped] = useState(null);
  const name = table.name(table.seat);
  const unnamed = name === t("player-number", { number: name.match(/\d+/)?.[0] ?? "" });
  const rename = () => typed?.trim() && typed.trim() !== name && table.act("POST", `/seats/${table.seat}/name`, { name: typed });
  return html`<input class="grow" aria-label=${t("parks-optional-name")} maxlength="40" autocomplete="off" placeholder=${t("parks-optional-name-hint", { name })}
    value=${typed ?? (unnamed ? "" : name)} onInput=${(event) => setTyped(event.target.value)} onChange=${rename} />`;
}

/** @param {{table: Table, open: (panel: string) => void}} props */
export function ScoreLobby({ table, open }) {
  const { you, view, seat, materials } = table;
  const addPlayer = async () => {
    const added = await table.act("POST", "/seats", { name: t("player-number", { number: (view.seats.at(-1)?.seat ?? 0) + 1 }) });
    if (added) setWanted(added.seat);
    scrollTo(0, 0);
  };
  // The new seat reaches the view a moment after the answer that names it.
  const [wanted, setWanted] = useState(null);
  if (you?.seats.includes(wanted)) (table.setSeat(wanted), setWanted(null));
  const elsewhere = view.seats.filter((each) => !you?.seats.includes(each.seat)).map(({ name }) => name);
  const reveal = () => {
    you.seats.forEach((each) => keepDraft(table, each, { ...draftOf(table, each), ready: !missing(draftOf(table, each), materials) }));
    table.act("POST", "/start");
  };
  if (!seat) {
    return html`<p class="notice">${elsewhere.length ? t("parks-others-counting", { names: listed(elsewhere, 5) }) : t("parks-nobody-yet")}</p>
      ${table.host && html`<${Dock}><button onClick=${addPlayer}>${t("parks-add-player")}</button><button class="primary" onClick=${reveal}>${t("parks-show-scores")}</button><//>`}`;
  }
  return html`${you.seats.length > 1 && html`<${SeatTabs} table=${table} />`}
    <${Entering} key=${seat} ...${{ table, open, elsewhere, addPlayer, reveal }} />`;
}

/** @param {{table: Table, open: (panel: string) => void, elsewhere: string[], addPlayer: () => void, reveal: () => void}} props */
function Entering({ table, open, elsewhere, addPlayer, reveal }) {
  const { seat, host, materials } = table;
  const [draft, keep] = useDraft(table, seat);
  const needed = missing(draft, materials);
  const off = Boolean(needed) || table.busy;
  return html`<div class="named">
      <${OptionalName} table=${table} />
      ${host && table.you.seats.length > 1 && html`<${IconButton} icon="close" label=${t("parks-remove-player", { name: table.name(seat) })} onClick=${() => table.act("DELETE", `/seats/${seat}`)} />`}
    </div>
    <${TallyFields} cards=${materials} draft=${draft} elsewhere=${markerElsewhere(table, seat)} onChange=${keep} />
    ${host && html`<button class="plain" onClick=${() => open("invite")}><${Icon} name="qr" /> ${elsewhere.length ? t("parks-other-phones", { names: listed(elsewhere) }) : t("parks-invite-others")}</button>`}
    <${Dock} prompt=${needed ?? (draft.ready && t("parks-host-reveals"))}>
      ${host
        ? html`<div class="row">
            ${seating(table).open && html`<button class="tall" disabled=${off} onClick=${addPlayer}>${t("parks-next-player")}</button>`}
            <button class="primary" disabled=${off} onClick=${reveal}>${t("parks-show-scores")}</button>
          </div>`
        : !draft.ready && html`<button class="primary" disabled=${off} onClick=${() => keep({ ...draft, ready: true })}>${t("done")}</button>`}
    <//>`;
}
