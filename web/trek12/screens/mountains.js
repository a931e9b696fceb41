// The mountains on this server: the list, one of them, and the ways to the editor and the printer.
import { html, useEffect, useRef, useState } from "../../core/html.js";
import { recall, remember } from "../../core/memory.js";
import { go, loadStyle } from "../../core/router.js";
import { download } from "../../core/saving.js";
import { language, loadWords, t } from "../../core/words.js";
import { Item } from "../../ui/controls.js";
import { Confirm, Dock, Screen } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { useWork } from "../../ui/toast.js";
import { Printing } from "../mountains/blank.js";
import { Editor } from "../mountains/editor.js";
import { addSheet, deleteSheet, editToken, useShelf } from "../mountains/shelf.js";
import { isFromBox, mountainName } from "../names.js";
import { Outline } from "../outline.js";
import { Sheet } from "../sheet.js";

loadStyle("trek12/mountains/style.css");
loadWords("trek12/mountains");

const HOME = "/trek12/mountains";

/** @param {{title: string, sheets: import("../sheet.js").Mountain[]}} props */
const Range = ({ title, sheets }) => html`<h2>${title}</h2>
  <ul class="range">
    ${sheets.map(
      (sheet) => html`<li><a class="button" href=${`${HOME}/${sheet.id}`}>
        <${Outline} sheet=${sheet} />${mountainName(sheet)} <small class="muted">${t("trek12-summit-height", { summit: sheet.summit })}</small>
      </a></li>`,
    )}
  </ul>`;

/** @param {{sheets: import("../sheet.js").Mountain[]}} props */
function List({ sheets }) {
  const picker = useRef();
  const [refusal, setRefusal] = useState(null);
  // The server worded it, in the language before.
  useEffect(() => setRefusal(null), [language().tag]);
  const [busy, run] = useWork();
  const upload = ({ target }) => {
    const [file] = target.files;
    const refused = (error) => setRefusal({ file: file.name, error });
    const add = async () => (file.size ? go(`${HOME}/${(await addSheet(file)).id}`) : refused(null));
    // Emptied, so that the same file can be picked again once it is mended.
    if (file) run(() => add().catch(refused).finally(() => (target.value = "")));
  };
  const custom = sheets.filter((sheet) => !isFromBox(sheet));
  return html`<${Screen} title=${t("trek12-mountains")} subtitle="Trek 12">
    <${Range} title=${t("trek12-from-box")} sheets=${sheets.filter(isFromBox)} />
    <${Range} title=${t("trek12-your-own")} sheets=${custom} />
    ${!custom.length && html`<p class="muted">${t("trek12-your-own-hint")}</p>`}
    <${Dock}>
      ${refusal && html`<p class="notice warning" role="alert">
        ${refusal.error ? t("trek12-upload-refused", { file: refusal.file, reason: refusal.error.status === 413 ? t("trek12-upload-too-large") : refusal.error.message }) : t("trek12-upload-empty", { file: refusal.file })}
      </p>`}
      <div class="row">
        <button class="tall" disabled=${busy} onClick=${() => picker.current.click()}>${t("trek12-upload")}</button>
        <a class="button primary" href=${`${HOME}/new`}><${Icon} name="pencil" /> ${t("trek12-draw-one")}</a>
      </div>
      <input ref=${picker} type="file" accept=".json,application/json" hidden onChange=${upload} />
    <//>
  <//>`;
}

/** @param {{sheet: import("../sheet.js").Mountain}} props */
function Mountain({ sheet }) {
  const [deleting, setDeleting] = useState(false);
  const [, run] = useWork();
  const path = `${HOME}/${sheet.id}`;
  const mine = Boolean(editToken(sheet));
  const play = () => {
    remember("trek12:setup", { ...recall("trek12:setup"), sheet: sheet.id, mode: "express" });
    go("/new/trek12");
  };
  const remove = () => run(() => deleteSheet(sheet).then(() => go(HOME, { replace: true })));
  return html`<${Screen} title=${mountainName(sheet)} subtitle=${t("trek12-mountain-size", { count: sheet.circles.length, summit: sheet.summit })} back=${HOME}>
    <${Sheet} sheet=${sheet} beside />
    <div class="card">
      <${Item} icon="list" title=${t("trek12-print")} note=${t("trek12-print-note")} href=${`${path}/print`} />
      ${mine && html`<${Item} icon="pencil" title=${t("trek12-mountain-change")} note=${t("trek12-mountain-change-note")} href=${`${path}/edit`} />`}
      <${Item} icon="plus" title=${t("trek12-mountain-copy")} note=${t("trek12-mountain-copy-note")} href=${`${path}/copy`} />
      <${Item} icon="down" title=${t("trek12-mountain-download")} note=${t("trek12-mountain-download-note")} onClick=${() => run(() => download(`/trek12/sheets/${sheet.id}`))} />
      ${mine && html`<${Item} icon="close" title=${t("delete")} onClick=${() => setDeleting(true)} />`}
    </div>
    <${Dock}><button class="primary" onClick=${play}>${t("trek12-mountain-play")}</button><//>
    ${deleting &&
    html`<${Confirm} title=${t("trek12-mountain-delete-ask", { mountain: mountainName(sheet) })} action=${t("delete")} onConfirm=${remove} onClose=${() => setDeleting(false)}>
      ${t("trek12-mountain-delete-note")}
    <//>`}
  <//>`;
}

/** @param {{id?: string, action?: string}} props */
function Shelved({ id, action }) {
  const { sheets, waiting } = useShelf();
  if (sheets && !id) return html`<${List} sheets=${sheets} />`;
  const sheet = sheets?.find((each) => each.id === id);
  if (!sheet) {
    const gone = html`<p class="notice warning" role="alert">${t("trek12-mountain-gone")}</p>`;
    return html`<${Screen} title=${t("trek12-mountains")} subtitle="Trek 12" back=${id ? HOME : "/"}>${sheets ? gone : waiting}<//>`;
  }
  if (action === "print") return html`<${Printing} sheet=${sheet} />`;
  if (action === "edit" || action === "copy") return html`<${Editor} from=${sheet} replacing=${action === "edit" && Boolean(editToken(sheet))} />`;
  return html`<${Mountain} sheet=${sheet} />`;
}

/** Each path fetches the sheets again, since anyone may have changed them. @param {{path: string[]}} props */
export default function Mountains({ path: [id, action] }) {
  return id === "new" ? html`<${Editor} />` : html`<${Shelved} key=${`${id}/${action}`} id=${id} action=${action} />`;
}
