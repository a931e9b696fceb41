// The table screen: for a laptop, tablet or TV in the middle. It draws only what an onlooker may see.
import { classes, html, useEffect, useState } from "../core/html.js";
import { loadStyle, Unloaded, useModule } from "../core/router.js";
import { signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { LanguageButton } from "../ui/frame.js";
import { Icon } from "../ui/icon.js";
import { PlayAgain } from "./after-game.js";
import { GAMES } from "./games.js";
import { Invite } from "./lobby.js";
import { Asked } from "./notices.js";
import { verdict } from "./results.js";

loadWords("table/table");
loadWords("table/display");
loadStyle("style/display.css");

/** @typedef {import("./use-table.js").Table} Table */

const STEP = 900;
const REVEALED = 5; // the places that get a turn of their own; the rest appear at once

/** @param {() => void} press */
function useSpaceBar(press) {
  useEffect(() => {
    const key = (event) => {
      if (event.key !== " " || event.target.closest("button, input, summary")) return;
      event.preventDefault();
      if (!event.repeat) press();
    };
    addEventListener("keydown", key);
    return () => removeEventListener("keydown", key);
  });
}

/** @param {{table: Table}} props */
const Gathering = ({ table }) => html`<div class="gathering">
  <${Invite} table=${table} />
  <section>
    <h2>${table.view.seats.length ? t("table-player-count", { count: table.view.seats.length }) : t("table-scan-to-join")}</h2>
    <${Names} names=${table.view.seats.map((seat) => ({ ...seat, due: true }))} />
  </section>
</div>`;

/** Sized to fit 2 or 50. Whoever is not `due` is ticked off. @param {{names: {seat: number, name: string, due: boolean}[]}} props */
export const Names = ({ names }) => html`<ul class=${classes("names", names.length > 10 && "many")}>
  ${names.map(({ seat, name, due }) => html`<li key=${seat} class=${due ? "due" : null}>${!due && html`<${Icon} name="check" />`}<span>${name}</span></li>`)}
</ul>`;

/**
 * Last place first, each part by part. The space bar skips to the end.
 * @param {{results: object[], parts: (result: object) => Array, total: (result: object) => *, badges?: (result: object) => *, Outcome?: Function}} props
 */
function Reveal({ results, parts, total, badges, Outcome }) {
  const rows = results.filter((result) => result.rank);
  const featured = rows.slice(0, REVEALED).map((result) => ({ result, parts: parts(result) }));
  let steps = 0;
  for (const row of [...featured].reverse()) steps = (row.from = steps) + row.parts.length + 1;
  const [step, setStep] = useState(0);
  useEffect(() => {
    const timer = step < steps && setTimeout(setStep, featured.length > 3 ? STEP / 2 : STEP, step + 1);
    return () => clearTimeout(timer);
  }, [step, steps]);
  useSpaceBar(() => setStep(Infinity));
  return html`<section class="reveal" style=${{ "--rows": Math.max(4, featured.length) + Math.ceil((rows.length - featured.length) / 18) }}>
    <h2 aria-live="polite">${step < steps ? t("table-the-scores") : Outcome ? html`<${Outcome} results=${results} />` : verdict(results)}</h2>
    <ol class="podium">
      ${featured.map(({ result, parts, from }) => {
        const done = step > from + parts.length;
        return html`<li key=${result.seat ?? result.name} class=${classes("card", step < from && "later")}>
          <span class=${classes("place", done && result.rank === 1 && "first")}>${result.rank}</span>
          <b class="who">${result.name} ${badges?.(result)}</b>
          <span class="shares">${parts.slice(0, Math.max(0, step - from)).map(([label, points]) => html`<span><b>${typeof points === "number" ? signed(points) : points}</b><small>${label}</small></span>`)}</span>
          <span class="total">${done && total(result)}</span>
        </li>`;
      })}
    </ol>
    <ul class="names many">${rows.slice(REVEALED).map((result) => html`<li><span>${result.rank}. ${result.name} ${badges?.(result)}</span> <b>${total(result)}</b></li>`)}</ul>
  </section>`;
}

/** @param {{table: Table, game: object, offline: *}} props */
export default function Display({ table, game, offline }) {
  const { view } = table;
  const drawn = useModule(`${view.game}/display.js`);
  const next = table.host && (view.status === "lobby" ? { label: t("table-start"), press: () => table.act("POST", "/start") } : drawn && drawn.hostAction(table));
  const [pressedAt, setPressedAt] = useState(-Infinity);
  const press = () => {
    // A bouncing key must not roll twice.
    if (!next || table.busy || performance.now() - pressedAt < 400) return;
    setPressedAt(performance.now());
    next.press();
  };
  useSpaceBar(press);
  if (drawn === false) return html`<${Unloaded} />`;
  if (!drawn) return null;
  // Nothing below is given this device's seats, so none of their secrets can be drawn.
  const onlooker = { ...table, you: null, own: undefined, decision: undefined, hostDecision: undefined, seat: null, host: false };
  const scored = view.results?.some((result) => result.rank) && !drawn.undecided?.(table);
  return html`<div class="display">
    <header>
      <a class="button plain" href=${`/t/${view.code}`} aria-label=${t("table-leave-screen")}><${Icon} name="back" /></a>
      <h1>${GAMES[view.game]} <small>${game.subtitle(table)}</small></h1>
      ${next && html`<button onClick=${press}>${next.label} <small>${t("table-space-bar")}</small></button>`}
      ${view.status === "finished" && (table.host || table.next) && html`<${PlayAgain} table=${table} kind="" />`}
      <p>${new URL(view.join_url).host} <b class="code">${view.code}</b></p>
      <${LanguageButton} />
    </header>
    <main>
      ${offline}
      <${Asked} table=${table} />
      ${view.status === "lobby"
        ? html`<${Gathering} table=${onlooker} />`
        : scored
          ? html`<${Reveal} results=${view.results} parts=${drawn.parts} badges=${drawn.badges} Outcome=${drawn.Outcome} total=${drawn.total ?? ((result) => signed(result.total))} />${drawn.Aside && html`<${drawn.Aside} table=${onlooker} />`}`
          : html`<${drawn.Playing} table=${onlooker} />`}
    </main>
  </div>`;
}
