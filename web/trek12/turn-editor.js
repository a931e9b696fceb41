// Enters one turn outside the listed choices: a correction, or a move with an Assist card. The server judges it.
import { html, range, useState } from "../core/html.js";
import { Pick } from "../ui/controls.js";
import { Dock } from "../ui/frame.js";
import { useWork } from "../ui/toast.js";
import { LinkChoices, Sheet, withNumber } from "./sheet.js";
import { Operations } from "./writing.js";

const ALLOWANCES = { number: "Another number", anywhere: "Any circle", extra_link: "An extra link", no_tick: "No tick", no_limit: "No limit" };

/** The sheet as it stood before the turn that answered `roll`. @param {object} own @param {number} roll */
export function before(own, roll) {
  const later = own.turns.slice(roll - 1);
  const empty = later.map((turn) => turn.circle);
  const ticks = { ...own.ticks };
  later.forEach((turn) => turn.assist?.no_tick || ticks[turn.operation]--);
  const numbers = own.drawing.numbers.map((number, index) => (empty.includes(index + 1) ? null : number));
  return { ...own, ticks, drawing: { numbers, links: own.drawing.links.filter((link) => !link.some((circle) => empty.includes(circle))) } };
}

/**
 * @param {object} props
 * @param {import("./sheet.js").Mountain} props.sheet
 * @param {object} props.own the sheet before this turn
 * @param {Object<string, number>} props.operations
 * @param {object} [props.turn] as it stands, when correcting
 * @param {"may" | "must"} [props.assisted]
 * @param {(turn: object) => Promise<unknown>} props.submit throws a refusal
 */
export function TurnEditor({ sheet, own, operations, turn, assisted, submit }) {
  const [operation, setOperation] = useState(turn?.operation);
  const [allowed, setAllowed] = useState(Object.keys(turn?.assist ?? {}));
  const [number, setNumber] = useState(turn?.assist?.number);
  const [asking, ask] = useState(null); // a move that still needs its extra link, or its choice of links
  const [, run] = useWork();
  const value = allowed.includes("number") ? number : operations[operation];
  const send = (move) =>
    run(() =>
      submit(move).catch((error) => {
        ask(error.rule === "choose-links" ? { move, choices: error.link_choices } : null);
        if (error.rule !== "choose-links") throw error;
      }),
    );
  const place = (circle) => {
    const assist = Object.fromEntries(allowed.map((key) => [key, key === "number" ? number : true]));
    const move = { operation, circle, ...(allowed.length && { assist }) };
    allowed.includes("extra_link") ? ask({ move }) : send(move);
  };
  const circlesWhere = (wanted, ghost) => new Map(sheet.circles.filter(({ circle }) => wanted(own.drawing.numbers[circle - 1])).map(({ circle }) => [circle, ghost]));

  if (asking) {
    const { move, choices } = asking;
    const linkTo = (circle) => send({ ...move, assist: { ...move.assist, extra_link: circle } });
    return html`<${Sheet} sheet=${sheet} drawing=${withNumber(own.drawing, move.circle, value, [])} marked=${[move.circle]}
        lit=${circlesWhere((each) => !choices && typeof each === "number", null)} onCircle=${linkTo} />
      <${Dock} prompt=${choices ? `Which way does the ${value} link?` : "Tap the circle for the extra link"}>
        ${choices && html`<${LinkChoices} ...${{ sheet, value, choices }} drawing=${own.drawing} circle=${move.circle} onPick=${(links) => send({ ...move, links })} />`}
        <button onClick=${() => ask(null)}>Another circle</button>
      <//>`;
  }
  const toggle = (key) => setAllowed(allowed.includes(key) ? allowed.filter((each) => each !== key) : [...allowed, key]);
  const missing =
    (assisted === "must" && !allowed.length && "Say what the card allows") || (!operation && "Pick a result") || (value === undefined && "Pick the number");
  return html`${assisted &&
    html`<div class="field" role="group" aria-label="The Assist card allows">
      <span class="label">${assisted === "must" ? "Read your card. It allows" : "With an Assist card"}</span>
      <div class="pick">${Object.entries(ALLOWANCES).map(([key, text]) => html`<button aria-pressed=${allowed.includes(key)} onClick=${() => toggle(key)}>${text}</button>`)}</div>
    </div>`}
    ${allowed.includes("number") && html`<${Pick} label="The number" kind="numbers" options=${range(0, allowed.includes("no_limit") ? 30 : 12)} value=${number} onChange=${setNumber} />`}
    <${Sheet} sheet=${sheet} drawing=${own.drawing} marked=${turn && [turn.circle]} lit=${circlesWhere((each) => !missing && each === null, value)} onCircle=${place} />
    <${Dock} prompt=${missing || "Tap its circle"}>
      <${Operations} own=${own} operations=${operations} picked=${operation} onPick=${setOperation} allowed=${() => true} />
    <//>`;
}
