// The frame of every screen: a bar on top, the content, and a dock for the next action at thumb height.
import { html, useLayoutEffect, useRef, useState } from "../core/html.js";
import { t } from "../core/words.js";
import { Icon } from "./icon.js";
import { Languages } from "./language.js";
import { Toasts } from "./toast.js";

/** @param {{icon: string, label: string, onClick: () => void, disabled?: boolean}} props */
export const IconButton = ({ icon, label, ...props }) =>
  html`<button type="button" class="plain square" aria-label=${label} ...${props}><${Icon} name=${icon} /></button>`;

let showLanguages;

export const LanguageButton = () => html`<${IconButton} icon="globe" label=${t("language")} onClick=${() => showLanguages(true)} />`;

/** The app has one, outside its screens, so that it stays open when the screen beneath gives way to another. */
export function LanguagePanel() {
  const [open, setOpen] = useState(false);
  showLanguages = setOpen;
  return open && html`<${Panel} title=${t("language")} onClose=${() => setOpen(false)}><${Languages} /><//>`;
}

/** @param {{title: string, subtitle?: string, back?: string, actions?: *, menu?: *, children: *}} props a `menu` offers the languages itself */
export const Screen = ({ title, subtitle, back = "/", actions, menu, children }) => html`
  <div class="screen">
    <header class="bar">
      <a class="button plain square" href=${back} aria-label=${back === "/" ? t("home") : t("back")}>
        <${Icon} name=${back === "/" ? "home" : "back"} />
      </a>
      <h1>${title}${subtitle && html` <small>${subtitle}</small>`}</h1>
      ${actions}${menu ?? html`<${LanguageButton} />`}
    </header>
    <main>${children}</main>
  </div>`;

/** Put it last in a screen or a panel. @param {{prompt?: *, children: *}} props */
export const Dock = ({ prompt, children }) =>
  html`<div class="dock">${prompt && html`<p class="prompt">${prompt}</p>`}${children}</div>`;

/**
 * A modal sheet that rises from the bottom. Draw it only while it is open. Play again waits for it, unless it is only for `reading`.
 * @param {{title: string, onClose: () => void, reading?: boolean, children: *}} props
 */
export function Panel({ title, onClose, reading, children }) {
  const dialog = useRef();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element.showModal();
    return () => (element.close(), opener?.focus());
  }, []);
  const outside = (event) => event.target === dialog.current && onClose();
  return html`<dialog ref=${dialog} class="panel" data-reading=${reading} aria-label=${title} onCancel=${onClose} onClick=${outside}>
    <header><h2>${title}</h2><${IconButton} icon="close" label=${t("close")} onClick=${onClose} /></header>
    <div class="content">${children}</div>
    <${Toasts} />
  </dialog>`;
}

/** @param {{title: string, action: string, onConfirm: () => void, onClose: () => void, children: *}} props */
export const Confirm = ({ title, action, onConfirm, onClose, children }) => html`
  <${Panel} title=${title} onClose=${onClose}>
    <p>${children}</p>
    <div class="row">
      <button onClick=${onClose}>${t("cancel")}</button>
      <button class="danger" onClick=${() => (onClose(), onConfirm())}>${action}</button>
    </div>
  <//>`;
