// Importing a game, and exporting the whole logbook.
import { request } from "../core/api.js";
import { html, useRef, useState } from "../core/html.js";
import { download } from "../core/saving.js";
import { listed } from "../core/wording.js";
import { rich, t } from "../core/words.js";
import { Item } from "../ui/controls.js";
import { Panel } from "../ui/frame.js";
import { useWork } from "../ui/toast.js";
import { nameOf } from "./looks.js";
import { ownerToken } from "./owner.js";

/** The file goes as it is, since the server reads its encoding. @param {File} file */
async function importGame(file) {
  try {
    const response = await request("POST", "/imports", { body: file });
    const { code, game, seats } = await response.json();
    const what = { game: nameOf(game), count: seats.length, names: listed(seats.map((seat) => seat.name)) };
    return { code, text: response.status === 201 ? t("logbook-now-here", what) : t("logbook-here-already", what) };
  } catch (error) {
    return { text: t("logbook-not-imported", { file: file.name, cause: error.message }) };
  }
}

/** @param {{onImported: () => void, onClose: () => void}} props */
export function Files({ onImported, onClose }) {
  const picker = useRef();
  const [outcomes, setOutcomes] = useState([]);
  const [busy, run] = useWork();
  const importAll = async () => {
    const [files, done] = [[...picker.current.files], []];
    picker.current.value = ""; // or picking the same file again would do nothing
    for (const file of files) {
      done.push(await importGame(file));
      setOutcomes([...done]);
    }
    onImported();
  };
  return html`<${Panel} title=${t("logbook-files")} onClose=${onClose}>
    <div class="card">
      <${Item} icon="up" title=${t("logbook-import-games")} note=${t("logbook-import-note")} disabled=${busy} onClick=${() => picker.current.click()} />
      <${Item} icon="down" title=${t("logbook-export-all")} note=${t("logbook-export-all-note")} disabled=${busy} onClick=${() => run(() => download("/logbook/export", ownerToken()))} />
    </div>
    <input ref=${picker} type="file" accept=".json,application/json" multiple hidden onChange=${() => run(importAll)} />
    <div class="stack" role="status">
      ${outcomes.map(({ code, text }) => html`<p class=${code ? "notice outcome" : "notice warning"}>${text} ${code && html`<a class="button" href=${`/t/${code}`}>${t("logbook-open")}</a>`}</p>`)}
    </div>
    <small class="muted">${rich("logbook-backup", { command: html`<code>table-companion backup FILE</code>` })}</small>
  <//>`;
}
