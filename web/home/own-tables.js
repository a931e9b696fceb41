// The tables that this phone plays at or watches, latest first.
import { html, useState } from "../core/html.js";
import { forgetTable, keys, recall } from "../core/memory.js";
import { dated, listed } from "../core/wording.js";
import { t } from "../core/words.js";
import { GAMES } from "../table/games.js";
import { Item } from "../ui/controls.js";
import { Confirm, IconButton } from "../ui/frame.js";

/**
 * @typedef {object} OwnTable
 * @property {string} code
 * @property {string} game
 * @property {"lobby" | "playing" | "finished"} [status]
 * @property {string[]} [names]
 * @property {number} at when this phone last saw it change
 */

const SHOWN = 3;

/** @returns {OwnTable[]} */
const ownTables = () =>
  keys("table:")
    .map((key) => recall(key))
    .filter((table) => table?.game in GAMES && (table.token || table.watching))
    .sort((one, other) => other.at - one.at);

/** @param {{table: OwnTable, onForget: () => void}} props */
function Line({ table: { code, game, status = "lobby", names = [], at }, onForget }) {
  const note = [t(`home-status-${status}`), listed(names), dated(at)].filter(Boolean).join(" · ");
  return html`<li>
    <${Item} href=${`/t/${code}`} icon=${status === "finished" ? "flag" : "next"}
      title=${`${GAMES[game]} · ${code}`} note=${note} />
    <${IconButton} icon="close" label=${t("home-forget-table", { code })} onClick=${onForget} />
  </li>`;
}

export function OwnTables() {
  const [all, setAll] = useState(false);
  const [leaving, setLeaving] = useState(/** @type {string | null} */ (null));
  const tables = ownTables();
  if (!tables.length) return null;
  const open = tables.filter((table) => table.status !== "finished");
  // With none open, the game that has just ended is the one to go back to.
  const shown = all ? tables : open.length ? open.slice(0, SHOWN) : tables.slice(0, 1);
  return html`<section class="card own">
    <h2 class="label">${t("home-your-tables")}</h2>
    <ul class="lines own-tables">
      ${shown.map(
        (table) =>
          html`<${Line} key=${table.code} table=${table} onForget=${() => setLeaving(table.code)} />`,
      )}
    </ul>
    ${
      tables.length > shown.length &&
      html`<button class="plain" onClick=${() => setAll(true)}>
      ${t("home-all-tables", { count: tables.length })}
    </button>`
    }
    ${
      leaving &&
      html`<${Confirm} title=${t("home-forget-question", { code: leaving })} action=${t("home-forget")}
      onConfirm=${() => forgetTable(leaving)} onClose=${() => setLeaving(null)}>${t("home-forget-note")}<//>`
    }
  </section>`;
}
