// The home page: this phone's tables, a code to type, and a tile for each game.
import { call } from "../core/api.js";
import { contents } from "../core/contents.js";
import { edition } from "../core/edition.js";
import { fileUrl } from "../core/files.js";
import { html, useState } from "../core/html.js";
import { recall } from "../core/memory.js";
import { go, Lazy, loadStyle, preload } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { Form, TextField } from "../ui/controls.js";
import { LanguageButton } from "../ui/frame.js";
import { useWork } from "../ui/toast.js";
import { OwnTables } from "./own-tables.js";
import { Credit, Tile } from "./tile.js";

loadStyle("home/style.css");
loadWords("home/home");
contents.games.forEach(({ id }) => preload(`${id}/home.js`));

/** For a phone that cannot scan. */
function JoinByCode() {
  const [typed, setTyped] = useState("");
  const [busy, run] = useWork();
  const code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase();
  const join = () => run(async () => go(`/t/${(await call("GET", `/tables/${code}`)).code}`));
  return html`<${Form} class="join" onSubmit=${join}>
    <${TextField} label=${t("home-code")} value=${typed} onInput=${setTyped} maxlength="12"
      autocapitalize="characters" spellcheck=${false} enterkeyhint="go" />
    <button disabled=${busy || !code}>${t("home-join")}</button>
  <//>`;
}

/** The screen at `/`. */
export default function Home() {
  return html`<div class="screen wide home">
    <header class="bar">
      <img src=${fileUrl("icon.svg")} alt="" width="36" height="36" />
      <h1><span translate=${false}>Table Companion</span> <small>${t("home-motto")}</small></h1>
      <${LanguageButton} />
    </header>
    <main>
      ${recall("owner") && !edition.onePhone && html`<${Lazy} from="owner/watch.js" />`}
      <div class="ways-back"><${OwnTables} />${!edition.onePhone && html`<${JoinByCode} />`}</div>
      <div class="shelf">${contents.games.map((game) => html`<${Tile} key=${game.id} ...${game} />`)}</div>
      ${edition.onePhone && html`<${Lazy} from="pocket/home.js" />`}
      <nav class="row" aria-label=${t("home-more")}>
        <a class="button plain" href="/rules">${t("home-rules")}</a>
        <a class="button plain" href="/logbook">${t("home-logbook")}</a>
        ${!edition.onePhone && html`<a class="button plain" href="/docs" target="_blank">${t("home-api")}</a>`}
      </nav>
      <footer class="muted centred">
        <p>${t("home-unofficial")}</p>
        ${contents.games.map(({ id }) => html`<${Credit} key=${id} id=${id} />`)}
      </footer>
    </main>
  </div>`;
}
