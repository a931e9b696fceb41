// Games in and out as files: one at a time, or the whole logbook.
import { edition } from "../core/edition.js";
import { html, useRef, useState } from "../core/html.js";
import { download } from "../core/saving.js";
import { rich, t } from "../core/words.js";
import { Item } from "../ui/controls.js";
import { Panel } from "../ui/frame.js";
import { useWork } from "../ui/toast.js";
import { ImportSummary, sendFile, withReplaced } from "./importing.js";
import { ownerToken } from "./owner.js";

/** @import {Sent} from "./importing.js" */

/** @param {{onImported: () => void, onClose: () => void}} props */
export function Files({ onImported, onClose }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [sent, setSent] = useState(/** @type {Sent[]} */ ([]));
  const [doing, setDoing] = useState("");
  const [busy, run] = useWork();
  const work = (/** @type {string} */ what, /** @type {() => Promise<unknown>} */ task) =>
    run(() => (setDoing(what), task()));

  const importAll = async (/** @type {HTMLInputElement} */ input) => {
    const files = [...(input.files ?? [])];
    input.value = ""; // or picking the same file again would do nothing
    setSent([]);
    for (const file of files) {
      const outcome = await sendFile(file);
      setSent((before) => [...before, outcome]);
    }
    onImported();
  };
  const replace = async () => {
    for (const each of sent) {
      const outcome = await withReplaced(each);
      setSent((before) => before.map((it) => (it === each ? outcome : it)));
    }
    onImported();
  };
  const save = (/** @type {string} */ path) => work("export", () => download(path, ownerToken()));
  const picked = (/** @type {Event & {currentTarget: HTMLInputElement}} */ { currentTarget }) =>
    work("import", () => importAll(currentTarget));

  const command = html`<code lang="en">table-companion backup FILE</code>`;
  return html`<${Panel} title=${t("logbook-files")} onClose=${onClose}>
    <div class="card">
      <${Item} icon="up" title=${t("logbook-import-games")} note=${t("logbook-import-note")}
        disabled=${busy} onClick=${() => picker.current?.click()} />
      <${Item} icon="down" title=${t("logbook-export-zip")} note=${t("logbook-export-zip-note")}
        disabled=${busy} onClick=${() => save("/logbook/archive")} />
      <${Item} icon="list" title=${t("logbook-export-all")} note=${t("logbook-export-all-note")}
        disabled=${busy} onClick=${() => save("/logbook/export")} />
    </div>
    <input ref=${picker} type="file" accept=".json,.zip,application/json,application/zip" multiple hidden
      onChange=${picked} />
    <div class="stack" role="status">
      ${busy && html`<p class="muted centred">${doing === "import" ? t("logbook-importing") : t("logbook-exporting")}</p>`}
      <${ImportSummary} sent=${sent} busy=${busy} onReplace=${() => work("import", replace)} />
    </div>
    ${!edition.onePhone && html`<small class="muted">${rich("logbook-backup", { command })}</small>`}
  <//>`;
}
