// Trek 12 on the table screen, and in a replay.
import { html, useState } from "../core/html.js";
import { Lazy, loadStyle } from "../core/router.js";
import { signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Names } from "../table/display.js";
import { Pick } from "../ui/controls.js";
import { Dice, EarlierRolls, FiveResults } from "./dice.js";
import { Stars } from "./expedition.js";
import { mountainName } from "./names.js";
import { LargeDice, MaxSheet, sheetOf } from "./play.js";
import { rivalBadge, rivalSoFar } from "./rival/lazily.js";
import { answeredCount, useSpokenRolls } from "./rolling.js";
import { scoreParts } from "./score.js";
import { Sheet } from "./sheet.js";

export { Outcome } from "./outcome.js";
export { rivalBadge as badges };

loadStyle("trek12/display.css");
loadWords("trek12/display");
loadWords("trek12/expedition");
loadWords("trek12/play");

/** @typedef {import("../table/use-table.js").Table} Table */

/** What the space bar does. Real dice are typed on a phone. @param {Table} table */
export function hostAction({ hostDecision: decision, move }) {
  if (decision?.choices.length !== 1) return null;
  return { label: decision.kind === "roll" ? t("trek12-roll-now") : decision.prompt, press: () => move(decision, decision.choices[0].move) };
}

/** An Expedition's mountains are named alike in every language. */
const MOUNTAINS = { dunai: "Dunai", kagkot: "Kagkot", dhaulagiri: "Dhaulagiri" };

/** Max's are labelled like the player's, so that the columns line up. @param {object} result */
export const parts = (result) =>
  result.ascents
    ? [...result.ascents.map(({ sheet, total }) => [MOUNTAINS[sheet], total ?? "–"]), [t("trek12-part-points"), result.total]]
    : scoreParts(result, t("trek12-part-frowns"));

/** @param {object} result */
export const total = (result) => (result.ascents ? html`<${Stars} count=${result.stars} />` : signed(result.total));

/** @param {{table: Table}} props */
export function Playing({ table }) {
  const { state, view } = table;
  const standings = state.expedition?.standings;
  useSpokenRolls(table);
  if (standings) {
    return html`<h2>${t("trek12-after-mountain", { mountain: state.sheet.name })}</h2>
      <ol class=${`names ${standings.length > 10 ? "many" : ""}`}>
        ${standings.map((row) => html`<li class=${row.rank === 1 ? "due" : null}><span>${row.rank ?? "–"}. ${row.name} ${rivalBadge(row)}</span><${Stars} count=${row.stars} /></li>`)}
      </ol>`;
  }
  const names = view.seats.map((seat) => ({ ...seat, due: state.waiting.includes(seat.seat) })).filter((seat) => seat.due || !seat.paper);
  const [thinking, counted] = [state.awaited, state.options.answers === "counted" && state.rolls.length > 0];
  // In a crowd only those who are waited for are named, so the last few grow large.
  const shown = counted ? [] : names.length > 10 && state.rolls.length ? names.filter((seat) => seat.due) : names;
  const earlier = state.rolls.length > 1 && shown.length <= 10;
  return html`<div class="climbing">
    <${LargeDice} table=${table} />
    ${(names.length > 0 || earlier) &&
    html`<section>
      ${names.length > 0 && html`<h2>${!state.rolls.length ? t("trek12-ready") : thinking && counted ? answeredCount(table) : thinking ? t("trek12-still-thinking", { count: thinking }) : t("trek12-all-answered")}</h2><${Names} names=${shown} />`}
      ${rivalSoFar(table)}
      ${earlier && html`<div class="card"><h3>${t("trek12-earlier-rolls")}</h3><${EarlierRolls} rolls=${state.rolls.slice(0, -1)} /></div>`}
    </section>`}
  </div>`;
}

/** Beside the scores, for paper players who are still writing it. @param {{table: Table}} props */
export function Aside({ table }) {
  const { rolls, operations, max } = table.state;
  useSpokenRolls(table);
  return rolls.length > 0 && !max && html`<div class="last-roll"><span>${t("trek12-last-roll")}</span><${Dice} dice=${rolls.at(-1)} />${operations && html`<${FiveResults} operations=${operations} />`}</div>`;
}

/** One step of a replay: the sheet of whoever moved, or of whoever is picked. @param {{table: Table, own: object[], rival?: object, mover: number | null}} props */
export function Step({ table, own, rival, mover }) {
  const { state } = table;
  const [picked, pick] = useState(null);
  const sheets = own.filter((each) => each.sheet);
  const shown = sheets.find(({ seat }) => seat === (picked ?? mover)) ?? sheets[0];
  const rivalSheet = rival && html`<${Lazy} from="trek12/rival/sheet.js" part="RivalSheet" table=${table} rival=${rival} />`;
  if (!shown) return html`<${LargeDice} table=${table} />${rivalSheet}`;
  const { drawing, score, turns } = shown.sheet;
  const roll = mover === shown.seat ? turns.length : state.rolls.length;
  return html`<section class="strip">
      <${Dice} dice=${state.rolls[roll - 1]} />
      <p class="grow"><b>${roll ? t("trek12-roll-number", { number: roll }) : t("trek12-ready")}</b><small class="muted">${t("trek12-climber-on", { name: table.name(shown.seat), mountain: mountainName(state.sheet) })}</small></p>
      <span class="total">${signed(score.total)}</span>
    </section>
    <${Sheet} sheet=${sheetOf(table)} drawing=${drawing} score=${score} marked=${turns.slice(-1).map((turn) => turn.circle)} />
    ${state.max && html`<${MaxSheet} table=${table} />`}
    ${rivalSheet}
    ${sheets.length > 1 && html`<${Pick} label=${t("trek12-follow")} options=${[[null, t("trek12-follow-mover")], ...sheets.map(({ seat }) => [seat, table.name(seat)])]} value=${picked} onChange=${pick} />`}`;
}
