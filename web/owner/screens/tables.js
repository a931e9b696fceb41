// The laptop's own page: the codes to scan, at whatever address it has now, and the phones that ask to get back.
import { html } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { listed } from "../../core/wording.js";
import { loadWords, rich, t } from "../../core/words.js";
import { ownerToken, takeOwnerLink } from "../../logbook/owner.js";
import { GAMES } from "../../table/games.js";
import { LanguageButton } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { useWork } from "../../ui/toast.js";
import { becomeHost } from "../host.js";
import { RequestsAt, useRoom } from "../watch.js";

loadStyle("owner/style.css");
loadWords("owner/owner");

/** @import {OpenTable} from "../watch.js" */

/** The query makes a new address a new picture. @param {{path: string, url: string}} props */
const QrCode = ({ path, url }) =>
  html`<img src=${`/api/v1${path}/qr.svg?at=${encodeURIComponent(url)}`} alt=${t("owner-qr-code", { address: url })} />`;

/** @param {{table: OpenTable}} props */
function TableCard({ table }) {
  const { code, game, status, names, join_url } = table;
  const [busy, run] = useWork();
  return html`<li class="card">
    <${QrCode} path=${`/tables/${code}`} url=${join_url} />
    <div class="stack">
      <h3><span translate=${false}>${GAMES[game]}</span> <span class="badge">${t(`owner-status-${status}`)}</span></h3>
      <p class="code">${code}</p>
      <p class="muted">${listed(names, 6)}</p>
      <div class="row">
        <a class="button" href=${`/t/${code}/screen`}>${t("owner-table-screen")}</a>
        <button disabled=${busy} onClick=${() => run(() => becomeHost(table))}>${t("owner-host-here")}</button>
      </div>
    </div>
  </li>`;
}

/** @param {{address: string, tables: OpenTable[]}} props */
const Codes = ({ address, tables }) => html`
  ${
    tables.length > 0 &&
    html`<section class="stack">
      <h2>${t("owner-back-to-table")}</h2>
      <p class="muted">${t("owner-how")}</p>
      <ul class="open-tables">${tables.map((table) => html`<${TableCard} key=${table.code} table=${table} />`)}</ul>
    </section>`
  }
  <section class="card address">
    <${QrCode} path="" url=${address} />
    <div class="stack">
      <h2>${t("owner-new-game")}</h2>
      <p>${rich("owner-scan-or-open", { address: html`<b translate=${false}>${new URL(address).host}</b>` })}</p>
      <div class="row">
        <a class="button primary" href="/">${t("owner-set-table")}</a>
        <a class="button tall" href="/logbook">${t("owner-logbook")}</a>
      </div>
    </div>
  </section>`;

/** The screen at `/owner/tables`. */
export default function OpenTables() {
  takeOwnerLink();
  const { address, tables, error } = useRoom();
  const locked = !ownerToken() || error?.status === 403;
  const trouble = locked ? t("owner-locked") : error && (error.status ? error.message : t("owner-stopped"));
  return html`<div class="screen wide">
    <header class="bar">
      <a class="button plain square" href="/" aria-label=${t("home")}><${Icon} name="home" /></a>
      <h1>${t("owner-title")}</h1>
      <${LanguageButton} />
    </header>
    <main>
      ${trouble && html`<p class="notice warning" role="alert">${trouble}</p>`}
      <${RequestsAt} tables=${tables} />
      ${address && html`<${Codes} address=${address} tables=${tables} />`}
    </main>
  </div>`;
}
