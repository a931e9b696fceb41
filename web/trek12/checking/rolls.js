// A paper game's rolls: typing them, and stepping through an order of play that they allow.
import { html, useState } from "../../core/html.js";
import { Dock } from "../../ui/frame.js";
import { Slider } from "../../ui/slider.js";
import { Dice, EarlierRolls, OPERATIONS } from "../dice.js";
import { DiceEntry } from "../rolling.js";
import { Sheet, withNumber } from "../sheet.js";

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
      <h2>The rolls, in order</h2>
      <p class="muted">${rolls.length ? "Tap a roll to change it." : `With all ${size}, the app finds out whether this sheet could really have been played.`}</p>
      <${EarlierRolls} rolls=${rolls} onPick=${mend} />
    </section>
    <div class="row">
      <button onClick=${() => show("verdict")}>Back to the score</button>
      ${rolls.length > 0 && html`<button onClick=${() => show("verdict", { rolls: [] })}>Forget the rolls</button>`}
    </div>
    ${number <= size && html`<${Dock} prompt=${`Roll ${number} of ${size}`}><${DiceEntry} key=${number} onRoll=${enter} /><//>`}`;
}

/** @param {{sheet: import("../sheet.js").Mountain, turns: object[], onClose: () => void}} props */
export function Replay({ sheet, turns, onClose }) {
  const [number, setNumber] = useState(1);
  const { roll, operation, circle, written } = turns[number - 1];
  const blank = { numbers: turns.map(() => null), links: [] };
  const drawing = turns.slice(0, number).reduce((so, turn) => withNumber(so, turn.circle, turn.written, turn.links), blank);
  return html`<section class="strip">
      <${Dice} dice=${roll} />
      <p class="grow" role="status"><b>${OPERATIONS[operation][0]}: ${written}</b><small class="muted">Roll ${number} of ${turns.length}</small></p>
      <button onClick=${onClose}>Done</button>
    </section>
    <div class="entering"><${Sheet} sheet=${sheet} drawing=${drawing} marked=${[circle]} /></div>
    <small class="muted centred">One order that gives this sheet. Yours may have been another.</small>
    <${Dock}>
      <${Slider} label="Roll" count=${turns.length} index=${number - 1} onChange=${(index) => setNumber(index + 1)} />
    <//>`;
}
