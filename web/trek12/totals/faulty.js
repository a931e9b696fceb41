// Paper sheets that were handed in with a fault: their players can mend them, and the host can accept them.
import { html, useState } from "../../core/html.js";
import { Lazy } from "../../core/router.js";
import { signed } from "../../core/wording.js";
import { loadWords, rich, t } from "../../core/words.js";
import { Dock, Panel } from "../../ui/frame.js";
import { sheetOf } from "../play.js";
import { useOwn } from "../register.js";

loadWords("trek12/totals");
loadWords("trek12/sheet");

/** @import {Table} from "../../table/view.js" */
/** @import {Draft} from "../paper.js" */
/** @import {Register} from "../register.js" */

/** @param {{table: Table, seat: number, close: () => void, open: (draft: Draft) => void}} props */
function Review({ table, seat, close, open }) {
  const handedIn = useOwn(table, seat)?.handed_in;
  const accept = () => table.correct({ type: "accept_sheet", seat }).then((done) => done && close());
  const retype = () => {
    close();
    open({ seat });
  };
  return html`<${Panel} title=${t("trek12-sheet-of", { name: table.name(seat) })} onClose=${close}>
    ${
      handedIn &&
      html`<${Lazy} from="trek12/checking/faulty.js" sheet=${sheetOf(table)} numbers=${handedIn.numbers}
          links=${handedIn.links} faults=${handedIn.faults} />
        <${Dock}>
          <div class="row">
            <button onClick=${retype}>${t("trek12-another-total")}</button>
            <button class="primary" onClick=${accept}>
              ${t("trek12-accept-anyway", { total: signed(handedIn.score.total) })}
            </button>
          </div>
        <//>`
    }
  <//>`;
}

/** @param {{table: Table, sheets: Register["to_accept"], open: (draft: Draft) => void}} props */
export default function FaultySheets({ table, sheets, open }) {
  const [reviewed, review] = useState(/** @type {number | null} */ (null));
  const own = (table.you?.own ?? [])
    .filter(({ handed_in: paper }) => paper?.verdict === "faulty")
    .map(({ seat, handed_in: paper }) => ({ seat, total: paper.score.total, faults: paper.faults }));
  return (table.host ? sheets : own).map(({ seat, total, faults }) => {
    const name = table.name(seat);
    const sheet = html`<b>${t("trek12-sheet-of", { name })}</b>`;
    return html`<section class="notice warning stack" key=${seat}>
      <p>${rich("trek12-faulty-sheet", { sheet }, { total: signed(total) })} ${faults[0]?.detail}</p>
      ${
        table.host
          ? html`<button onClick=${() => review(seat)}>${t("trek12-look-at-sheet", { name })}</button>`
          : html`<div class="row">
              <small class="whole">${t("trek12-mend-or-ask")}</small>
              <button onClick=${() => open({ seat })}>${t("trek12-another-total")}</button>
            </div>`
      }
      ${reviewed === seat && html`<${Review} ...${{ table, seat, open }} close=${() => review(null)} />`}
    </section>`;
  });
}
