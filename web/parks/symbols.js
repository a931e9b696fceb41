// The five tokens, each its own shape.
import { html, range } from "../core/html.js";
import { loadStyle } from "../core/router.js";
import { listed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";

loadStyle("parks/symbols.css");
loadWords("parks/table");

// An outline, and a lighter detail on it.
const SHAPES = {
  forest: ["M12 1l6 8h-3l6 10h-7v4h-4v-4H3L9 9H6z", "M12 5v12H6.5l5-9H10z"],
  mountain: ["M1 21L10 3l5 9 2-3 6 12z", "M10 5l3.5 6.5-2-1L10 13l-1.5-2.5-2 1.5z"],
  sun: ["M12 1l2.7 4.5 5.1-1.3-1.3 5.1L23 12l-4.5 2.7 1.3 5.1-5.1-1.3L12 23l-2.7-4.5-5.1 1.3 1.3-5.1L1 12l4.5-2.7-1.3-5.1 5.1 1.3z", "M12 8a4 4 0 100 8 4 4 0 000-8"],
  water: ["M12 1c3 5 8 9 8 14a8 8 0 01-16 0c0-5 5-9 8-14z", "M7 14q0 6 6 6-4-2-4-7z"],
  wildlife: ["M12 11c4 0 4 4 7 6s-1 7-7 4c-6 3-10-2-7-4s3-6 7-6zM8.5 2a2.6 3.6 0 10.1 0zM15.5 2a2.6 3.6 0 10.1 0zM3 8a2.2 3 0 10.1 0zM21 8a2.2 3 0 10.1 0z"],
};

export const KINDS = Object.keys(SHAPES);

/** "2 forest, 1 sun". @param {Record<string, number>} tokens */
export const inWords = (tokens) =>
  listed(KINDS.filter((kind) => tokens[kind]).map((kind) => t(`parks-token-count-${kind}`, { count: tokens[kind] })), Infinity, { type: "unit" }) || t("parks-no-tokens");

/** @param {string} kind */
export const tokenName = (kind) => t(`parks-token-name-${kind}`);

/** @param {{kind: string}} props */
export const Token = ({ kind }) =>
  html`<svg class=${`token ${kind}`} viewBox="0 0 24 24" role="img" aria-label=${tokenName(kind)}>${SHAPES[kind].map((path) => html`<path d=${path} />`)}</svg>`;

/** One symbol a token, as on the cards. @param {{tokens: Record<string, number>}} props */
export const Tokens = ({ tokens }) => html`<span class="tokens" role="img" aria-label=${inWords(tokens)}>
  ${KINDS.map((kind) => range(1, tokens[kind] ?? 0).map(() => html`<${Token} kind=${kind} />`))}
</span>`;
