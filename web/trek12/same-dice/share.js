// A line to pass on. Plain HTTP has neither Web Share nor a clipboard, so one tap selects all of it.
import { html } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { loadWords, t } from "../../core/words.js";
import { toast } from "../../ui/toast.js";

loadStyle("trek12/same-dice/style.css");
loadWords("trek12/same-dice");

/** @param {Error} error */
const refused = (error) => error.name !== "AbortError" && toast(t("trek12-share-by-hand"));

/** @param {{text: string}} props */
export function Shareable({ text }) {
  const share = () => navigator.share({ text }).catch(refused);
  const copy = () => navigator.clipboard.writeText(text).then(() => toast(t("trek12-share-copied")), refused);
  const buttons = [
    "share" in navigator && html`<button onClick=${share}>${t("trek12-share")}</button>`,
    "clipboard" in navigator && html`<button onClick=${copy}>${t("trek12-share-copy")}</button>`,
  ];
  return html`<p class="shareable">${text}</p>
    ${
      buttons.some(Boolean)
        ? html`<div class="row">${buttons}</div>`
        : html`<small class="muted centred">${t("trek12-share-by-hand")}</small>`
    }`;
}
