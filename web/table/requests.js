// The other side of asking: a phone's request, for the host or the owner to answer.
import { html } from "../core/html.js";
import { listed } from "../core/wording.js";
import { loadWords, rich, t } from "../core/words.js";

loadWords("table/asking");

/** @import {Table} from "./view.js" */

/**
 * @param {{names: string[], host?: boolean, mine?: boolean, where?: string, busy: boolean,
 *   answer: (agree: boolean) => void}} props
 */
export function Request({ names, host, mine, where, busy, answer }) {
  const name = html`<b>${listed(names)}</b>`;
  const asked = mine ? "own" : !host ? "seat" : names.length ? "both" : "host";
  return html`<div class="notice row offline" role="alert">
    <span class="whole">${where && html`<span class="badge">${where}</span> `}${rich(`table-asks-${asked}`, { name })}</span>
    <button disabled=${busy} onClick=${() => answer(false)}>${t("table-decline")}</button>
    <button disabled=${busy} onClick=${() => answer(true)}>${t(`table-give-${mine ? "seat" : asked}`)}</button>
  </div>`;
}

/** @param {{table: Table}} props */
export default function Requests({ table }) {
  /** @param {{claim: number, seat?: number, mine: boolean}} request */
  const line = ({ claim, seat, mine }) =>
    html`<${Request} key=${claim} names=${seat ? [table.name(seat)] : []} host=${!seat} mine=${mine} busy=${table.busy}
      answer=${(/** @type {boolean} */ agree) => table.act("POST", `/claims/${claim}`, { agree })} />`;
  return table.you && [...table.you.claims, ...table.you.host_claims].map(line);
}
