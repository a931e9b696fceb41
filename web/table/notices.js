// What lies above any screen of a table: trouble with the connection or the storage, and phones that ask.
import { edition } from "../core/edition.js";
import { html } from "../core/html.js";
import { recall, useForgetful } from "../core/memory.js";
import { Lazy } from "../core/router.js";
import { loadWords, t } from "../core/words.js";

loadWords("table/table");

/** @import {Table} from "./view.js" */

/** @param {{busy?: boolean}} props */
export const Offline = ({ busy }) => html`<p class="notice warning offline" role="status">
  <b>${t("table-offline")}</b> ${busy ? t("table-move-kept") : t("table-reconnecting")}
  ${!edition.onePhone && html`<br /><small>${t("table-scan-again")}</small>`}
</p>`;

export const Forgetful = () =>
  useForgetful() && html`<p class="notice" role="status"><small>${t("table-not-remembered")}</small></p>`;

/** The host is asked about this table, and the owner's own device about every other. @param {{table: Table}} props */
export function Asked({ table }) {
  const { you, host, code } = table;
  const waiting = host && you && you.claims.length + you.host_claims.length > 0;
  return html`${waiting && html`<${Lazy} from="table/requests.js" table=${table} />`}
    ${recall("owner") && !edition.onePhone && html`<${Lazy} from="owner/watch.js" part="Requests" besides=${host && code} />`}`;
}
