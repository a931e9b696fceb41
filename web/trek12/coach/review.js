// An ascent's review: what the dice did, what the choices cost, and the turns that cost most.
import { call } from "../../core/api.js";
import { html } from "../../core/html.js";
import { rememberTable } from "../../core/memory.js";
import { signed } from "../../core/wording.js";
import { t } from "../../core/words.js";
import { openTable } from "../../table/create.js";
import { Panel } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { useWork } from "../../ui/toast.js";
import { Dice } from "../dice.js";
import { Sheet } from "../sheet.js";
import { useAwaited } from "../waiting.js";
import { TurnsChart } from "./charts.js";
import { Awaiting, moveName, seatPath, tenths } from "./parts.js";

/** @import {Table} from "../../table/view.js" */
/** @import {Drawing, Groups, Mountain} from "../sheet.js" */

/**
 * @typedef {import("./parts.js").Shown & {drawing: Drawing, score: Groups}} Drawn
 * @typedef {{turn: number, roll: number[], loss: number, made: Drawn, best: Drawn, reasons: string[]}} Costly
 *
 * @typedef {object} Answer the API's
 * @property {number} total
 * @property {{par: number, luck: number, loss: number}} rounded
 * @property {{luck: number, loss: number}[]} turns
 * @property {Costly[]} costliest
 */

/** @param {Answer["rounded"]} rounded */
function account({ luck, loss }) {
  const dice = ["cost", "even", "gave"][Math.sign(luck) + 1];
  return t(`trek12-coach-dice-${dice}`, { luck: Math.abs(luck), loss });
}

/** @param {{sheet: Mountain, drawn: Drawn, label: string, better?: boolean}} props */
function Move({ sheet, drawn, label, better }) {
  const { circle, links } = drawn.move;
  const [name, { drawing, score }] = [moveName(drawn), drawn];
  return html`<figure class=${better ? "better" : "made"}>
    <figcaption><span class="label">${label}</span> <b>${name}</b></figcaption>
    <${Sheet} sheet=${sheet} drawing=${drawing} score=${{ ...score, total: undefined }} small marked=${better ? [] : [circle]}
      hints=${better ? [{ circle, links, value: drawn.written }] : []} label=${t("trek12-coach-in-circle", { circle })} />
  </figure>`;
}

/** @param {{sheet: Mountain, costly: Costly, busy: boolean, onRetry: () => void}} props */
const CostlyTurn = ({ sheet, costly, busy, onRetry }) => html`<section class="card costly">
  <div class="strip">
    <${Dice} dice=${costly.roll} size="small" />
    <h3 class="grow">${t("trek12-coach-roll", { turn: costly.turn })}</h3>
    <b class="total">${tenths(-costly.loss)}</b>
  </div>
  <div class="both-moves">
    <${Move} sheet=${sheet} drawn=${costly.made} label=${t("trek12-coach-your-move")} />
    <${Move} sheet=${sheet} drawn=${costly.best} label=${t("trek12-coach-better-move")} better />
  </div>
  ${costly.reasons.map((reason) => html`<p>${reason}</p>`)}
  <button aria-busy=${busy} onClick=${onRetry}><${Icon} name="again" /> ${t("trek12-coach-try-again")}</button>
</section>`;

/** @param {{table: Table, ascent: number, review: Answer}} props */
function Findings({ table, ascent, review: { total, rounded, turns, costliest } }) {
  const [busy, run] = useWork();
  /** @param {number} turn */
  const practise = async (turn) => {
    const sent = { token: table.token, body: { ascent, turn } };
    const { code, token, game } = await call("POST", `${seatPath(table)}/practice`, sent);
    rememberTable(code, { token, game, at: Date.now() });
    openTable(code);
  };
  return html`<section class="card account">
      <p class="verdict">
        <span>${t("trek12-coach-scored", { total: signed(total) })}</span>
        ${" "}<span>${t("trek12-coach-against-par", { par: signed(rounded.par) })}</span>
      </p>
      <p class="centred">${account(rounded)}</p>
      <${TurnsChart} turns=${turns} costliest=${costliest.map(({ turn }) => turn)} />
    </section>
    ${!costliest.length && html`<p class="notice centred">${t("trek12-coach-faultless")}</p>`}
    ${costliest.map(
      (
        costly,
      ) => html`<${CostlyTurn} key=${costly.turn} sheet=${table.materials.sheets[ascent - 1]} costly=${costly}
        busy=${busy} onRetry=${() => run(() => practise(costly.turn))} />`,
    )}
    <small class="muted">${t("trek12-coach-par-is")}</small>
    <small class="muted">${t("trek12-coach-no-cards")}</small>
    ${table.view.seats.length === 1 && html`<a class="button" href="/trek12/games">${t("trek12-coach-my-progress")}</a>`}`;
}

/** @param {{table: Table, ascent: number, title: string, close: () => void}} props */
export default function Review({ table, ascent, title, close }) {
  const path = `${seatPath(table)}/review?ascent=${ascent}`;
  const asked = useAwaited("GET", path, { token: table.token }, table.own.sheet?.turns);
  const review = asked.answer ?? asked.earlier;
  return html`<${Panel} title=${title} onClose=${close}>
    ${review ? html`<${Findings} table=${table} ascent=${ascent} review=${review} />` : html`<${Awaiting} ...${asked} />`}
  <//>`;
}
