// Writing a result: tap it, tap a circle, and a third time only for a real choice of link.
import { html, range, useState } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { useUnchanged } from "../core/unchanged.js";
import { loadWords, t } from "../core/words.js";
import { Icon } from "../ui/icon.js";
import { operationName, OPERATIONS } from "./dice.js";
import { LinkChoices, withNumber } from "./sheet.js";

loadWords("trek12/play");

/** @import {Contents, Drawing, Mountain, Prospect, Showing} from "./sheet.js" */

/**
 * @typedef {{type: string, operation: string, circle: number, links: number[], assist?: {number?: number}}} Write
 * @typedef {{move: Write, points?: number}} Choice
 *
 * @typedef {object} OpenRoll
 * @property {number} number
 * @property {number[]} dice
 * @property {Record<string, number>} operations
 * @property {Record<string, number[]>} frowns
 * @property {Record<string, number[][]>} zones
 *
 * @typedef {object} OwnSheet the API's view of a seat's sheet
 * @property {Drawing} drawing
 * @property {import("./sheet.js").Groups & {total: number}} score
 * @property {Record<string, number>} ticks
 * @property {number} boxes
 * @property {{circle: number, operations: Record<string, number>}[]} turns
 * @property {OpenRoll | null} roll
 */

/** @param {{icon: string, result?: number, ticked: number, boxes: number}} props */
const OperationFace = ({ icon, result, ticked, boxes }) =>
  useUnchanged(
    () => html`<${Icon} name=${icon} />${result !== undefined && html`<b>${result}</b>`}
      <span class="boxes">${range(1, boxes).map((box) => html`<i class=${box <= ticked ? "ticked" : null} />`)}</span>`,
    [result, ticked, boxes],
  );

/**
 * The five results with their tick boxes. Without `onPick` they are only to read.
 * @param {object} props
 * @param {Pick<OwnSheet, "ticks" | "boxes">} props.own
 * @param {Record<string, number> | null} props.operations none before the first roll
 * @param {(operation: string) => boolean} [props.allowed]
 * @param {(operation: string) => "all" | "some" | false} [props.frowns] in which of the open circles it would be one
 * @param {string | null} [props.picked]
 * @param {(operation: string) => void} [props.onPick]
 */
export const Operations = ({
  own,
  operations,
  allowed,
  frowns,
  picked,
  onPick,
}) => html`<div class="operations">
  ${Object.entries(OPERATIONS).map(([id, icon]) => {
    const [ticked, frown, result] = [own.ticks[id], frowns?.(id), operations?.[id]];
    const said = { operation: operationName(id), left: Math.max(0, own.boxes - ticked) };
    const face = html`<${OperationFace} ...${{ icon, result, ticked }} boxes=${own.boxes} />`;
    const label =
      result === undefined
        ? t("trek12-result-unrolled", said)
        : t("trek12-result-offered", { ...said, result, frown: frown || "none" });
    if (!onPick) return html`<span class="operation idle" role="img" aria-label=${label}>${face}</span>`;
    return html`<button type="button" class="operation" aria-label=${label} aria-pressed=${picked === id}
        disabled=${!allowed?.(id)} onClick=${() => onPick(id)}>
      ${face}
      ${frown && html`<span class=${`warn ${frown}`}>${frown === "all" ? html`<${Icon} name="frown" />` : "!"}</span>`}
    </button>`;
  })}
</div>`;

/** What each circle would join, from one operation's choices. @param {Choice[]} choices @param {number[][]} zones */
function prospectsOf(choices, zones) {
  /** @type {Map<number, Prospect>} */
  const prospects = new Map();
  for (const { move, points = 0 } of choices) {
    const known = prospects.get(move.circle);
    prospects.set(move.circle, {
      links: [...new Set([...(known?.links ?? []), ...move.links])],
      zone: zones.filter(([open]) => open === move.circle).map(([, filled]) => filled),
      points: [...(known?.points ?? []), points],
    });
  }
  return prospects;
}

/**
 * What the sheet and the dock show while a seat answers a roll.
 * @param {import("../table/view.js").Table} table @param {Mountain} sheet
 * @returns {{sheet: Partial<Contents & Showing>, prompt?: string, controls?: unknown}} `sheet` holds props for `Sheet`
 */
export function useWriting(table, sheet) {
  const { decision } = table;
  /** @type {OwnSheet} */
  const own = table.own.sheet;
  // Tied to the decision, which nobody else's move changes, so nobody else's move wipes it.
  const [entered, setEntered] = useState(
    /** @type {Record<string, {operation: string, circle?: number, unsolved?: boolean}>} */ ({}),
  );
  if (decision?.kind !== "write" || !own.roll) {
    return { sheet: { drawing: own.drawing, marked: own.turns.slice(-1).map((turn) => turn.circle) } };
  }

  const { operations, frowns, zones } = own.roll;
  /** @param {string} operation @param {number} circle */
  const written = (operation, circle) =>
    frowns[operation].includes(circle) ? "frown" : operations[operation];
  const sent = /** @type {Write | undefined} */ (table.sent(decision));
  if (sent) {
    const value = sent.assist?.number ?? written(sent.operation, sent.circle);
    return {
      sheet: {
        drawing: withNumber(own.drawing, sent.circle, value, sent.links ?? []),
        marked: [sent.circle],
      },
    };
  }

  const { operation, circle, unsolved } = entered[decision.id] ?? {};
  const enter = (/** @type {typeof entered[string]} */ fields) =>
    setEntered({ ...entered, [decision.id]: fields });
  const choices = (/** @type {string} */ id) => decision.choices.filter(({ move }) => move.operation === id);
  const ways = (/** @type {number} */ each) => choices(operation).filter(({ move }) => move.circle === each);
  const hidden = table.state.options.five_results === "hidden";
  if (unsolved) {
    return {
      sheet: { drawing: own.drawing },
      controls: html`<${Lazy} from="trek12/work-out.js" operation=${operation} result=${operations[operation]}
        onSolved=${() => enter({ operation })} onBack=${() => enter({ operation: "" })} />`,
    };
  }
  if (circle && ways(circle).length > 1) {
    const value = written(operation, circle);
    const pick = (/** @type {number[]} */ links) => table.move(decision, { ...ways(circle)[0].move, links });
    return {
      sheet: { drawing: withNumber(own.drawing, circle, value, []), marked: [circle] },
      prompt: t("trek12-which-link", { number: value }),
      controls: html`<${LinkChoices} ...${{ sheet, circle, value }} drawing=${own.drawing} onPick=${pick}
          choices=${ways(circle).map(({ move }) => move.links)} points=${ways(circle).map(({ points }) => points)} />
        <button onClick=${() => enter({ operation })}>${t("trek12-another-circle")}</button>`,
    };
  }
  const frownsIn = (/** @type {string} */ id) =>
    frowns[id].length > 0 &&
    (choices(id).every(({ move }) => frowns[id].includes(move.circle)) ? "all" : "some");
  return {
    sheet: {
      drawing: own.drawing,
      lit: new Map(choices(operation).map(({ move }) => [move.circle, written(operation, move.circle)])),
      prospects: prospectsOf(choices(operation), zones[operation]),
      onCircle: (each) =>
        ways(each).length > 1 ? enter({ operation, circle: each }) : table.move(decision, ways(each)[0].move),
    },
    prompt: operation
      ? t("trek12-tap-lit-circle", { operation: operationName(operation) })
      : t("trek12-pick-result"),
    controls: html`<${Operations} own=${own} operations=${hidden ? null : operations} picked=${operation}
      frowns=${hidden ? undefined : frownsIn} allowed=${(/** @type {string} */ id) => choices(id).length > 0}
      onPick=${(/** @type {string} */ id) => enter({ operation: id, unsolved: hidden })} />`,
  };
}
