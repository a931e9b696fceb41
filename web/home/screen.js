// The home page: a code to type, this phone's tables, and every way to begin.
import { call } from "../core/api.js";
import { html, useState } from "../core/html.js";
import { forgetTable, keys, recall } from "../core/memory.js";
import { go, loadStyle } from "../core/router.js";
import { listed } from "../core/wording.js";
import { createTable } from "../table/create.js";
import { GAMES } from "../table/games.js";
import { Form, Item, TextField } from "../ui/controls.js";
import { Confirm, IconButton } from "../ui/frame.js";
import { useWork } from "../ui/toast.js";
import { Landscape } from "./landscape.js";

loadStyle("home/style.css");

const STATUS = { lobby: "Not started", playing: "Under way", finished: "Finished" };
const SHOWN = 3;

/** The tables that this phone plays at or watches, latest first. */
function OwnTables() {
  const [all, setAll] = useState(false);
  const [leaving, setLeaving] = useState(null);
  const tables = keys("table:").map((key) => recall(key)).filter((table) => table?.game && (table.token || table.watching));
  tables.sort((one, other) => other.at - one.at);
  const open = tables.filter((table) => table.status !== "finished");
  // With none open, the game that has just ended is the one to go back to.
  const shown = all ? tables : open.length ? open.slice(0, SHOWN) : tables.slice(0, 1);
  return tables.length > 0 && html`<section class="card">
    <h2>Your tables</h2>
    <ul class="lines own-tables">
      ${shown.map(
        ({ code, game, status, names = [], at }) => html`<li key=${code}>
          <${Item} href=${`/t/${code}`} icon=${status === "finished" ? "flag" : "next"} title=${`${GAMES[game]} · ${code}`}
            note=${[STATUS[status], listed(names), new Date(at).toLocaleDateString()].filter(Boolean).join(" · ")} />
          <${IconButton} icon="close" label=${`Forget table ${code}`} onClick=${() => setLeaving(code)} />
        </li>`,
      )}
    </ul>
    ${tables.length > shown.length && html`<button onClick=${() => setAll(true)}>All ${tables.length}</button>`}
    ${leaving &&
    html`<${Confirm} title=${`Forget table ${leaving}?`} action="Forget" onConfirm=${() => forgetTable(leaving)} onClose=${() => setLeaving(null)}>
      This phone gives up its place there. The game stays in the logbook.
    <//>`}
  </section>`;
}

/** For a phone that cannot scan. */
function JoinByCode() {
  const [typed, setTyped] = useState("");
  const [busy, run] = useWork();
  const code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase();
  const join = () => run(async () => go(`/t/${(await call("GET", `/tables/${code}`)).code}`));
  return html`<${Form} class="join" onSubmit=${join}>
    <${TextField} label="Table code" value=${typed} onInput=${setTyped} maxlength="12" autocapitalize="characters" spellcheck=${false} enterkeyhint="go" />
    <button disabled=${busy || !code}>Join</button>
  <//>`;
}

/** The screen at `/`. */
export default function Home() {
  const [busy, run] = useWork();
  const justDice = () => run(() => createTable("trek12", {}, { start: true }));
  return html`<div class="screen wide">
    <header class="hero">
      <h1>Table Companion</h1>
      <p>You play. It keeps count.</p>
      <${Landscape} />
    </header>
    <main>
      <${JoinByCode} />
      <${OwnTables} />
      <div class="shelf">
        <section class="card box parks" aria-label="PARKS">
          <h2>PARKS</h2>
          <a class="button primary" href="/new/parks">Set a PARKS table</a>
          <${Item} icon="tree" title="Solo" note="Hike against the Rangers" href="/parks/solo" />
          <${Item} icon="mountain" title="Lay out a trail" note="Sites and weather for four Seasons" href="/parks/trail" />
          <${Item} icon="star" title="Score a finished game" note="Parks, Photos and Year cards" href="/parks/score" />
        </section>
        <section class="card box trek12" aria-label="Trek 12">
          <h2>Trek 12</h2>
          <a class="button primary" href="/new/trek12">Set a Trek 12 table</a>
          <${Item} icon="dice" title="Just the dice" note="Shared rolls for paper sheets" disabled=${busy} onClick=${justDice} />
          <${Item} icon="check" title="Check a paper sheet" note="Its score, and any slip" href="/trek12/check" />
          <${Item} icon="pencil" title="Draw a mountain" note="Play or print your own sheets" href="/trek12/mountains" />
        </section>
      </div>
      <nav class="row" aria-label="More">
        <a class="button plain" href="/rules">Rules</a>
        <a class="button plain" href="/logbook">Logbook</a>
        <a class="button plain" href="/docs" target="_blank">API</a>
      </nav>
      <small class="muted centred">Unofficial, and no substitute for the boxes: PARKS is by Keymaster Games, and Trek 12 by Lumberjacks Studio.</small>
    </main>
  </div>`;
}
