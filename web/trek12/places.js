// The ranking as this phone may see it: everyone, or the podium and its own seats.
import { html } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { Ranking } from "../table/results.js";
import { useRegister } from "./register.js";

loadWords("trek12/play");

/** @import {Table} from "../table/view.js" */

/** @param {{table: Table, results: any[]}} props and the rest of `Ranking`'s */
export function Places({ table, results, ...drawn }) {
  const { ranking } = useRegister(table);
  const mine = table.you?.seats;
  if (table.state.options.ranking !== "podium" || table.view.imported) {
    return results.length > 0 && html`<${Ranking} results=${results} mine=${mine} ...${drawn} />`;
  }
  const own = (table.you?.own ?? [])
    .map((each) => each.result)
    .filter((row) => row?.rank && !results.some(({ seat }) => seat === row.seat))
    .sort((one, other) => one.rank - other.rank);
  return html`${results.length > 0 && html`<${Ranking} results=${results} ...${drawn} />`}
    ${
      own.length > 0 &&
      html`<section class="field own-places">
        <h2 class="label">${t("trek12-own-places")}</h2><${Ranking} results=${own} ...${drawn} />
      </section>`
    }
    <p class="muted centred">${t("trek12-podium-only")}</p>
    ${
      ranking &&
      ranking.length > results.length &&
      html`<details>
        <summary>${t("trek12-all-places")}</summary><${Ranking} results=${ranking} ...${drawn} />
      </details>`
    }`;
}
