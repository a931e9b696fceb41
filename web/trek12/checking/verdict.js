// The checker's answer: a score explained, or the faults on the drawing.
import { html, useRef, useState } from "../../core/html.js";
import { counted, signed } from "../../core/wording.js";
import { Parts } from "../../table/results.js";
import { Icon } from "../../ui/icon.js";
import { ExplainedSheet, scoreParts } from "../score.js";
import { Sheet } from "../sheet.js";

/** @param {{tone: string, icon: string, title: string, note?: string, score?: object, sheet: import("../sheet.js").Mountain}} props */
const Heading = ({ tone, icon, title, note, score, sheet }) => html`<section class=${`strip finding ${tone}`} role="status">
  <span class="place"><${Icon} name=${icon} /></span>
  <p class="grow"><b>${title}</b> ${tone === "sound" && score.total >= sheet.summit && html`<span class="badge gold"><${Icon} name="flag" /> summit</span>`}
    <small class="muted">${note}</small></p>
  ${score && html`<span class="total">${signed(score.total)}</span>`}
</section>`;

/** @param {import("./check.js").Step & {answer: object}} props */
function Faults({ sheet, draft, show, answer: { faults, notes, score, links, valid } }) {
  const [picked, pick] = useState(null);
  const picture = useRef();
  const single = (index) => (pick(picked === index ? null : index), picture.current.scrollIntoView({ block: "nearest" }));
  const marked = (faults[picked] ? [faults[picked]] : faults).flatMap(({ circles }) => circles);
  const heading = valid === null ? { title: "Not decided" } : { title: `${counted(faults.length, "thing")} to mend`, note: "Tap a circle to change it." };
  const drawing = { numbers: draft.numbers, links: draft.links ?? links ?? [] };
  return html`<${Heading} tone="faulty" icon="info" ...${{ ...heading, score, sheet }} />
    <div class="faulty" ref=${picture}><${Sheet} ...${{ sheet, drawing, marked }} onCircle=${(cursor) => show("numbers", { cursor })} /></div>
    ${faults.length === 1
      ? html`<p class="notice warning">${faults[0].detail}</p>`
      : faults.map(({ detail }, index) => html`<button class="notice warning fault" aria-pressed=${picked === index} onClick=${() => single(index)}>${detail}</button>`)}
    ${notes.map((note) => html`<p class="notice">${note}</p>`)}
    ${score && html`<details><summary>The score as it stands</summary><${Parts} parts=${scoreParts(score)} /></details>`}`;
}

/** @param {import("./check.js").Step & {answer: object}} props */
export function Verdict(props) {
  const { sheet, draft, answer } = props;
  const { score, links, valid, replay } = answer;
  if (!score || !(valid || draft.assisted)) return html`<${Faults} ...${props} />`;
  const heading = draft.assisted
    ? { icon: "pencil", title: "Scored as entered", note: "Not checked: a card was played." }
    : { icon: "check", title: "A sound sheet", note: replay ? "It fits the rolls." : "Checked without the rolls." };
  return html`<${Heading} tone="sound" ...${{ ...heading, score, sheet }} />
    <${ExplainedSheet} sheet=${sheet} drawing=${{ numbers: draft.numbers, links }} score=${score} />`;
}
