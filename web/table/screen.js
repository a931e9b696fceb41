// A table on a phone: joining, the lobby, the game and its results, in one frame.
import { useAwake } from "../core/awake.js";
import { edition } from "../core/edition.js";
import { html, useEffect, useRef, useState } from "../core/html.js";
import { forgetTable, recallTable, rememberTable } from "../core/memory.js";
import { Lazy, Unloaded, useModule } from "../core/router.js";
import { useTurnSignal } from "../core/signal.js";
import { loadWords, t } from "../core/words.js";
import { useKeptGame } from "../history/kept.js";
import { IconButton, Screen } from "../ui/frame.js";
import { useFollowing } from "./following.js";
import { GAMES } from "./games.js";
import { Claims, Join } from "./join.js";
import { Lobby } from "./lobby.js";
import { SeatTabs } from "./seat-tabs.js";
import { useTable } from "./use-table.js";

loadWords("table/table");

/** @typedef {import("./use-table.js").Table} Table */

/** @param {{code: string, mode?: string}} props `mode` is "screen" for the table screen, or "replay" */
export default function TableScreen({ code, mode }) {
  const [connection, table] = useTable(code);
  const { view, trouble } = connection;
  // A phone that has been here knows the game, and need not wait for the view to fetch it.
  const id = view?.game ?? recallTable(code).game;
  const game = useModule(id && `${id}/table.js`);
  useAwake(view?.status === "playing" || mode === "screen");
  useFollowing(table, mode);
  useKeptGame(view);
  useEffect(() => void (trouble?.status === 404 && forgetTable(code)), [trouble]);
  const offline =
    (!connection.online || connection.stalled) &&
    html`<p class="notice warning offline" role="status">
      <b>${t("table-offline")}</b> ${table?.busy ? t("table-move-kept") : t("table-reconnecting")}
    </p>`;
  if (trouble) return html`<${Screen} title=${t("table-title", { code })}><p class="notice warning" role="alert">${trouble.detail}</p><//>`;
  if (!table || !game) return html`<${Screen} title=${t("table-title", { code })}>${offline}${game === false && html`<${Unloaded} />`}<//>`;
  if (mode === "screen") return html`<${Lazy} from="table/display.js" table=${table} game=${game} offline=${offline} />`;
  if (mode === "replay") return html`<${Lazy} from="table/replay.js" table=${table} />`;
  return html`<${Phone} table=${table} game=${game} offline=${offline} />`;
}

/** The control that was used has often gone, and a keyboard player should not start from the top again. */
function useFocusKept() {
  const typing = useRef(false);
  useEffect(() => {
    const note = (event) => (typing.current = event.type === "keydown");
    ["keydown", "pointerdown"].forEach((name) => addEventListener(name, note));
    return () => ["keydown", "pointerdown"].forEach((name) => removeEventListener(name, note));
  }, []);
  useEffect(() => {
    const lost = document.activeElement === document.body || document.activeElement.disabled;
    if (typing.current && lost) document.querySelector("main [data-next]:enabled, main .dock button:enabled")?.focus();
  });
}

/** @param {{table: Table, game: object, offline: *}} props */
function Phone({ table, game, offline }) {
  const { view, you, code } = table;
  const [panel, open] = useState(null);
  const [watching, setWatching] = useState(recallTable(code).watching);
  const watch = (wanted) => (rememberTable(code, { watching: wanted }), setWatching(wanted));
  const due = you?.decisions.find((decision) => decision.seat && (game.isTurn?.(decision) ?? true));
  useTurnSignal(Boolean(due), GAMES[view.game]);
  useFocusKept();
  useEffect(() => void scrollTo(0, 0), [view.status]);

  const seated = you?.host || you?.seats.length > 0;
  const joining = !seated && view.status !== "finished" && (!watching || you);
  const Part = joining ? Join : { lobby: game.Lobby ?? Lobby, playing: game.Play, finished: game.Results }[view.status];
  const actions = html`
    ${seated && html`<${IconButton} icon="undo" label=${t("table-undo")} disabled=${!you.undo.length} onClick=${() => open("undo")} />`}
    ${!edition.onePhone && html`<${IconButton} icon="qr" label=${t("table-invite")} onClick=${() => open("invite")} />`}`;
  const menu = html`<${IconButton} icon="menu" label=${t("table-menu")} onClick=${() => open("menu")} />`;
  return html`<${Screen} title=${GAMES[view.game]} subtitle=${game.subtitle(table)} actions=${actions} menu=${menu}>
    ${offline}
    <p class="unseen" aria-live="polite">${due ? t("table-due", { name: table.name(due.seat), prompt: due.prompt }) : view.latest.join(". ")}</p>
    ${table.host && html`<${Claims} table=${table} />`}
    ${you?.seats.length > 1 && (view.status === "playing" || (due && view.status === "finished")) && html`<${SeatTabs} table=${table} />`}
    <${Part} table=${table} game=${game} open=${open} watch=${watch} />
    ${panel && html`<${Lazy} from="table/panels.js" ...${{ table, game, panel, open, watch }} />`}
  <//>`;
}
