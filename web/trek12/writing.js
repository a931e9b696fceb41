// Writing a result: tap it, tap a circle, and a third time only for a real choice of link.
import { html, range, useState } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { Icon } from "../ui/icon.js";
import { operationName, OPERATIONS } from "./dice.js";
import { LinkChoices, withNumber } from "./sheet.js";

loadWords("trek12/play");

/**
 * The five results with their tick boxes. Without `onPick` they are only to read, and before the first roll there are no `operations`.
 * @param {object} props
 * @param {{ticks: Object<string, number>, boxes: number}} props.own
 * @param {Object<string, number> | null} props.operations
 * @param {(operation: string) => boolean} [props.allowed]
 * @param {(operation: string) => "all" | "some" | false} [props.frowns] in which of the open circles it would be one
 * @param {string | null} [props.picked]
 * @param {(operation: string) => void} [props.onPick]
 */
export const Operations = ({ own, operations, allowed, frowns, picked, onPick }) => html`<div class="operations">
  ${Object.entries(OPERATIONS).map(([id, icon]) => {
    const [ticked, frown] = [own.ticks[id], frowns?.(id)];
    const boxes = html`<span class="boxes">${range(1, own.boxes).map((box) => html`<i class=${box <= ticked ? "ticked" : null} />`)}</span>`;
    const said = { operation: operationName(id), left: Math.max(0, own.boxes - ticked) };
    const face = html`<${Icon} name=${icon} />${operations && html`<b>${operations[id]}</b>`}${boxes}`;
    const label = operations ? t("trek12-result-offered", { ...said, result: operations[id], frown: frown || "none" }) : t("trek12-result-unrolled", said);
    if (!onPick) return html`<span class="operation idle" role="img" aria-label=${label}>${face}</span>`;
    return html`<button type="button" class="operation" aria-label=${label}
      aria-pressed=${picked === id} disabled=${!allowed(id)} onClick=${() => onPick(id)}>
      ${face}
      ${frown && html`<span class=${`warn ${frown}`}>${frown === "all" ? html`<${Icon} name="frown" />` : "!"}</span>`}
    </button>`;
  })}
</div>`;

/**
 * What the sheet and the dock show while a seat answers a roll.
 * @param {import("../table/use-table.js").Table} table @param {import("./sheet.js").Mountain} sheet
 * @returns {{sheet: object, prompt?: string, controls?: *}} `sheet` holds props for `Sheet`
 */
export function useWriting(table, sheet) {
  const { decision, own: { sheet: own } } = table;
  // Tied to the decision, which nobody else's move changes, so nobody else's move wipes it.
  const [entered, setEntered] = useState({});
  const last = { drawing: own.drawing, marked: own.turns.slice(-1).map((turn) => turn.circle) };
  if (decision?.kind !== "write") return { sheet: last };

  const { operations, frowns } = own.roll;
  const written = (operation, circle) => (frowns[operation].includes(circle) ? "frown" : operations[operation]);
  const sent = table.sent(decision);
  if (sent) {
    const value = sent.assist?.number ?? written(sent.operation, sent.circle);
    return { sheet: { drawing: withNumber(own.drawing, sent.circle, value, sent.links ?? []), marked: [sent.circle] } };
  }

  const { operation, circle } = entered[decision.id] ?? {};
  const enter = (fields) => setEntered({ ...entered, [decision.id]: fields });
  const moves = (id) => decision.choices.map((choice) => choice.move).filter((move) => move.operation === id);
  const at = (each) => moves(operation).filter((move) => move.circle === each);
  if (circle && at(circle).length > 1) {
    const value = written(operation, circle);
    return {
      sheet: { drawing: withNumber(own.drawing, circle, value, []), marked: [circle] },
      prompt: t("trek12-which-link", { number: value }),
      controls: html`<${LinkChoices} ...${{ sheet, circle, value }} drawing=${own.drawing} choices=${at(circle).map((move) => move.links)}
          onPick=${(links) => table.move(decision, { ...at(circle)[0], links })} />
        <button onClick=${() => enter({ operation })}>${t("trek12-another-circle")}</button>`,
    };
  }
  const frownsIn = (id) => frowns[id].length > 0 && (moves(id).every((move) => frowns[id].includes(move.circle)) ? "all" : "some");
  return {
    sheet: {
      drawing: own.drawing,
      lit: new Map(moves(operation).map((move) => [move.circle, written(operation, move.circle)])),
      onCircle: (each) => (at(each).length > 1 ? enter({ operation, circle: each }) : table.move(decision, at(each)[0])),
    },
    prompt: operation ? t("trek12-tap-lit-circle", { operation: operationName(operation) }) : t("trek12-pick-result"),
    controls: html`<${Operations} own=${own} operations=${operations} picked=${operation} frowns=${frownsIn}
      allowed=${(id) => moves(id).length > 0} onPick=${(id) => enter({ operation: id })} />`,
  };
}
