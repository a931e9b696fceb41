// The rival's sheet and score, as far as this phone may see them.
import { html } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { useUnchanged } from "../../core/unchanged.js";
import { signed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { sheetOf } from "../play.js";
import { Sheet } from "../sheet.js";
import { RivalBadge } from "./level.js";

loadStyle("trek12/rival/style.css");
loadWords("trek12/rival");

/** @import {Table} from "../../table/view.js" */
/** @typedef {{turns: {circle: number}[], drawing: object, score: {total: number}}} Rival */

/** @param {{table: Table, rival: Rival}} props */
export function RivalSheet({ table, rival: { turns, drawing, score } }) {
  const sheet = sheetOf(table);
  return useUnchanged(
    () => html`<section class="rival coach-rival">
      <p class="running">
        <b>${t("trek12-rival-name")}</b>
        <span class="total" aria-label=${t("trek12-rival-score")}>${signed(score.total)}</span>
        <${RivalBadge} level=${table.state.options.rival} />
      </p>
      <${Sheet} sheet=${sheet} drawing=${drawing} score=${score} tight label=${t("trek12-rival-sheet")}
        marked=${turns.slice(-1).map((turn) => turn.circle)} />
    </section>`,
    [sheet.id, turns],
  );
}

/** Paper and onlookers answer no roll here, so they wait for the end. @param {{table: Table}} props */
export default function RivalSoFar({ table }) {
  const rival = table.you?.rival;
  if (!rival || !table.own?.sheet || table.view.status === "lobby") {
    return html`<p class="muted centred">
      ${t("trek12-rival-climbs-too")} <${RivalBadge} level=${table.state.options.rival} />
    </p>`;
  }
  return html`<${RivalSheet} table=${table} rival=${rival} />
    ${!rival.turns.length && html`<small class="muted centred">${t("trek12-rival-shown-after")}</small>`}`;
}
