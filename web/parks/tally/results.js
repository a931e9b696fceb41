// The revealed pad: who won, and why each score is what it is.
import { html } from "../../core/html.js";
import { Lazy } from "../../core/router.js";
import { t } from "../../core/words.js";
import { AfterGame, verdict } from "../../table/results.js";
import { markerAwaited, undecided } from "./outcome.js";
import { ScorePad } from "./score-pad.js";

/** @import {Table} from "../../table/view.js" */
/** @import {Pad} from "./pad.js" */

/** Each player of a tie or a clash has a sentence, and the best placed one's is enough. @param {any[]} results @param {string} field @param {string} shared */
const firstOfEach = (results, field, shared) =>
  results.filter((result) => result === results.find((it) => it[field] && it[shared] === result[shared]));

/** @param {{table: Table, pad: Pad}} props */
function Notes({ table, pad }) {
  const results = table.view.results ?? [];
  const said = (/** @type {any} */ result, /** @type {string} */ field, kind = "notice") =>
    html`<p class=${kind}><b>${t("parks-tie-of", { name: result.name })}</b> ${result[field]}</p>`;
  const uncounted = pad.columns.filter(({ editable, result }) => editable && result.needs_park_count);
  const clashing = pad.columns.find(({ mine, result }) => mine && result.year_clash);
  return html`${table.state.solo && html`<${Lazy} from="history/compared.js" table=${table} />`}
    ${firstOfEach(results, "tie_break", "total").map((result) => said(result, "tie_break"))}
    ${
      pad.cell?.row !== "tie" &&
      uncounted.map(
        ({ seat, name }) =>
          html`<button onClick=${() => pad.open({ seat, row: "tie" })}>${t("parks-count-parks-of", { name })}</button>`,
      )
    }
    ${firstOfEach(results, "year_clash", "year_card").map((result) => html`<p class="notice">${result.year_clash}</p>`)}
    ${
      clashing?.editable &&
      html`<button onClick=${() => pad.open({ seat: clashing.seat, row: "year" })}>${t("parks-change-year")}</button>`
    }
    ${results.filter((result) => result.year_reason).map((result) => said(result, "year_reason", "muted"))}`;
}

/** @param {{table: Table, open: (panel: string) => void}} props */
export function Results({ table, open }) {
  const results = table.view.results ?? [];
  const awaited = markerAwaited(table);
  const rating = !awaited && results[0]?.rating;
  // A phone that is asked for the marker has the question in its dock.
  const title = awaited && table.you ? t("parks-one-question") : undecided(table);
  const heading = html`<h2 class="verdict">${title || verdict(results) || t("parks-no-results")}</h2>
    ${
      rating &&
      html`<p class="notice centred">
        <b class="prompt">${rating.name}</b><br />${t("parks-rating-band", { band: rating.band })}
      </p>`
    }`;
  const notes = (/** @type {Pad} */ pad) => !awaited && html`<${Notes} table=${table} pad=${pad} />`;
  return html`<${ScorePad} table=${table} open=${open} heading=${heading} notes=${notes}>
    <${AfterGame} table=${table} />
  <//>`;
}
