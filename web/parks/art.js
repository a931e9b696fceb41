// Our own artwork: a landscape for each tile, and a sign for each thing in the box.
import { html } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { Icon } from "../ui/icon.js";
import { Token, Tokens } from "./symbols.js";

loadWords("parks/table");

/** @param {...number[]} places x, y and size */
const pines = (...places) => places.map(([x, y, s]) => `M${x} ${y}l${s} ${2 * s}h${-s / 2}l${s} ${2 * s}h${-3 * s}l${s} ${-2 * s}h${-s / 2}z`).join("");
/** @param {number} x @param {number} y */
const sun = (x, y) => `M${x} ${y}a9 9 0 10.1 0z`;
const HILL = "M0 50V32q20-12 40-3t40-4v25z";
const GROUND = "M0 50V41q40-7 80 0v9z";

// The sky, then each layer from the back as a colour and its outline.
const SCENES = {
  trailhead: ["#fbe3b4", "#c3cf8e", HILL, "#8fb070", GROUND, "#8a5a36", "M38 44V8h3v36zM29 11h21l5 4-5 4H29z"],
  end: ["#f6b98b", "#fdeab4", sun(24, 15), "#b9788a", HILL, "#6d5878", `${GROUND}M50 40V8h2v32z`, "#b5361f", "M52 8l14 5-14 5z"],
  forest: ["#d7ebc8", "#8fbf88", HILL + pines([26, 12, 5], [56, 10, 5]), "#2f7450", GROUND + pines([12, 16, 7], [41, 6, 9], [68, 16, 7])],
  mountain: ["#fadbc8", "#dc9c86", "M0 50V34l15-16 20 20 28-24 17 18v18z", "#b55843", "M6 50L40 6l36 44z", "#fff", "M40 6l10 12-6-2-4 5-4-5-5 2z"],
  valley: ["#fdeeb8", "#f7b92b", sun(40, 10), "#d6c064", "M0 14q22 2 46 26L0 50z", "#a9ad50", "M80 16Q56 20 30 44L0 42v8h80z"],
  ocean: ["#d9eff5", "#fff", sun(44, 12), "#7cc3e2", "M0 50V25h80v25z", "#3688bd", "M0 50V34q10 7 20-2 10 9 20 0 10 9 20 0 10 9 20 2v16z"],
  vista: ["#f3d9ea", "#fff6dc", sun(42, 9), "#d99a82", "M0 50V30h28l3-7h10l4 9h35v18z", "#a65a4a", "M0 50V20h16l6 20h32l5-22h13l8 14v18z"],
  waterfall: ["#dff0e6", "#6f8f7c", "M0 50V16l30-6h20l30 8v32z", "#bfe6f7", "M32 10h16l3 32H29z", "#4a9fd0", GROUND],
  wildlife: ["#f3e7c4", "#cfc783", HILL, "#9fa85c", GROUND, "#6b4528", "M24 38V24q2-10 16-9 6-2 10 2l3-3 1 4 6 5-2 3-8 1-1 11h-5l-1-8H32l-2 8z"],
  lodge: ["#e6dff0", "#7fa58c", GROUND + pines([12, 18, 6], [69, 18, 6]), "#a8703f", "M26 40V22l14-11 14 11v18z", "#5d3622", "M21 24L40 7l19 17-3 2-16-14-16 14zM37 40V28h6v12z"],
  lookout: ["#d5e6f2", "#9dbba8", HILL, "#5f8f70", GROUND, "#6b4528", "M29 10l11-6 11 6h-3v11h-2l5 21h-3l-5-21h-6l-5 21h-3l5-21h-2V10zM35 11v5h10v-5zM34 30h12v2H34z"],
  river: ["#e3f1dc", "#8fbf78", "M0 50V20q40-10 80 0v30z", "#55aadb", "M42 15h5q-12 6 4 12t4 23H24q26-13 12-20t6-15z", "#2f7450", pines([14, 18, 5], [70, 20, 5])],
};

/** @param {{site: string}} props */
export function Scene({ site }) {
  const [sky = "#0001", ...layers] = SCENES[site] ?? [];
  return html`<svg class="landscape-tile" viewBox="0 0 80 50" preserveAspectRatio="xMidYMid slice" aria-hidden="true" style=${{ background: sky }}>
    ${layers.map((fill, index) => index % 2 === 0 && html`<path fill=${fill} d=${layers[index + 1]} />`)}
  </svg>`;
}

const SIGNS = {
  campfire: "M12 2c1 4 6 6 6 10a6 5.5 0 01-12 0q0-3 2-5l2 3q2-3 2-8zM4 22l16-3M4 19l16 3",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 10.1 0",
  canteen: "M12 7a7.5 7.5 0 10.1 0M10 7V2h4v5",
  marker: "M4 4h16v9q-2 6-8 9-6-3-8-9zM10 9l2-1.5V16",
  park: "M4 3h16v18H4zM7 16l4-8 3 5 1-1 2 4z",
  gear: "M5 21V11q0-5 7-5t7 5v10zM9 6V3h6v3M9 21v-7h6v7",
  tent: "M2 20L12 4l10 16zM9 20l3-6 3 6",
  swap: "M4 8h16l-4-4M20 16H4l4 4",
  copy: "M9 9h12v12H9zM5 15H3V3h12v2",
  any: "M12 3a9 9 0 10.1 0M9.5 10c0-4 7-3 4 1L12 13M12 16.5h.1",
  to: "M6 12h12l-5-5M18 12l-5 5",
};

/** A picture with its meaning in words, for the inside of a button. @param {{words: string, children: *}} props */
export const Pictured = ({ words, children }) => html`<span class="unseen">${words}</span><span class="pictured" aria-hidden="true">${children}</span>`;

/** @param {{name: string}} props */
export const Sign = ({ name }) => (SIGNS[name] ? html`<${Icon} path=${SIGNS[name]} />` : html`<${Token} kind=${name} />`);

const ACTIONS = {
  vista: "canteen camera",
  wildlife: "any to wildlife",
  lodge: "any swap any",
  lookout: "park gear",
  river: "water to copy",
  swap: "any swap any",
  trade_for_wildlife: "any to wildlife",
  reserve: "park",
};

/** What a Site or a Canteen gives: its `tokens`, or else the signs of its `action`. @param {{tokens?: object, action?: string}} props */
export const Gives = ({ tokens, action }) =>
  html`<span class="gives">${ACTIONS[action]?.split(" ").map((name) => html`<${Sign} name=${name} />`) ?? (tokens && html`<${Tokens} tokens=${tokens} />`)}</span>`;

/** @param {{canteen: {effect: object}}} props */
export const CanteenGives = ({ canteen: { effect } }) =>
  effect.gain ? html`<${Gives} tokens=${effect.gain} />` : effect.one_of.map((action, index) => html`${index > 0 && ` ${t("parks-or")} `}<${Gives} action=${action} />`);
