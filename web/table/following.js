// When the host plays again, each device goes on to the new table, unless someone is busy with it.
import { call } from "../core/api.js";
import { useEffect, useRef, useState } from "../core/html.js";
import { recallTable, rememberTable } from "../core/memory.js";
import { go } from "../core/router.js";
import { t } from "../core/words.js";
import { toast } from "../ui/toast.js";

/** @import {Table} from "./view.js" */

const RETRY = 1000;
/** The table that this tab was last led to. A tab that slept may have to follow further. */
let ledTo = "";

/** A result is still owed, or an entry is half made. @param {Table} table */
const isEntering = (table) =>
  table.you?.decisions.some((decision) => decision.seat) ||
  document.querySelector("dialog[open]:not([data-reading]), [data-entering], main input:focus");

/** The code, once the server has said that the table was not deleted. @param {string | null | undefined} code */
function useExisting(code) {
  const [found, setFound] = useState("");
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!code) return;
    call("GET", `/tables/${code}`).then(
      () => setFound(code),
      (error) => error.status === 404 || setTimeout(setFailures, RETRY, failures + 1),
    );
  }, [code, failures]);
  return code === found ? found : null;
}

/** Gives the table its `next` and `playAgain`. @param {Table | null} table @param {string} [mode] */
export function useFollowing(table, mode) {
  const named = table?.view.next_table;
  const next = useExisting(named);
  // Another tab may have followed already, so this one goes by what it has seen itself.
  const namedAtFirst = useRef(/** @type {string | null | undefined} */ (undefined));
  if (table && namedAtFirst.current === undefined) namedAtFirst.current = ledTo === table.code ? null : named;
  const going = useRef(false);

  /** @param {object} [options] */
  async function playAgain(options) {
    if (!table || going.current) return;
    going.current = true;
    const ask = next ? table.send : table.act;
    // A phone with no place at the next table is refused, and is asked there who it is.
    const answer = table.token && (await ask("POST", "/again", options && { options }).catch(() => null));
    const code = answer?.code ?? next;
    going.current = Boolean(code);
    if (!code) return;
    const { watching, seeking } = recallTable(table.code);
    const token = recallTable(code).token ?? answer?.token;
    rememberTable(table.code, { followed: code });
    rememberTable(code, { token, watching, seeking, previous: table.code });
    ledTo = code;
    go(mode === "screen" ? `/t/${code}/screen` : `/t/${code}`, { replace: true });
  }

  useEffect(() => {
    if (ledTo === table?.code) ledTo = "";
    if (!table || !next || going.current) return;
    const { followed } = recallTable(table.code);
    // Format 1 remembered only `true`.
    const behind = table.token && followed !== true && followed !== next;
    if (!behind && namedAtFirst.current === next) return;
    if (mode === "screen" || !(mode === "replay" || isEntering(table))) playAgain();
    else toast(t("table-next-waits"));
  }, [next, Boolean(table)]);
  if (table) Object.assign(table, { next, playAgain });
}
