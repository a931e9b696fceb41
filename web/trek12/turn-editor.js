// Enters one turn outside the listed choices: a correction, or a move with an Assist card. The server judges it.
import { html, range, useState } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { Pick } from "../ui/controls.js";
import { Dock } from "../ui/frame.js";
import { useWork } from "../ui/toast.js";
import { LinkChoices, Sheet, withNumber } from "./sheet.js";
import { Operations } from "./writing.js";

loadWords("trek12/corrections");
loadWords("trek12/play");

const allowances = () => ({ number: t("trek12-allow-number"), anywhere: t("trek12-allow-anywhere"), extra_link: t("trek12-allow-extra-link"), no_tick: t("trek12-allow-no-tick"), no_limit: t("trek12-allow-no-limit") });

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
      <${Dock} prompt=${choices ? t("trek12-which-link", { number: value }) : t("trek12-tap-extra-link")}>
        ${choices && html`<${LinkChoices} ...${{ sheet, value, choices }} drawing=${own.drawing} circle=${move.circle} onPick=${(links) => send({ ...move, links })} />`}
        <button onClick=${() => ask(null)}>${t("trek12-another-circle")}</button>
      <//>`;
  }
  const toggle = (key) => setAllowed(allowed.includes(key) ? allowed.filter((each) => each !== key) : [...allowed, key]);
  const missing =
    (assisted === "must" && !allowed.length && t("trek12-say-allowance")) || (!operation && t("trek12-pick-result")) || (value === undefined && t("trek12-pick-number"));
  return html`${assisted &&
    html`<div class="field" role="group" aria-label=${t("trek12-card-allows")}>
      <span class="label">${assisted === "must" ? t("trek12-read-card") : t("trek12-with-card")}</span>
      <div class="pick">${Object.entries(allowances()).map(([key, text]) => html`<button aria-pressed=${allowed.includes(key)} onClick=${() => toggle(key)}>${text}</button>`)}</div>
    </div>`}
    ${allowed.includes("number") && html`<${Pick} label=${t("trek12-the-number")} kind="numbers" options=${range(0, allowed.includes("no_limit") ? 30 : 12)} value=${number} onChange=${setNumber} />`}
    <${Sheet} sheet=${sheet} drawing=${own.drawing} marked=${turn && [turn.circle]} lit=${circlesWhere((each) => !missing && each === null, value)} onCircle=${place} />
    <${Dock} prompt=${missing || t("trek12-tap-its-circle")}>
      <${Operations} own=${own} operations=${operations} picked=${operation} onPick=${setOperation} allowed=${() => true} />
    <//>`;
}
