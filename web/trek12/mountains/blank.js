// A blank sheet to print. It is one drawing, in millimetres, that fits both A4 and Letter.
import { html, range, useLayoutEffect, useRef } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { Dock, Screen } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { abut, bounds, Contacts } from "../contacts.js";
import { mountainName } from "../names.js";
import { operationName, OPERATIONS } from "../dice.js";

loadWords("trek12/mountains");
loadWords("trek12/sheet");

const [WIDTH, HEIGHT] = [186, 250];
const SLOPE = { top: 26, height: 128, widestCircle: 23 };
const TITLE = { size: 13, width: 112 };
const BONUS = [[3, 1], [4, 3], [5, 6], [6, 10], [7, 15], [8, 20], [9, 25]];

/** @param {{x: number, y: number, width?: number, height?: number, kind?: string}} props */
const Box = ({ x, y, width = 10, height = 10, kind = "box" }) => html`<rect class=${kind} ...${{ x, y, width, height }} rx="1.5" />`;

/** A long name is set smaller, to stay clear of the climber's. @param {{name: string}} props */
function Title({ name }) {
  const text = useRef();
  useLayoutEffect(() => text.current.setAttribute("font-size", TITLE.size * Math.min(1, TITLE.width / text.current.getComputedTextLength())), []);
  return html`<text ref=${text} class="title" y="12" font-size=${TITLE.size}>${name}</text>`;
}

/** Explains only the marks that this sheet has. @param {object[]} circles @returns {string} */
function legend(circles) {
  const pairs = circles.flatMap((one) => circles.slice(one.circle).map((other) => [one.touches.includes(other.circle), abut(one, other)]));
  return [
    circles.some(({ limit }) => limit < 12) && t("trek12-blank-dashed"),
    pairs.some(([touch, near]) => near && !touch) && t("trek12-blank-bar"),
    pairs.some(([touch, near]) => touch && !near) && t("trek12-blank-dots"),
  ].filter(Boolean).join(" ");
}

/** @param {{circles: object[]}} props */
function Mountain({ circles }) {
  const [left, top, width, height] = bounds(circles);
  const scale = Math.min((WIDTH - 12) / width, (SLOPE.height - 12) / height, SLOPE.widestCircle);
  const [x, y] = [(WIDTH - width * scale) / 2, SLOPE.top + (SLOPE.height - height * scale) / 2];
  return html`<g transform=${`translate(0 ${SLOPE.top})`}>
      <path class="far-range" d="M0 128V74l16-20 10 9 22-35 20 27 14-9 58 6 18-26 28 38v64z" />
      <path class="near-range" d="M0 128v-16l30-34 12 8 34-52 9 7 23-39 26 46 9-5 43 60v25z" />
    </g>
    <g transform=${`translate(${x} ${y}) scale(${scale}) translate(${-left} ${-top})`}>
      ${circles.map(
        ({ x, y, limit }) => html`<circle class="face" cx=${x} cy=${y} r=".485" />${limit < 12 && html`<circle class="danger-ring" cx=${x} cy=${y} r=".42" />`}`,
      )}
      <${Contacts} circles=${circles} />
    </g>`;
}

const Ticks = () =>
  Object.entries(OPERATIONS).map(
    ([operation, icon], index) => html`<g transform=${`translate(${0.3 + index * 38.7} 159)`}>
      <svg x="0" y="0" width="5" height="5"><${Icon} name=${icon} /></svg>
      <text class="printed" x="6" y="3.9">${operationName(operation)}</text>
      ${range(0, 3).map((box) => html`<${Box} kind="box tick" x=${box * 7.9} y="6.5" width="6.8" height="6.8" />`)}
    </g>`,
  );

/** @param {{y: number, title: string, note: string, bonus?: *}} props */
const ScoreRow = ({ y, title, note, bonus }) => html`<g transform=${`translate(0 ${y})`}>
  <text class="printed" y="4.4">${title}</text><text class="note" y="8.8">${note}</text>
  ${range(0, 7).map((box) => html`<${Box} x=${48 + box * 11.5} y="0" />`)}
  <text class="sign" x="143" y="6.6">+</text><${Box} x="147" y="0" width="14" /><text class="note middle" x="154" y="-1">${bonus}</text>
  <text class="sign" x="165.5" y="6.6">=</text><${Box} kind="box sum" x="170" y="0" width="15.6" />
</g>`;

const Bonuses = () => html`<g transform="translate(0 227)">
  <text class="note" y="4.2">${t("trek12-blank-bonus-circles")}</text><text class="printed" y="10.6">${t("trek12-blank-bonus")}</text>
  ${[...BONUS, [t("trek12-blank-each-more"), "+5"]].map(([circles, points], index) => {
    const x = 62 + index * 9 + (index === BONUS.length) * 5;
    return html`<g class="bonus"><text class="note middle" x=${x} y="4.2">${circles}</text><text class="printed middle" x=${x} y="10.6">${points}</text></g>`;
  })}
  <path class="rule" d="M0 6h139" />
</g>`;

/** @param {{sheet: import("../sheet.js").Mountain}} props */
const Blank = ({ sheet: { name, summit, circles } }) => html`<svg class="blank" viewBox=${`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label=${t("trek12-blank-label", { mountain: name })}>
  <${Title} name=${name} />
  <svg x="-1" y="16" width="6" height="6"><${Icon} name="flag" /></svg>
  <text class="printed" x="6" y="20.6">${t("trek12-summit-height", { summit })} <tspan class="note" dx="3">${t("trek12-blank-rolls", { count: circles.length })}</tspan></text>
  <text class="note" x="120" y="11">${t("trek12-blank-climber")}</text><path class="rule" d="M132 11.5h54M132 21h54" /><text class="note" x="120" y="20.6">${t("trek12-blank-date")}</text>
  <${Mountain} circles=${circles} />
  <text class="note middle" x=${WIDTH / 2} y=${SLOPE.top + SLOPE.height - 1.5}>${legend(circles)}</text>
  <${Ticks} />
  <${ScoreRow} y="181" title=${t("trek12-part-lines")} note=${t("trek12-blank-lines-note")} bonus=${t("trek12-blank-longest")} />
  <${ScoreRow} y="196" title=${t("trek12-part-zones")} note=${t("trek12-blank-zones-note")} bonus=${t("trek12-blank-largest")} />
  <g transform="translate(0 211)">
    <text class="printed" y="4.4">${t("trek12-blank-frowns")}</text><text class="note" y="8.8">${t("trek12-blank-frowns-note")}</text>
    <${Box} x="48" y="0" /><text class="printed" x="61" y="6.4">× −3</text><path class="rule dotted" d="M73 5h88" />
    <text class="sign" x="165.5" y="6.6">=</text><${Box} kind="box sum" x="170" y="0" width="15.6" />
  </g>
  <${Bonuses} />
  <text class="title" x="160.5" y="235.5" font-size="5" text-anchor="end">${t("total")}</text><${Box} kind="box sum total-box" x="162" y="226" width="23.4" height="15" />
  <text class="note middle" x=${WIDTH / 2} y="248.5">${t("trek12-blank-unofficial")}</text>
</svg>`;

/** @param {{sheet: import("../sheet.js").Mountain}} props */
export const Printing = ({ sheet }) => html`<${Screen} title=${mountainName(sheet)} subtitle=${t("trek12-blank-subtitle")} back=${`/trek12/mountains/${sheet.id}`}>
  <div class="page"><${Blank} sheet=${{ ...sheet, name: mountainName(sheet) }} /></div>
  <${Dock}><button class="primary" onClick=${() => print()}>${t("trek12-print")}</button><//>
<//>`;
