// Making a roll: one tap for the app's dice, two for real ones.
import { html, range, useState } from "../core/html.js";
import { useSpoken } from "../core/speech.js";
import { listed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Icon } from "../ui/icon.js";
import { Die } from "./dice.js";

loadWords("trek12/play");

/** @typedef {import("../table/use-table.js").Table} Table */

/** The decision to roll that this phone has, as the host or as a seat. @param {Table} table */
export const rollDecision = (table) => table.you?.decisions.find((decision) => decision.kind === "roll");

/** The last roll, to be read aloud. @param {Table} table */
export function spokenRoll({ state: { rolls, sheet } }) {
  const [yellow, red] = rolls.at(-1) ?? [];
  if (!rolls.length) return [];
  return [rolls.length === sheet.size ? t("trek12-spoken-last-roll", { yellow, red }) : t("trek12-spoken-roll", { yellow, red })];
}

/** @param {Table} table */
export function useSpokenRolls(table) {
  const { rolls, sheet, expedition } = table.state;
  useSpoken(table.code, ((expedition?.ascent ?? 1) - 1) * sheet.size + rolls.length, spokenRoll(table));
}

/** "12 of 30 have answered". Paper is waited for only at the end of an Expedition's ascent. @param {Table} table */
export function answeredCount({ state, view }) {
  const all = state.expedition && state.rolls.length === state.sheet.size;
  const count = view.seats.filter((seat) => all || !seat.paper).length;
  return t("trek12-answered-count", { answered: count - state.awaited, count });
}

/** "Waiting for you and Ben", or nothing. @param {Table} table */
export function waitingFor(table) {
  const { state: { waiting, awaited }, seat, name } = table;
  if (awaited > waiting.length) return answeredCount(table);
  const others = waiting.filter((each) => each !== seat).map(name);
  return waiting.length > 0 && t("trek12-waiting-for", { names: listed(waiting.includes(seat) ? [t("trek12-waiting-for-you"), ...others] : others) });
}

/** Done as soon as both faces are tapped, in either order. @param {{onRoll: (dice: {yellow: number, red: number}) => void}} props */
export function DiceEntry({ onRoll }) {
  const [dice, setDice] = useState({});
  const tap = (colour, value) => {
    const both = { ...dice, [colour]: value };
    const done = "yellow" in both && "red" in both;
    setDice(done ? {} : both);
    if (done) onRoll(both);
  };
  return [["yellow", range(0, 5)], ["red", range(1, 6)]].map(
    ([colour, faces]) => html`<div class="keys faces">
      ${faces.map(
        (value) => html`<button type="button" aria-label=${t("trek12-die-face", { colour, value })} aria-pressed=${dice[colour] === value} onClick=${() => tap(colour, value)}>
          <${Die} colour=${colour} value=${value} />
        </button>`,
      )}
    </div>`,
  );
}

/** @param {{table: Table}} props */
export function Roller({ table }) {
  const decision = rollDecision(table);
  if (!decision) return null;
  const { options, rolls, awaited } = table.state;
  if (options.dice === "table") {
    return html`<span class="label centred">${decision.prompt}</span>
      <${DiceEntry} key=${rolls.length} onRoll=${(dice) => table.move(decision, { type: "roll", ...dice })} />`;
  }
  const roll = () => table.move(decision, decision.choices[0].move);
  return html`<button class=${awaited ? "tall" : "primary"} disabled=${Boolean(table.sent(decision))} onClick=${roll}>
    <${Icon} name="dice" /> ${awaited ? t("trek12-roll-anyway") : t("trek12-roll-now")}
  </button>`;
}
