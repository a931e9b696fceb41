// The pocket edition on the home page: whether it works offline yet, and the offer to install it.
import { html } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { Icon } from "../ui/icon.js";
import { OnePhoneNote } from "../ui/one-phone.js";
import { update, usePocket } from "./state.js";

loadWords("pocket/pocket");

function Install() {
  const { offer, persistent } = usePocket();
  if (!matchMedia("(display-mode: browser)").matches) return null;
  const install = () => offer?.prompt().finally(() => update({ offer: null }));
  return html`${!persistent && html`<p>${t("pocket-not-persistent")}</p>`}
    ${
      offer
        ? html`<button onClick=${install}><${Icon} name="down" />${t("pocket-install")}</button>`
        : html`<small class="muted">${t("pocket-install-by-menu")}</small>`
    }`;
}

export default function PocketCard() {
  const { offline } = usePocket();
  const kept = offline === "kept" || offline === "renewed";
  return html`<section class="card pocket-card">
    <p role="status">
      <${Icon} name=${kept ? "check" : "info"} />
      <b>${kept ? t("pocket-offline-ready") : t("pocket-offline-not-yet")}</b>
    </p>
    ${offline === "renewed" && html`<p>${t("pocket-renewed")}</p>`}
    ${
      offline === "failed" &&
      html`<p>${t("pocket-offline-failed")}</p><button onClick=${() => location.reload()}>${t("try-again")}</button>`
    }
    ${kept && html`<${Install} />`}
    <${OnePhoneNote} />
  </section>`;
}
