// A finished game's three ways out.
import { call } from "../core/api.js";
import { html, useEffect, useState } from "../core/html.js";
import { download } from "../core/saving.js";
import { loadWords, t } from "../core/words.js";
import { Item } from "../ui/controls.js";
import { toast, useWork } from "../ui/toast.js";
import { ownerToken } from "./owner.js";

loadWords("logbook/exports");

const BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data=";

/** Without a phone's token it uses the owner's. @param {{table: {code: string, token?: string | null, view?: object}}} props */
export default function Exports({ table }) {
  const token = table.token ?? ownerToken();
  const path = (format) => `/tables/${table.code}/export?format=${format}`;
  const [, run] = useWork();
  const [play, setPlay] = useState(null);
  const fetchPlay = () => call("GET", path("bgstats"), { token }).then(setPlay, (error) => toast(error.message));
  // Fetched ahead, since a browser opens another app only straight from a tap.
  useEffect(() => void fetchPlay(), [table.code, table.view?.version]);
  const opening = play
    ? { href: BG_STATS + encodeURIComponent(JSON.stringify(play)), target: "_blank", rel: "noreferrer" }
    : { onClick: fetchPlay };
  return html`<div class="card">
    <${Item} icon="star" title="Board Game Stats" note=${t("logbook-export-bgstats-note")} ...${opening} />
    <${Item} icon="list" title=${t("logbook-export-csv")} note=${t("logbook-export-csv-note")} onClick=${() => run(() => download(path("csv"), token))} />
    <${Item} icon="book" title=${t("logbook-export-json")} note=${t("logbook-export-json-note")} onClick=${() => run(() => download(path("json"), token))} />
  </div>`;
}
