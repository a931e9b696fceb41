// A table's dice code, as text and as a QR code.
import { html, useState } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { loadWords, t } from "../../core/words.js";
import { Panel } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { useAwaited } from "../waiting.js";
import { linkTo } from "./link.js";
import { Shareable } from "./share.js";

loadStyle("trek12/same-dice/style.css");
loadWords("trek12/same-dice");

/** @import {Table} from "../../table/view.js" */

/** One rectangle for each run of dark squares. @param {string[]} rows */
const outline = (rows) =>
  rows
    .flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
    )
    .join("");

/** @param {{text: string}} props */
function QrCode({ text }) {
  const { answer, error, retry } = useAwaited("POST", "/trek12/qr-codes", { body: { text } });
  if (error) {
    return html`<p class="notice warning" role="alert">
      ${error.message} <button onClick=${retry}>${t("try-again")}</button>
    </p>`;
  }
  const rows = answer?.rows ?? [];
  return html`<svg class="dice-qr" viewBox=${`0 0 ${rows.length} ${rows.length}`} role="img"
    aria-label=${t("trek12-code-qr")}><path d=${outline(rows)} /></svg>`;
}

/** The QR code is a tap away, so that nobody takes it for the table's own. @param {{table: Table}} props */
export default function DiceCode({ table: { view, host } }) {
  const [open, setOpen] = useState(false);
  const code = html`<b class="dice-code" translate=${false}>${view.state.options.dice_code}</b>`;
  return html`<section class="card">
      <div class="row">
        <p class="grow field"><span class="label">${t("trek12-code")}</span>${code}</p>
        <button onClick=${() => setOpen(true)}><${Icon} name="qr" /> ${t("trek12-code-share")}</button>
      </div>
      ${
        view.status === "finished" &&
        host &&
        html`<small class="muted">${t("trek12-code-not-again")}</small>
        <a class="button plain" href="/new/trek12?code=">${t("trek12-code-another")}</a>`
      }
    </section>
    ${
      open &&
      html`<${Panel} title=${t("trek12-code")} reading onClose=${() => setOpen(false)}>
        <${QrCode} text=${linkTo(view)} />
        <p class="centred">${code}</p>
        <small class="muted">${t("trek12-code-how")}</small>
        <${Shareable} text=${linkTo(view)} />
      <//>`
    }`;
}
