// Copying a paper sheet's numbers: one tap a circle.
import { html, range, useEffect } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { Dock } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { Sheet } from "../sheet.js";

loadWords("trek12/check");

const ROW = 0.75; // circles this near in height, in diameters, are read as one row

/** Row by row, each from the left. @param {import("../sheet.js").Circle[]} circles @returns {number[]} */
function readingOrder(circles) {
  if (!circles.length) return [];
  const end = Math.min(...circles.map(({ y }) => y)) + ROW;
  const row = circles.filter(({ y }) => y < end).sort((one, other) => one.x - other.x);
  return [...row.map(({ circle }) => circle), ...readingOrder(circles.filter(({ y }) => y >= end))];
}

/** @param {import("./check.js").Step & {children?: *}} props `children` go above the drawing */
export function Numbers({ sheet, draft, change, show, children }) {
  const { numbers, assisted } = draft;
  const order = readingOrder(sheet.circles);
  const cursor = draft.cursor ?? order[0];
  const at = order.indexOf(cursor);
  const left = numbers.filter((number) => number === null).length;
  const put = (circle, value) => numbers.map((old, index) => (index === circle - 1 ? value : old));
  const write = (value) => {
    const written = put(cursor, value);
    const next = [...order.slice(at), ...order].find((circle) => written[circle - 1] === null);
    if (next) change({ numbers: written, cursor: next });
    else show("verdict", { numbers: written, cursor });
  };
  const erase = () => {
    const circle = numbers[cursor - 1] === null ? order[Math.max(0, at - 1)] : cursor;
    change({ numbers: put(circle, null), cursor: circle });
  };
  useEffect(() => void document.querySelectorAll(".entering .spot")[cursor - 1]?.scrollIntoView({ block: "nearest", inline: "nearest" }), [cursor]);

  return html`${children}
    <div class="entering"><${Sheet} sheet=${sheet} drawing=${{ numbers }} marked=${[cursor]} tight beside onCircle=${(circle) => change({ cursor: circle })} /></div>
    <small class="muted centred">${t("trek12-numbers-hint")}</small>
    ${assisted &&
    html`<details><summary>${t("trek12-numbers-above")}</summary>
      <div class="pick numbers">${range(13, 30).map((number) => html`<button onClick=${() => write(number)}>${number}</button>`)}</div>
    </details>`}
    <${Dock}>
      ${left
        ? html`<p class="prompt" role="status"><span class="unseen">${t("trek12-numbers-cursor", { circle: cursor })} </span>${t("trek12-numbers-lit")} <small class="muted">${t("trek12-to-go", { count: left })}</small></p>`
        : html`<div class="row"><p class="prompt grow">${t("trek12-numbers-change")}</p><button class="square done" onClick=${() => show("verdict")}>${t("done")}</button></div>`}
      <div class="keys keypad">
        ${range(0, 12).map((number) => html`<button onClick=${() => write(number)}>${number}</button>`)}
        <button aria-label=${t("trek12-numbers-frown")} onClick=${() => write("frown")}><${Icon} name="frown" /></button>
        <button aria-label=${t("delete")} onClick=${erase}><${Icon} name="back" /></button>
      </div>
    <//>`;
}
