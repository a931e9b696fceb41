// The checker's answer: a score explained, or a fault on the drawing with the way to mend it.
import { html } from "../../core/html.js";
import { signed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { Parts } from "../../table/results.js";
import { Dock } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { ExplainedSheet, scoreParts } from "../score.js";
import { Sheet } from "../sheet.js";
import { faultsOf, isOfLinks, oneFault } from "./faulty.js";

loadWords("trek12/check");
loadWords("trek12/play");

/** @import {Step} from "./check.js" */
/** @import {Fault} from "./faulty.js" */

/**
 * @typedef {object} Answer the API's
 * @property {boolean | null} valid
 * @property {Fault[]} faults
 * @property {Fault | null} box_fault
 * @property {(import("../sheet.js").Groups & {total: number}) | null} score
 * @property {number[][] | null} links
 * @property {object[]} open_links
 * @property {string | null} sound_with
 * @property {object[] | null} replay
 */

/** @param {Answer} answer */
export const isSound = ({ valid, box_fault }) => Boolean(valid) && !box_fault;

/** @param {{tone: string, icon: string, title: string, note?: string, total?: number, summit?: boolean}} props */
const Heading = ({
  tone,
  icon,
  title,
  note,
  total,
  summit,
}) => html`<section class=${`strip finding ${tone}`} role="status">
  <span class="place"><${Icon} name=${icon} /></span>
  <p class="grow">
    <b>${title}</b> ${summit && html`<span class="badge gold"><${Icon} name="flag" /> ${t("trek12-summit-badge")}</span>`}
    <small class="muted">${note}</small>
  </p>
  ${total !== undefined && html`<span class="total">${signed(total)}</span>`}
</section>`;

/** @param {Step & {answer: Answer, score: NonNullable<Answer["score"]>}} props */
function Scored({ sheet, draft, answer: { links, replay }, score }) {
  const heading = draft.assisted
    ? { icon: "pencil", title: t("trek12-scored-as-entered"), note: t("trek12-unchecked-card") }
    : {
        icon: "check",
        title: t("trek12-sound-sheet"),
        note: replay ? t("trek12-fits-rolls") : t("trek12-without-rolls"),
      };
  return html`<${Heading} tone="sound" ...${heading} total=${score.total} summit=${score.total >= sheet.summit} />
    <${ExplainedSheet} sheet=${sheet} drawing=${{ numbers: draft.numbers, links }} score=${score} beside />`;
}

/** @param {Step & {answer: Answer, circles?: number[], count: number}} props */
function Faulted({ sheet, draft, show, answer: { score, links, valid }, circles, count }) {
  const heading =
    valid === null && count === 1
      ? { title: t("trek12-undecided") }
      : { title: t("trek12-fault-count", { count }), note: t("trek12-fault-hint") };
  return html`<${Heading} tone="faulty" icon="info" ...${heading} total=${score?.total} />
    <div class="faulty">
      <${Sheet} sheet=${sheet} drawing=${{ numbers: draft.numbers, links: draft.links ?? links ?? [] }} tight beside
        marked=${circles} onCircle=${(/** @type {number} */ cursor) => show("numbers", { cursor })} />
    </div>
    ${score && html`<details><summary>${t("trek12-score-as-is")}</summary><${Parts} parts=${scoreParts(score)} /></details>`}`;
}

/** The button that goes to where a fault is mended, if there is one place. @param {Step} step @param {Answer} answer @param {Fault} [fault] */
function mending({ draft, show }, answer, fault) {
  if (fault?.rule === "over-limit") {
    const [cursor] = fault.circles;
    return html`<button class="primary" onClick=${() => show("numbers", { cursor })}>
      ${t("trek12-mend-number", { number: draft.numbers[cursor - 1] ?? "" })}
    </button>`;
  }
  if (answer.score && !(fault && isOfLinks(fault))) return null;
  const fields = { links: draft.links ?? answer.links ?? [], mending: answer.score ? fault?.circles : null };
  return html`<button class="primary" onClick=${() => show("links", fields)}>
    ${answer.score ? t("trek12-mend-links") : t("trek12-enter-links")}
  </button>`;
}

/**
 * @param {object} props
 * @param {Step} props.entry
 * @param {Answer} props.answer
 * @param {(answer: Answer, crowded: boolean) => unknown} props.actions for the dock, which is `crowded` if it has a button already
 * @param {import("preact").ComponentChildren} props.children
 */
export function Verdict({ entry, answer, actions, children }) {
  const faults = entry.draft.assisted && answer.score ? [] : faultsOf(answer);
  const { fault, told } = oneFault(faults, entry.draft.shown, (shown) => entry.change({ shown }));
  const mend = mending(entry, answer, fault);
  const standing = () => entry.show("verdict", { standing: true });
  const finding =
    answer.score && !fault
      ? html`<${Scored} ...${entry} answer=${answer} score=${answer.score} />`
      : html`<${Faulted} ...${entry} answer=${answer} circles=${fault?.circles} count=${faults.length} />`;
  return html`${finding}${children}
    <${Dock}>
      ${told}
      <div class="row">
        ${mend}
        ${
          answer.open_links.length > 0
            ? html`<button class="tall" onClick=${standing}>${mend ? t("trek12-leave-it") : t("trek12-settle-links")}</button>`
            : actions(answer, Boolean(mend))
        }
      </div>
    <//>`;
}
