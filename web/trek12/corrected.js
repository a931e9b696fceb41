// Tells each player what a corrected roll has changed, and lets them answer it again.
import { html, useState } from "../core/html.js";
import { useRemembered } from "../core/memory.js";
import { Lazy } from "../core/router.js";
import { listed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";

loadWords("trek12/corrections");

/** @import {Table} from "../table/view.js" */

/**
 * @typedef {object} Change what it did to a seat's sheet; a sheet on paper has only `entry` and `roll`
 * @property {number} entry
 * @property {number} roll
 * @property {number} [seat]
 * @property {number | "frown"} [was]
 * @property {number | "frown"} [written]
 * @property {number[]} [relinked]
 */

/** @param {Table} table @param {Change} change */
function sentences(table, { roll, seat, was = 0, written = 0, relinked = [] }) {
  const [yellow, red] = table.state.rolls[roll - 1];
  const corrected = t("trek12-roll-corrected", { roll, yellow, red });
  if (!seat) return [corrected, t("trek12-corrected-on-paper")];
  const name = table.name(seat);
  const rolls = { count: relinked.length, rolls: listed(relinked.map(String), Infinity) };
  return [
    corrected,
    was === written
      ? t("trek12-corrected-none", { name, was })
      : t("trek12-corrected-number", { name, was, written }),
    ...(relinked.length ? [t("trek12-corrected-links", rolls)] : []),
  ];
}

/** @param {{table: Table}} props */
export default function Corrected({ table }) {
  const [read, setRead] = useRemembered(`draft:${table.code}:corrected`, /** @type {string[]} */ ([]));
  const [answering, answer] = useState(/** @type {Change | null} */ (null));
  const own = table.you?.own ?? [];
  // A host with no seat has no sheet to look at, and has just typed the correction.
  const onPaper = own.length ? own.some(({ sheet }) => !sheet) : !table.host;
  /** @type {Change[]} */
  const changes = [
    ...own.flatMap(
      ({ seat, sheet }) => sheet?.changes.map((/** @type {Change} */ it) => ({ ...it, seat })) ?? [],
    ),
    ...(onPaper ? table.state.corrected : []),
  ];
  /** @param {Change} change */
  const key = ({ entry, seat }) => `${entry}.${seat ?? 0}`;
  /** @param {Change} change */
  const notice = (change) => html`<section class="notice row" role="alert" key=${key(change)}>
    <p class="whole">${sentences(table, change).map((sentence) => html`<span>${sentence}</span> `)}</p>
    <button onClick=${() => setRead([...read, key(change)])}>
      ${change.seat ? t("trek12-corrected-keep") : t("trek12-corrected-seen")}
    </button>
    ${change.seat && html`<button onClick=${() => answer(change)}>${t("trek12-corrected-again")}</button>`}
  </section>`;
  return html`${changes.filter((change) => !read.includes(key(change))).map(notice)}
    ${
      answering &&
      html`<${Lazy} from="trek12/corrections.js" part="Turn" table=${table} seat=${answering.seat}
        first=${answering.roll} close=${() => answer(null)} />`
    }`;
}
