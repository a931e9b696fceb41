// What may lie over any screen: the wait for Python, or the reason why it cannot start.
import { html, useLayoutEffect, useRef } from "../core/html.js";
import { loadStyle } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { toast } from "../ui/toast.js";
import { usePocket } from "./state.js";
import { takeOver } from "./tabs.js";

loadStyle("pocket/style.css");
loadWords("pocket/pocket");

const TROUBLES = [
  "elsewhere",
  "held",
  "insecure",
  "blocked",
  "disk-full",
  "database-newer",
  "unstarted",
  "stopped",
];

/** It cannot be closed, since nothing beneath it would work. @param {{trouble: string}} props */
function Trouble({ trouble }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const show = () => dialog.current?.showModal();
  useLayoutEffect(show, []);
  const cause = TROUBLES.includes(trouble) ? trouble : "database-damaged";
  return html`<dialog ref=${dialog} class="panel pocket-trouble" aria-labelledby="trouble" onClose=${show}>
    <div class="content">
      <h2 translate=${false}>Table Companion</h2>
      <p id="trouble" role="alert">${t(`pocket-trouble-${cause}`)}</p>
      ${
        cause === "elsewhere"
          ? html`<button class="primary" onClick=${takeOver}>${t("pocket-use-here")}</button>`
          : html`<button class="primary" onClick=${() => location.reload()}>${t("try-again")}</button>`
      }
    </div>
  </dialog>`;
}

export function Notices() {
  const { ready, awaited, trouble, offline, percent } = usePocket();
  const fetching = offline === "fetching";
  // The player may have left the home page by the time that the download ends.
  const fetched = useRef(false);
  useLayoutEffect(() => {
    if (fetched.current && offline === "kept") toast(t("pocket-offline-ready"));
    fetched.current = fetching;
  }, [offline]);
  if (trouble) return html`<${Trouble} trouble=${trouble} />`;
  if (ready || !(awaited || fetching)) return null;
  const label = fetching ? t("pocket-fetching", { percent }) : t("pocket-starting");
  return html`<aside class="pocket-wait" aria-label=${t("pocket-starting")}>
    <span>${label}</span>
    ${fetching ? html`<progress max="100" value=${percent} aria-label=${label} />` : html`<progress aria-label=${label} />`}
  </aside>`;
}
