// The checker's answer: a score explained, or the faults on the drawing.
import { html, useRef, useState } from "../../core/html.js";
import { signed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { Parts } from "../../table/results.js";
import { Icon } from "../../ui/icon.js";
import { ExplainedSheet, scoreParts } from "../score.js";
import { Sheet } from "../sheet.js";

loadWords("trek12/check");
loadWords("trek12/play");

/** @param {{tone: string, icon: string, title: string, note?: string, score?: object, sheet: import("../sheet.js").Mountain}} props */
const Heading = ({ tone, icon, title, note, score, sheet }) => html`<section class=${`strip finding ${tone}`} role="status">
  <span class="place"><${Icon} name=${icon} /></span>
  <p class="grow"><b>${title}</b> ${tone === "sound" && score.total >= sheet.summit && html`<span class="badge gold"><${Icon} name="flag" /> ${t("trek12-summit-badge")}</span>`}
    <small class="muted">${note}</small></p>
  ${score && html`<span class="total">${signed(score.total)}</span>`}
</section>`;

/** @param {import("./check.js").Step & {answer: object}} props */
function Faults({ sheet, draft, show, answer: { faults, notes, score, links, valid } }) {
  const [picked, pick] = useState(null);
  const picture = useRef();
  const single = (index) => (pick(picked === index ? null : index), picture.current.scrollIntoView({ block: "nearest" }));
  const marked = (faults[picked] ? [faults[picked]] : faults).flatMap(({ circles }) => circles);
  const heading = valid === null ? { title: t("trek12-undecided") } : { title: t("trek12-fault-count", { count: faults.length }), note: t("trek12-fault-hint") };
  const drawing = { numbers: draft.numbers, links: draft.links ?? links ?? [] };
  return html`<${Heading} tone="faulty" icon="info" ...${{ ...heading, score, sheet }} />
    <div class="faulty" ref=${picture}><${Sheet} ...${{ sheet, drawing, marked }} onCircle=${(cursor) => show("numbers", { cursor })} /></div>
    ${faults.length === 1
      ? html`<p class="notice warning">${faults[0].detail}</p>`
      : faults.map(({ detail }, index) => html`<button class="notice warning fault" aria-pressed=${picked === index} onClick=${() => single(index)}>${detail}</button>`)}
    ${notes.map((note) => html`<p class="notice">${note}</p>`)}
    ${score && html`<details><summary>${t("trek12-score-as-is")}</summary><${Parts} parts=${scoreParts(score)} /></details>`}`;
}

/** @param {import("./check.js").Step & {answer: object}} props */
export function Verdict(props) {
  const { sheet, draft, answer } = props;
  const { score, links, valid, replay } = answer;
  if (!score || !(valid || draft.assisted)) return html`<${Faults} ...${props} />`;
  const heading = draft.assisted
    ? { icon: "pencil", title: t("trek12-scored-as-entered"), note: t("trek12-unchecked-card") }
    : { icon: "check", title: t("trek12-sound-sheet"), note: replay ? t("trek12-fits-rolls") : t("trek12-without-rolls") };
  return html`<${Heading} tone="sound" ...${{ ...heading, score, sheet }} />
    <${ExplainedSheet} sheet=${sheet} drawing=${{ numbers: draft.numbers, links }} score=${score} />`;
}
