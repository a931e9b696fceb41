// What the table's frame needs of Trek 12.
import { html } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { Lobby as Gathering } from "../table/lobby.js";
import { AfterGame, Parts } from "../table/results.js";
import { Icon } from "../ui/icon.js";
import { ReviewOffer } from "./coach/offer.js";
import { Dice, EarlierRolls, FiveResults } from "./dice.js";
import { mountainName } from "./names.js";
import { Outcome } from "./outcome.js";
import { isScoring, PaperTotals, ScoreButton } from "./paper.js";
import { Places } from "./places.js";
import { notices, sheetOf } from "./play.js";
import { rivalBadge, rivalSoFar } from "./rival/lazily.js";
import { useSpokenRolls } from "./rolling.js";
import { dayResult, diceCode } from "./same-dice/lazily.js";
import { ExplainedSheet, scoreParts } from "./score.js";

loadWords("trek12/play");
loadWords("trek12/sheet");

export { Play } from "./play.js";

/** @typedef {import("../table/use-table.js").Table} Table */

const VERDICTS = ["unchecked", "accepted", "valid"];

/** @param {Table} table */
export const subtitle = ({ state }) => (state.expedition ? t("trek12-ascent-of", { mountain: state.sheet.name, ascent: state.expedition.ascent }) : mountainName(state.sheet));

/** A roll that anyone may make is nobody's turn. @param {{kind: string}} decision */
export const isTurn = (decision) => decision.kind !== "roll";

/** @param {Table} table */
export function seating({ view, state }) {
  const open = view.status !== "finished" && !state.practice && !(state.max && view.seats.length);
  return { open, paper: open && !state.max, watch: t("trek12-just-dice") };
}

/** @param {{table: Table, game: object}} props */
export const Lobby = (props) => html`<${Gathering} ...${props}>${rivalSoFar(props.table)}${diceCode(props.table)}<//>`;

/** Few games have any. @param {{marks?: string[]}} result */
export const marksOf = ({ marks }) => marks && html`<${Lazy} from="table/marks.js" part="Marks" marks=${marks} />`;

/** @param {{score: object}} props one climber's result on one ascent */
export const Badges = ({ score }) => html`${rivalBadge(score)}${score.summit && html`<span class="badge gold"><${Icon} name="flag" /> ${t("trek12-summit-badge")}</span>`}
  ${" "}${VERDICTS.includes(score.verdict) && html`<span class="badge">${t(`trek12-verdict-badge-${score.verdict}`)}</span>`}${marksOf(score)}`;

/** @param {{table: Table, score: object, name: string}} props */
export const Detail = ({ table, score, name }) =>
  score.drawing
    ? html`<${ExplainedSheet} sheet=${sheetOf(table, score.sheet)} drawing=${score.drawing} score=${score} label=${t("trek12-sheet-of", { name })} />
        ${score.total !== null && html`<${Lazy} from="trek12/picture.js" sheet=${sheetOf(table, score.sheet)} drawing=${score.drawing} score=${score} name=${name} game=${table.view} />`}`
    : score.lines ? html`<${Parts} parts=${scoreParts(score)} />`
    : html`<p class="muted">${score.total === null ? t("trek12-no-sheet") : t("trek12-added-on-paper")}</p>`;

/** Paper players may still be writing the last roll, so its dice stay in view. @param {{table: Table, large: boolean}} props */
function LastRoll({ table, large }) {
  const { rolls, operations, max } = table.state;
  if (!rolls.length || max) return null;
  if (large) return html`<${Lazy} from="trek12/on-paper.js" part="Stage" table=${table} />`;
  return html`<section class="card">
    <div class="strip"><${Dice} dice=${rolls.at(-1)} /><b>${t("trek12-the-last-roll")}</b></div>
    ${operations && html`<${FiveResults} operations=${operations} />`}
  </section>`;
}

/** @param {object} props as `AfterGame` gives them */
const NextMountain = (props) => html`<${Lazy} from="trek12/next-mountain.js" ...${props} />`;

/** @param {{table: Table}} props */
export function Results({ table }) {
  const { results } = table.view;
  useSpokenRolls(table);
  if (table.state.expedition) return html`${notices(table)}<${Lazy} from="trek12/expedition.js" part="Results" table=${table} />`;
  const [onPhone, ranked] = [Boolean(table.own?.sheet), results.some((result) => result.rank)];
  const heading = html`<h2 class="verdict"><${Outcome} results=${results} /></h2>`;
  const ranking = results.length > 0 && html`${!ranked && heading}
    <${Places} table=${table} results=${results} open=${onPhone ? [table.seat] : []} badges=${(result) => html`<${Badges} score=${result} />`}
      detail=${(result) => html`<${Detail} table=${table} score=${result} name=${result.name} />`} />`;
  const dice = html`<${LastRoll} table=${table} large=${!onPhone && !ranked} />`;
  const scoring = isScoring(table);
  const scored = table.you?.own.some((own) => own.sheet || own.totals[0]);
  return html`${ranked && heading}
    ${notices(table)}
    ${dayResult(table)}
    <${ReviewOffer} table=${table} />
    ${!scored && dice}
    ${ranking}
    <${PaperTotals} table=${table} docked=${scoring} />
    ${scored && dice}
    ${table.state.rolls.length > 1 && html`<details><summary>${t("trek12-all-rolls")}</summary><${EarlierRolls} rolls=${table.state.rolls} /></details>`}
    ${diceCode(table)}
    <${AfterGame} table=${table} Options=${NextMountain} main=${scoring && html`<${ScoreButton} table=${table} />`} />`;
}
