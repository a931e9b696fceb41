// Sending files to the logbook, and saying what came of each.
import { request } from "../core/api.js";
import { classes, html, useLayoutEffect, useRef } from "../core/html.js";
import { listed } from "../core/wording.js";
import { language, rich, t } from "../core/words.js";
import { nameOf } from "./looks.js";
import { ownerToken } from "./owner.js";
import { Figures } from "./parts.js";

/**
 * @typedef {object} Line what came of one game or board
 * @property {"added" | "replaced" | "here" | "later" | "refused"} outcome
 * @property {string} [file] its name in the zip
 * @property {string} [detail]
 * @property {string} [lang] the language that `detail` was asked for in
 * @property {string} [code]
 * @property {string} [game]
 * @property {string[]} [names]
 * @property {boolean} [replaceable]
 */
/** @typedef {{file: File, lines: Line[]}} Sent */

const FEW = 5; // with more lines than this, only those that need the reader are spelt out

/** The file goes as it is, since the server reads its encoding. @param {string} path @param {File} file @returns {Promise<Line[]>} */
async function post(path, file) {
  const response = await request("POST", path, { body: file, token: ownerToken() });
  const { files } = await response.json();
  return files.map((/** @type {Line} */ line) => ({ ...line, lang: language().tag }));
}

/** @param {File} file @returns {Promise<Sent>} */
export async function sendFile(file) {
  try {
    return { file, lines: await post("/logbook/imports", file) };
  } catch (error) {
    const detail = /** @type {Error} */ (error).message;
    return { file, lines: [{ outcome: "refused", detail, lang: language().tag }] };
  }
}

/** Replaces the copies that the file is later than. @param {Sent} sent @returns {Promise<Sent>} */
export async function withReplaced({ file, lines }) {
  if (!lines.some((line) => line.replaceable)) return { file, lines };
  const again = await post("/logbook/replacements", file);
  // What the first import added is "here" to the second.
  return { file, lines: lines.map((line, index) => (line.replaceable ? again[index] : line)) };
}

/** @param {Line} line */
function sentence({ outcome, file = "", detail, lang, game, names = [], replaceable }) {
  const cause = html`<span lang=${lang}>${detail}</span>`;
  if (outcome === "refused") return rich("logbook-not-imported", { file, cause });
  if (!game) return cause;
  const what = { game: nameOf(game), count: names.length, names: listed(names) };
  if (outcome === "later")
    return replaceable ? t("logbook-file-later", what) : t("logbook-played-here", what);
  if (outcome === "replaced") return t("logbook-replaced", what);
  return outcome === "added" ? t("logbook-now-here", what) : t("logbook-here-already", what);
}

/** @param {{lines: Line[]}} props */
function Counts({ lines }) {
  const count = (/** @type {string[]} */ ...outcomes) =>
    lines.filter((it) => outcomes.includes(it.outcome)).length;
  const figures = [
    [t("logbook-count-added"), count("added", "replaced")],
    [t("logbook-count-here"), count("here", "later")],
    [t("logbook-count-refused"), count("refused")],
  ];
  return html`<div class="card"><${Figures} figures=${figures} /></div>`;
}

/** @param {{sent: Sent[], busy: boolean, onReplace: () => void}} props */
export function ImportSummary({ sent, busy, onReplace }) {
  const top = useRef(/** @type {HTMLElement | null} */ (null));
  // On a small phone it begins below the fold.
  useLayoutEffect(() => top.current?.scrollIntoView({ block: "start" }), [sent]);
  const lines = sent.flatMap((each) =>
    each.lines.map((line) => ({ ...line, file: line.file ?? each.file.name })),
  );
  if (!lines.length) return null;
  const many = lines.length > FEW;
  const told = lines.filter(({ outcome }) => !many || (outcome !== "added" && outcome !== "here"));
  const later = lines.filter((line) => line.replaceable).length;
  return html`<div class="stack" ref=${top}>
    ${many && html`<${Counts} lines=${lines} />`}
    ${told.map(
      (line) => html`<p class=${classes("notice", line.outcome === "refused" ? "warning" : "import-outcome")}>
        ${sentence(line)} ${line.code && html`<a class="button" href=${`/t/${line.code}`}>${t("logbook-open")}</a>`}
      </p>`,
    )}
    ${
      later > 0 &&
      html`<button class="primary" disabled=${busy} onClick=${onReplace}>
      ${t("logbook-replace", { count: later })}
    </button>`
    }
  </div>`;
}
