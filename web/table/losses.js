// Says so when a phone loses a seat or the host's role, or is not given one that it asked for.
import { html, useRef, useState } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { IconButton } from "../ui/frame.js";

loadWords("table/table");

/** @import {Table, You} from "./view.js" */

/** The claims that this phone has taken back itself, as `CODE/NUMBER`. @type {Set<string>} */
export const withdrawn = new Set();

/** @param {Table} table @param {You} before @returns {(() => string) | null} */
function lost({ code, you, name }, before) {
  const asked = you ? [...you.claims, ...you.host_claims].map(({ claim }) => claim) : [];
  /** @param {{claim: number, mine: boolean}} request */
  const answered = ({ claim, mine }) => mine && !asked.includes(claim) && !withdrawn.has(`${code}/${claim}`);
  // The host answers its own requests.
  const refused = !before.host && before.claims.find((it) => answered(it) && !you?.seats.includes(it.seat));
  if (refused && name(refused.seat)) return () => t("table-seat-declined", { name: name(refused.seat) });
  if (!you?.host && before.host_claims.some(answered)) return () => t("table-host-declined");
  if (!you && (before.seats.length || refused)) return () => t("unseated");
  return before.host && !you?.host ? () => t("table-host-moved") : null;
}

/** @param {{table: Table}} props */
export function Loss({ table }) {
  const [, redraw] = useState({});
  const seen = useRef({ you: table.you, words: /** @type {(() => string) | null} */ (null) }).current;
  if (table.you !== seen.you) {
    /** @param {You | null} you */
    const places = (you) => (you ? you.seats.length + you.claims.length + you.host_claims.length : -1);
    const gained = places(table.you) > places(seen.you);
    seen.words = (seen.you && lost(table, seen.you)) ?? (gained ? null : seen.words);
    seen.you = table.you;
  }
  const dismiss = () => ((seen.words = null), redraw({}));
  return (
    seen.words &&
    html`<div class="notice warning loss" role="alert">
      <span class="grow">${seen.words()}</span><${IconButton} icon="close" label=${t("table-understood")} onClick=${dismiss} />
    </div>`
  );
}
