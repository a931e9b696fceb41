// The screen at a table's address: a phone's, the table screen, or the replay.
import { useAwake } from "../core/awake.js";
import { html, useEffect, useState } from "../core/html.js";
import { forgetTable, recallTable } from "../core/memory.js";
import { go, Lazy, Unloaded, useModule } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { useKeptGame } from "../history/kept.js";
import { Screen } from "../ui/frame.js";
import { useFollowing } from "./following.js";
import { Offline } from "./notices.js";
import { Phone } from "./phone.js";
import { useTable } from "./use-table.js";

loadWords("table/table");

/** @param {{code: string, mode?: string, previous?: string, trouble: {status: number, detail: string}}} props */
function Trouble({ code, mode, previous, trouble }) {
  const gone = trouble.status === 404;
  useEffect(() => {
    if (!gone) return;
    forgetTable(code);
    // Whoever followed Play again to a table that is then deleted goes back to where the host can set another.
    if (previous) go(mode === "screen" ? `/t/${previous}/screen` : `/t/${previous}`, { replace: true });
  }, [gone]);
  return html`<p class="notice warning" role="alert">${trouble.detail}</p>
    <a class="button" href="/">${t("table-go-home")}</a>`;
}

/** @param {{code: string, mode?: string}} props `mode` is "screen" for the table screen, or "replay" */
export default function TableScreen({ code, mode }) {
  const [connection, table] = useTable(code);
  const { view, trouble } = connection;
  const [{ previous }] = useState(recallTable(code)); // read now, since another tab may forget the table first
  // A phone that has been here knows the game, and need not wait for the view to fetch it.
  const id = view?.game ?? recallTable(code).game;
  const game = useModule(id && `${id}/table.js`);
  useAwake(view?.status === "playing" || mode === "screen");
  useFollowing(table, mode);
  useKeptGame(view);
  const offline = connection.offline && html`<${Offline} busy=${table?.busy} />`;
  if (trouble || !table || !game) {
    return html`<${Screen} title=${t("table-title", { code })}>
      ${trouble ? html`<${Trouble} ...${{ code, mode, previous, trouble }} />` : offline}
      ${game === false && html`<${Unloaded} />`}
    <//>`;
  }
  if (mode === "replay") return html`<${Lazy} from="table/replay.js" table=${table} />`;
  const props = { table, game, offline };
  return mode === "screen"
    ? html`<${Lazy} from="table/display.js" ...${props} />`
    : html`<${Phone} ...${props} />`;
}
