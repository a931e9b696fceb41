// A paper game's rolls: typing them, and stepping through an order of play that they allow.
import { html, useState } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { Dock } from "../../ui/frame.js";
import { Slider } from "../../ui/slider.js";
import { Dice, EarlierRolls, operationName } from "../dice.js";
import { DiceEntry } from "../rolling.js";
import { Sheet, withNumber, writtenText } from "../sheet.js";

loadWords("trek12/check");
loadWords("trek12/play");

/** @param {import("./check.js").Step} props */
export function Rolls({ sheet, draft: { rolls }, change, show }) {
  const size = sheet.circles.length;
  const [mending, mend] = useState(null);
  const number = mending ?? rolls.length + 1;
  const enter = ({ yellow, red }) => {
    const typed = Object.assign([...rolls], { [number - 1]: [yellow, red] });
    mend(null);
    if (typed.length === size) show("verdict", { rolls: typed });
    else change({ rolls: typed });
  };
  return html`<section class="card">
      <h2>${t("trek12-rolls-in-order")}</h2>
      <p class="muted">${rolls.length ? t("trek12-rolls-change") : t("trek12-rolls-why", { count: size })}</p>
      <${EarlierRolls} rolls=${rolls} onPick=${mend} />
    </section>
    <div class="row">
      <button onClick=${() => show("verdict")}>${t("trek12-rolls-back")}</button>
      ${rolls.length > 0 && html`<button onClick=${() => show("verdict", { rolls: [] })}>${t("trek12-rolls-forget")}</button>`}
    </div>
    ${number <= size && html`<${Dock} prompt=${t("trek12-roll-of", { number, count: size })}><${DiceEntry} key=${number} onRoll=${enter} /><//>`}`;
}

/** @param {{sheet: import("../sheet.js").Mountain, turns: object[], onClose: () => void}} props */
export function Replay({ sheet, turns, onClose }) {
  const [number, setNumber] = useState(1);
  const { roll, operation, circle, written } = turns[number - 1];
  const blank = { numbers: turns.map(() => null), links: [] };
  const drawing = turns.slice(0, number).reduce((so, turn) => withNumber(so, turn.circle, turn.written, turn.links), blank);
  return html`<section class="strip">
      <${Dice} dice=${roll} />
      <p class="grow" role="status"><b>${t("trek12-replay-written", { operation: operationName(operation), written: writtenText(written) })}</b><small class="muted">${t("trek12-roll-of", { number, count: turns.length })}</small></p>
      <button onClick=${onClose}>${t("done")}</button>
    </section>
    <div class="entering"><${Sheet} sheet=${sheet} drawing=${drawing} marked=${[circle]} beside /></div>
    <small class="muted centred">${t("trek12-replay-note")}</small>
    <${Dock}>
      <${Slider} label=${t("trek12-replay-roll")} count=${turns.length} index=${number - 1} onChange=${(index) => setNumber(index + 1)} />
    <//>`;
}
