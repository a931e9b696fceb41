// Importing a game, and exporting the whole logbook.
import { request } from "../core/api.js";
import { html, useRef, useState } from "../core/html.js";
import { listed } from "../core/wording.js";
import { GAMES } from "../table/games.js";
import { Item } from "../ui/controls.js";
import { Panel } from "../ui/frame.js";
import { useWork } from "../ui/toast.js";
import { download } from "./exports.js";
import { ownerToken } from "./owner.js";

/** The file goes as it is, since the server reads its encoding. @param {File} file */
async function importGame(file) {
  try {
    const response = await request("POST", "/imports", { body: file });
    const { code, game, seats } = await response.json();
    const what = [GAMES[game], listed(seats.map((seat) => seat.name))].filter(Boolean).join(" with ");
    return { code, text: `${what} ${response.status === 201 ? "is now in the logbook" : "was here already"}.` };
  } catch (error) {
    return { text: `${file.name} was not imported. ${error.message}` };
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
  return html`<${Panel} title="Import and export" onClose=${onClose}>
    <div class="card">
      <${Item} icon="up" title="Import games" note="JSON files from any Table Companion" disabled=${busy} onClick=${() => picker.current.click()} />
      <${Item} icon="down" title="Export the logbook" note="CSV of every finished game" disabled=${busy} onClick=${() => run(() => download("/logbook/export", ownerToken()))} />
    </div>
    <input ref=${picker} type="file" accept=".json,application/json" multiple hidden onChange=${() => run(importAll)} />
    <div class="stack" role="status">
      ${outcomes.map(({ code, text }) => html`<p class=${code ? "notice outcome" : "notice warning"}>${text} ${code && html`<a class="button" href=${`/t/${code}`}>Open</a>`}</p>`)}
    </div>
    <small class="muted">For a copy of everything, run <code>table-companion backup FILE</code> on the server.</small>
  <//>`;
}
