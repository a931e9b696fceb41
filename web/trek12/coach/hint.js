// The coach's best few answers to the open roll. A tap on one writes it.
import { html } from "../../core/html.js";
import { t } from "../../core/words.js";
import { Dock, Panel } from "../../ui/frame.js";
import { sheetOf } from "../play.js";
import { Sheet, withNumber } from "../sheet.js";
import { useAwaited } from "../waiting.js";
import { Awaiting, moveName, seatPath, tenths } from "./parts.js";

/** @typedef {import("./parts.js").Shown & {expected: number}} Advised */

const LETTERS = "ABC";

/** One ring a circle: it shows the best move there, and has the letters of all. @param {Advised[]} moves */
const rings = (moves) =>
  moves
    .filter(({ move }, index) => index === moves.findIndex((each) => each.move.circle === move.circle))
    .map(({ move: { circle, links }, written }) => ({
      circle,
      links,
      value: written,
      tag: [...LETTERS].filter((_, index) => moves[index]?.move.circle === circle).join(""),
    }));

/** @param {{table: import("../../table/view.js").Table, close: () => void}} props */
export default function Hint({ table, close }) {
  const asked = useAwaited("POST", `${seatPath(table)}/hints`, { token: table.token });
  const hint = asked.answer ?? asked.earlier;
  /** @type {Advised[]} */
  const moves = hint?.moves ?? [];
  const [sheet, { drawing, score }] = [sheetOf(table), table.own.sheet];
  /** @param {Advised} advised @param {number} index */
  const option = (advised, index) => {
    const { circle, links } = advised.move;
    const write = () => {
      table.move({ id: hint.decision }, advised.move);
      close();
    };
    return html`<button class="advised" onClick=${write}>
      <span class="letter">${LETTERS[index]}</span>
      <${Sheet} sheet=${sheet} drawing=${withNumber(drawing, circle, advised.written, links)} around=${circle}
        marked=${[circle, ...links]} />
      <small>${moveName(advised)}</small>
      <span class="unseen">${t("trek12-coach-in-circle", { circle })}</span>
      <b class="total">${tenths(advised.expected)}</b>
    </button>`;
  };
  return html`<${Panel} title=${t("trek12-coach-hint-title")} onClose=${close}>
    <${Sheet} sheet=${sheet} drawing=${drawing} score=${score} hints=${rings(moves)} tight beside />
    <${Dock}>
      ${hint ? html`<div class="advice">${moves.map(option)}</div>` : html`<${Awaiting} ...${asked} />`}
      ${hint && html`<small class="muted centred">${t("trek12-coach-hint-note")}</small>`}
    <//>
  <//>`;
}
