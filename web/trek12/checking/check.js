// Checking a paper sheet, with or without a table: its numbers, the links in doubt, and the verdict.
import { html, useLayoutEffect } from "../../core/html.js";
import { useRemembered } from "../../core/memory.js";
import { Lazy, loadStyle } from "../../core/router.js";
import { loadWords, t } from "../../core/words.js";
import { Item } from "../../ui/controls.js";
import { Dock } from "../../ui/frame.js";
import { shieldLastTap } from "../../ui/shield.js";
import { Sheet } from "../sheet.js";
import { useCheck } from "./asking.js";
import { Doubts, settle } from "./doubts.js";
import { LinkingNote } from "./linking.js";
import { Links } from "./links.js";
import { Numbers } from "./numbers.js";
import { Replay, Rolls } from "./rolls.js";
import { Verdict } from "./verdict.js";

loadStyle("trek12/checking/style.css");
loadWords("trek12/check");

/**
 * @typedef {object} Draft
 * @property {"numbers" | "links" | "rolls" | "verdict" | "replay"} step
 * @property {(number | "frown" | null)[]} numbers
 * @property {number} [cursor] the circle that the keypad writes in
 * @property {Object<string, boolean>} drawn the answers about links in doubt, by pair
 * @property {number[][] | null} links all of them, once the player has entered them by hand
 * @property {number[][]} rolls as typed, with no table
 * @property {boolean} [standing] the player stands by numbers that have a fault
 * @property {boolean} [assisted]
 * @property {import("./faulty.js").Shown} [shown]
 * @property {number[] | null} [mending] the circles of the fault whose links are being mended
 * @property {{key: string, name: string, day: string, content: string, code?: string}} [saved] the last try to save it
 *
 * @typedef {object} Step
 * @property {import("../sheet.js").Mountain} sheet
 * @property {Draft} draft
 * @property {(fields: Partial<Draft>) => void} change
 * @property {(step: Draft["step"], fields?: Partial<Draft>) => void} show
 */

/** A sheet being entered, which outlasts a reload. @param {string} key @param {import("../sheet.js").Mountain} sheet @param {Partial<Draft>} [start] @returns {Step & {clear: (kept?: Partial<Draft>) => void}} */
export function useEntry(key, sheet, start) {
  const blank = { step: "numbers", numbers: sheet.circles.map(() => null), drawn: {}, links: null, rolls: [] };
  // A custom sheet may have gained or lost circles since.
  const [draft, setDraft] = useRemembered(`${key}:${sheet.circles.length}`, { ...blank, ...start });
  const change = (fields) => setDraft({ ...draft, ...fields });
  const show = (step, fields) => (shieldLastTap(), change({ ...fields, step }));
  return { sheet, draft, change, show, clear: (kept) => (shieldLastTap(), setDraft(kept ? { ...blank, ...kept } : null)) };
}

/**
 * The numbers are checked first, which gives the links in doubt. Once those are settled, the whole drawing is.
 * @param {{sheet: Step["sheet"], draft: Draft}} entry @param {number[][]} rolls @param {string} linking
 */
function useVerdict({ sheet, draft }, rolls, linking) {
  const { step, numbers, assisted } = draft;
  const whole = !assisted && rolls.length === numbers.length;
  const body = ["verdict", "replay"].includes(step) || (step === "links" && draft.mending) ? { sheet, numbers, linking, rolls: whole ? rolls : null } : null;
  const first = useCheck(draft.links ? null : body);
  const doubtful = first.answer?.open_links.length > 0;
  const settled = doubtful && (first.answer.valid || draft.standing || assisted) && settle(sheet, first.answer, draft.drawn);
  const links = draft.links ?? (settled && !settled.doubt ? settled.links : null);
  const second = useCheck(body && links && { ...body, links });
  return { ...(links ? second : first), settled };
}

/**
 * @param {object} props
 * @param {Step} props.entry
 * @param {number[][]} [props.rolls] a table's; without them the player may type some
 * @param {string} props.linking
 * @param {(linking: string) => void} [props.onLinking] where the player may change it
 * @param {(answer: object) => *} [props.items] more lines for the verdict's list
 * @param {*} [props.heading] shown above the numbers
 * @param {*} [props.options] shown under the verdict
 * @param {(answer: object, crowded: boolean) => *} props.actions buttons for the dock, which is `crowded` if it has one already
 */
export function SheetCheck({ entry, rolls, linking, onLinking, heading, items, options, actions }) {
  const { sheet, draft, show } = entry;
  const { answer, error, retry, settled } = useVerdict(entry, rolls ?? draft.rolls, linking);
  useLayoutEffect(() => void (document.querySelector("dialog[open]") ?? window).scrollTo(0, 0), [draft.step, Boolean(answer)]);
  const rule = html`<${LinkingNote} linking=${linking} onChange=${onLinking} />`;
  if (draft.step === "numbers") return html`<${Numbers} ...${entry}>${heading}${rule}<//>`;
  if (draft.step === "links") return html`${rule}<${Links} ...${entry} answer=${answer} />`;
  if (draft.step === "rolls") return html`<${Rolls} ...${entry} />`;
  if (settled?.doubt) return html`${rule}<${Doubts} ...${entry} settled=${settled} />`;
  if (!answer) {
    return html`<${Sheet} sheet=${sheet} drawing=${{ numbers: draft.numbers }} tight beside onCircle=${(cursor) => show("numbers", { cursor })} />
      <${Dock} prompt=${!error && t("trek12-checking")}>
        ${error && html`<p class="notice warning" role="alert">${error.message}</p><button class="primary" onClick=${retry}>${t("try-again")}</button>`}
      <//>`;
  }
  if (draft.step === "replay" && answer.replay) return html`<${Replay} sheet=${sheet} turns=${answer.replay} onClose=${() => show("verdict")} />`;

  const typed = t("trek12-rolls-entered", { entered: draft.rolls.length, count: draft.numbers.length });
  return html`<${Verdict} entry=${entry} answer=${answer} actions=${actions}>
    <${LinkingNote} linking=${linking} soundWith=${answer.sound_with} onChange=${onLinking} />
    ${answer.replay && html`<${Lazy} from="trek12/coach/par.js" sheet=${sheet} rolls=${rolls ?? draft.rolls} linking=${linking} total=${answer.score.total} />`}
    <div class="card">
      ${items?.(answer)}
      ${answer.replay && html`<${Item} icon="next" title=${t("trek12-step-through")} note=${t("trek12-step-through-note")} onClick=${() => show("replay")} />`}
      <${Item} icon="pencil" title=${t("trek12-change-number")} onClick=${() => show("numbers")} />
      <${Item} icon="minus" title=${t("trek12-change-links")} note=${t("trek12-change-links-note")} onClick=${() => show("links", { links: draft.links ?? answer.links ?? [] })} />
      ${!rolls && html`<${Item} icon="dice" title=${t("trek12-enter-rolls")} note=${draft.rolls.length ? typed : t("trek12-enter-rolls-note")} onClick=${() => show("rolls")} />`}
    </div>
    ${options}
  <//>`;
}
