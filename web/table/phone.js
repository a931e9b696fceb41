// A table on a phone: joining, the lobby, the game and its results, in one frame.
import { edition } from "../core/edition.js";
import { html, useEffect, useRef, useState } from "../core/html.js";
import { recallTable, rememberTable } from "../core/memory.js";
import { Lazy, preload } from "../core/router.js";
import { useTurnSignal } from "../core/signal.js";
import { loadWords, t } from "../core/words.js";
import { IconButton, Screen } from "../ui/frame.js";
import { GAMES } from "./games.js";
import { Join, ownClaims, Returning } from "./join.js";
import { Lobby } from "./lobby.js";
import { Loss } from "./losses.js";
import { Asked, Forgetful } from "./notices.js";
import { SeatTabs } from "./seat-tabs.js";

loadWords("table/table");

/** @import {Game, Table} from "./view.js" */

/** The control that was used has often gone, and a keyboard player should not start from the top again. */
function useFocusKept() {
  const typing = useRef(false);
  useEffect(() => {
    const note = (/** @type {Event} */ event) => (typing.current = event.type === "keydown");
    ["keydown", "pointerdown"].forEach((name) => addEventListener(name, note));
    return () => ["keydown", "pointerdown"].forEach((name) => removeEventListener(name, note));
  }, []);
  useEffect(() => {
    if (!typing.current || !document.activeElement?.matches("body, :disabled")) return;
    const next = document.querySelector("main [data-next]:enabled, main .dock button:enabled");
    /** @type {HTMLElement | null} */ (next)?.focus();
  });
}

/** A device that has just become the host may have had a seat too. @param {{table: Table}} props */
function HostsSeat({ table }) {
  const [seeking, setSeeking] = useState(recallTable(table.code).seeking);
  const settle = () => (rememberTable(table.code, { seeking: false }), setSeeking(false));
  return (
    seeking &&
    html`<div class="card">
      <${Returning} table=${table} onAsked=${settle} />
      <button class="plain" onClick=${settle}>${t("table-only-hosting")}</button>
    </div>`
  );
}

/** @param {{table: Table, game: Game, offline: import("preact").ComponentChildren}} props */
export function Phone({ table, game, offline }) {
  const { view, you, code, host } = table;
  const [panel, open] = useState(/** @type {string | null} */ (null));
  const [watching, setWatching] = useState(recallTable(code).watching);
  const watch = (/** @type {boolean} */ wanted) => (
    rememberTable(code, { watching: wanted }),
    setWatching(wanted)
  );
  const due = you?.decisions.find((decision) => decision.seat && (game.isTurn?.(decision) ?? true));
  useTurnSignal(Boolean(due), GAMES[view.game]);
  useFocusKept();
  const seats = you?.seats.length ?? 0;
  const seated = host || seats > 0;
  const asking = !host && ownClaims(table).length > 0;
  useEffect(() => void scrollTo(0, 0), [view.status, asking]);
  // Undo must open on a phone that has since gone offline.
  useEffect(
    () => void (seated && view.status === "playing" && preload("table/panels.js")),
    [seated, view.status],
  );

  const joining = !seated && (asking || (view.status !== "finished" && !watching));
  const Part = joining
    ? Join
    : { lobby: game.Lobby ?? Lobby, playing: game.Play, finished: game.Results }[view.status];
  const undoable = you?.undo.length || table.unsent.length;
  const actions = html`
    ${seated && html`<${IconButton} icon="undo" label=${t("table-undo")} disabled=${!undoable} onClick=${() => open("undo")} />`}
    ${!edition.onePhone && html`<${IconButton} icon="qr" label=${t("table-invite")} onClick=${() => open("invite")} />`}`;
  const menu = html`<${IconButton} icon="menu" label=${t("table-menu")} onClick=${() => open("menu")} />`;
  const news = due?.seat
    ? t("table-due", { name: table.name(due.seat), prompt: due.prompt })
    : view.latest.join(". ");
  const entering = view.status === "playing" || (due && view.status === "finished");
  return html`<${Screen} title=${GAMES[view.game]} subtitle=${game.subtitle(table)} actions=${actions} menu=${menu}>
    ${offline}
    <p class="unseen" aria-live="polite">${news}</p>
    <${Forgetful} />
    <${Loss} table=${table} />
    <${Asked} table=${table} />
    ${asking && html`<${Lazy} from="table/asking.js" part="Waiting" table=${table} />`}
    ${host && !seats && view.seats.length > 0 && !ownClaims(table).length && html`<${HostsSeat} table=${table} />`}
    ${seats > 1 && entering && html`<${SeatTabs} table=${table} />`}
    <${Part} table=${table} game=${game} open=${open} watch=${watch} />
    ${panel && html`<${Lazy} from="table/panels.js" ...${{ table, game, panel, open, watch }} />`}
  <//>`;
}
