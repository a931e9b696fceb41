// One game of the logbook, and what the owner can do with it.
import { call } from "../core/api.js";
import { html, useLayoutEffect, useState } from "../core/html.js";
import { forgetTable, recallTable, rememberTable } from "../core/memory.js";
import { go } from "../core/router.js";
import { listed } from "../core/wording.js";
import { GAMES } from "../table/games.js";
import { Confirm, Panel } from "../ui/frame.js";
import { shieldLastTap } from "../ui/shield.js";
import { toast, useWork } from "../ui/toast.js";
import Exports from "./exports.js";
import { ask, ownerToken } from "./owner.js";
import { day } from "./parts.js";

const TRACKING = { score: "Scores only", setup: "Set-up and scores", trail: "Trail tracked", full: "Fully tracked" };

/** @param {{board: string, mode: string}} game */
export const subtitle = ({ board, mode }) => [board, TRACKING[mode] ?? mode].filter(Boolean).join(" · ");

/** The host's token replaces this device's own, so any seats that it held are brought along. @param {object} game */
async function becomeHost({ code, game }) {
  const path = `/tables/${code}`;
  const { token: former } = recallTable(code);
  const you = former && (await call("GET", path, { token: former }).catch(() => null))?.you;
  if (!you?.host) {
    const { token } = await call("POST", `${path}/host`, { token: ownerToken() });
    rememberTable(code, { token, game, followed: true, at: Date.now() });
    for (const seat of you?.seats ?? []) await call("POST", `${path}/seats/${seat}/take`, { token });
  }
  go(`/t/${code}`);
}

/** @param {{game: object, onDeleted: (code: string) => void, onClose: () => void}} props */
export function GamePanel({ game, onDeleted, onClose }) {
  const [asking, setAsking] = useState(null);
  const [busy, run] = useWork();
  const { code } = game;
  const finished = game.status === "finished";
  const names = listed(game.players.map((player) => player.name));
  // The confirming button has just risen under the finger.
  useLayoutEffect(() => void (asking && shieldLastTap()), [asking]);
  const back = () => setAsking(null);
  const remove = async () => {
    await ask("DELETE", `/games/${code}`);
    forgetTable(code);
    onClose();
    onDeleted(code);
    setTimeout(toast, 0, "The game was deleted."); // once this panel, which has its own toasts, has gone
  };
  return html`<${Panel} title=${`${GAMES[game.game]} · ${code}`} onClose=${onClose}>
      <p class="muted">${subtitle(game)} · ${day(game.created_at)}${names && html`<br />${names}`}</p>
      <a class="button primary" href=${`/t/${code}`}>${finished ? "See the results" : "Open the table"}</a>
      ${finished && html`<${Exports} table=${{ code }} />`}
      ${!game.imported && html`<button disabled=${busy} onClick=${() => setAsking("host")}>Become the host</button>`}
      <button class="danger" disabled=${busy} onClick=${() => setAsking("delete")}>Delete this game</button>
    <//>
    ${asking === "host" &&
    html`<${Confirm} title="Become the host?" action="Become the host" onConfirm=${() => run(() => becomeHost(game))} onClose=${back}>
      You can then finish or correct the game from this device. The present host keeps their seats.
    <//>`}
    ${asking === "delete" &&
    html`<${Confirm} title=${`Delete game ${code}?`} action="Delete" onConfirm=${() => run(remove)} onClose=${back}>
      ${finished ? "Its scores, its log and any record set in it go for good." : "It is not finished. Anyone still playing loses the table, for good."}
    <//>`}`;
}
