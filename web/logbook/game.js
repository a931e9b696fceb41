// One game of the logbook, and what the owner can do with it.
import { html, useLayoutEffect, useState } from "../core/html.js";
import { forgetTable } from "../core/memory.js";
import { listed } from "../core/wording.js";
import { t } from "../core/words.js";
import { becomeHost } from "../owner/host.js";
import { Confirm, Panel } from "../ui/frame.js";
import { shieldLastTap } from "../ui/shield.js";
import { toast, useWork } from "../ui/toast.js";
import GameDate from "./date.js";
import Exports from "./exports.js";
import { nameOf, useLook } from "./looks.js";
import { ask, ownerToken } from "./owner.js";

/** @param {{game: string, board: string, mode: string}} props */
export const Subtitle = ({ game, board, mode }) => [board, useLook(game).mode?.(mode) ?? mode].filter(Boolean).join(" · ");

/** @param {{game: object, onDated: (view: object) => void, onDeleted: (code: string) => void, onClose: () => void}} props */
export function GamePanel({ game, onDated, onDeleted, onClose }) {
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
    setTimeout(toast, 0, t("logbook-deleted")); // once this panel, which has its own toasts, has gone
  };
  return html`<${Panel} title=${`${nameOf(game.game)} · ${code}`} onClose=${onClose}>
      <p class="muted"><${Subtitle} ...${game} />${names && html`<br />${names}`}</p>
      <${GameDate} game=${game} token=${ownerToken()} onSaved=${onDated} />
      <a class="button primary" href=${`/t/${code}`}>${finished ? t("logbook-see-results") : t("logbook-open-table")}</a>
      ${finished && html`<${Exports} table=${{ code }} />`}
      ${!game.imported && html`<button disabled=${busy} onClick=${() => setAsking("host")}>${t("logbook-become-host")}</button>`}
      <button class="danger" disabled=${busy} onClick=${() => setAsking("delete")}>${t("logbook-delete")}</button>
    <//>
    ${asking === "host" &&
    html`<${Confirm} title=${t("logbook-become-host-question")} action=${t("logbook-become-host")} onConfirm=${() => run(() => becomeHost(game))} onClose=${back}>
      ${t("logbook-become-host-note")}
    <//>`}
    ${asking === "delete" &&
    html`<${Confirm} title=${t("logbook-delete-question", { code })} action=${t("delete")} onConfirm=${() => run(remove)} onClose=${back}>
      ${finished ? t("logbook-delete-finished") : t("logbook-delete-unfinished")}
    <//>`}`;
}
