// The links that the numbers leave open, asked with one tap each.
import { html } from "../../core/html.js";
import { listed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { Dock } from "../../ui/frame.js";
import { bounds } from "../contacts.js";
import { Sheet } from "../sheet.js";

loadWords("trek12/check");

// Past either, pictures are too many or too small to tell apart, and the links are asked pair by pair.
const MOST_PICTURES = 4;
const WIDEST_PICTURE = 4.2;

/** @typedef {{circles: number[], options: number[][][], pairs: string[]}} Doubt `pairs` are those that its answer settles */

/** @param {number[][][]} options @returns {string[]} */
const pairsOf = (options) => [...new Set(options.flat().map(String))];
/** @param {string[]} pairs @returns {number[]} */
const circlesOf = (pairs) => [...new Set(pairs.flatMap((pair) => pair.split(",").map(Number)))];
/** @param {number[][]} option @param {string} pair */
const has = (option, pair) => option.some((each) => String(each) === pair);

/** A square around these circles. @param {import("../sheet.js").Mountain} sheet @param {number[]} circles */
function square(sheet, circles) {
  const [left, top, width, height] = bounds(circles.map((circle) => sheet.circles[circle - 1]));
  const side = Math.max(width, height, 2.4) + 0.2;
  return [left + (width - side) / 2, top + (height - side) / 2, side, side];
}

/**
 * What the player's answers settle, and the next thing to ask.
 * @param {import("../sheet.js").Mountain} sheet
 * @param {{forced_links: number[][], open_links: {options: number[][][]}[]}} answer the checker's
 * @param {Object<string, boolean>} drawn whether the paper links each pair, as far as the player has said
 * @returns {{links: number[][], doubt?: Doubt, open: number, drawn: Object<string, boolean>}}
 */
export function settle(sheet, answer, drawn) {
  const found = { links: [...answer.forced_links], open: 0, drawn: { ...drawn } };
  for (const question of answer.open_links) {
    const all = pairsOf(question.options);
    const said = all.filter((pair) => pair in drawn);
    let options = question.options.filter((option) => said.every((pair) => has(option, pair) === drawn[pair]));
    if (!options.length) {
      // A number or a roll has changed since, so it is asked afresh.
      said.forEach((pair) => delete found.drawn[pair]);
      options = question.options;
    }
    const sure = options[0].filter((pair) => options.every((option) => has(option, String(pair))));
    found.links.push(...sure);
    if (options.length === 1 || found.open++) continue;
    const pairs = pairsOf(options).filter((pair) => !has(sure, pair));
    const whole = options.length <= MOST_PICTURES && square(sheet, circlesOf(pairs))[2] <= WIDEST_PICTURE;
    found.doubt = whole
      ? { pairs, circles: circlesOf(pairs), options: options.map((option) => option.filter((pair) => !has(sure, String(pair)))) }
      : { pairs: [pairs[0]], circles: circlesOf([pairs[0]]), options: [[circlesOf([pairs[0]])], []] };
  }
  return found;
}

/** @param {import("./check.js").Step & {settled: ReturnType<typeof settle>}} props */
export function Doubts({ sheet, draft: { numbers }, show, settled: { links, doubt, open, drawn } }) {
  const { circles, options, pairs } = doubt;
  const pick = (option) => show("verdict", { drawn: { ...drawn, ...Object.fromEntries(pairs.map((pair) => [pair, has(option, pair)])) } });
  const named = ([from, to]) => t("trek12-doubt-pair", { from, to, first: numbers[from - 1], second: numbers[to - 1] });
  return html`<div class="entering">
      <${Sheet} sheet=${sheet} drawing=${{ numbers, links }} marked=${circles} tight beside onCircle=${(cursor) => show("numbers", { cursor })} />
    </div>
    <button onClick=${() => show("links", { links })}>${t("trek12-links-differ")}</button>
    <${Dock} prompt=${html`${t("trek12-doubt-ask")} ${open > 1 && html`<small class="muted">${t("trek12-to-go", { count: open })}</small>`}`}>
      <div class="link-choices doubt">
        ${options.map(
          (option) => html`<button onClick=${() => pick(option)}>
            <span class="unseen">${option.length ? t("trek12-doubt-link", { pairs: listed(option.map(named), Infinity) }) : t("trek12-doubt-no-link")}</span>
            <${Sheet} sheet=${sheet} drawing=${{ numbers, links: [...links, ...option] }} frame=${square(sheet, circles)} marked=${circles} />
          </button>`,
        )}
      </div>
    <//>`;
}
