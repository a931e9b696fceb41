// What an Expedition adds: stars, records, Assist cards, and the standings between ascents.
import { html, useState } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Term } from "../rules/term.js";
import { useRested } from "../table/after-game.js";
import { AfterGame } from "../table/results.js";
import { Dock } from "../ui/frame.js";
import { Icon } from "../ui/icon.js";
import { CardsEarned } from "./cards-earned.js";
import { ReviewOffer } from "./coach/offer.js";
import { Outcome } from "./outcome.js";
import { PaperTotals } from "./paper.js";
import { Places } from "./places.js";
import { sheetOf } from "./play.js";
import { useRecords } from "./records.js";
import { rivalBadge } from "./rival/lazily.js";
import { diceCode } from "./same-dice/lazily.js";
import { Badges, Detail, marksOf } from "./table.js";

loadWords("trek12/expedition");
loadWords("trek12/play");

/** @typedef {import("../table/use-table.js").Table} Table */

const AWARDS = ["best", "record"];
const FEW = 6;

/** @param {{count: number}} props */
export const Stars = ({ count }) => html`<span class="stars" role="img" aria-label=${t("trek12-star-count", { count })}>${count}<${Icon} name="star" /></span>`;

/** @param {{table: Table}} props */
export function CardCount({ table }) {
  const { decision } = table;
  const [all, setAll] = useState(false);
  if (!decision) return null;
  const [counted] = decision.choices;
  const choices = decision.choices.filter((choice) => all || choice === counted || choice.move.count < FEW - 1);
  return html`<div class="pick numbers" role="group" aria-label=${t("trek12-assist-cards")}>
    ${choices.sort((one, other) => one.move.count - other.move.count).map(
      (choice) => html`<button class=${choice === counted ? "primary" : null} onClick=${() => table.move(decision, choice.move)}>${choice.label}</button>`,
    )}
    ${!all && html`<button aria-label=${t("trek12-more-cards")} onClick=${() => setAll(true)}><${Icon} name="plus" /></button>`}
  </div>
  <small class="muted centred">${t("trek12-cards-counted", { count: counted.move.count })}</small>`;
}

/** @param {{mountain: object}} props */
const AtStake = ({ mountain: { summit, stars, record, record_holder: holder } }) => html`<dl class="parts">
  <dt>${t("trek12-stake-summit", { summit })}</dt><dd><${Stars} count=${stars.summit} /></dd>
  <dt>${t("trek12-stake-best")}</dt><dd><${Stars} count=${stars.best} /></dd>
  <dt>${record === null ? t("trek12-stake-first-record") : holder ? t("trek12-stake-record-held", { record, holder }) : t("trek12-stake-record", { record })}</dt><dd><${Stars} count=${stars.record} /></dd>
</dl>`;

/** During an ascent. @param {{table: Table}} props */
export function Progress({ table }) {
  const { mountains, ascent, assist_cards_face_up: faceUp } = table.state.expedition;
  const [assisting, setAssisting] = useState(null);
  const [own, { decision }] = [table.own?.sheet, table];
  return html`<${CardsEarned} table=${table} />
    ${own &&
    html`<div class="row">
      <${Term} game="trek12" rule="assist">${t("trek12-card-count", { count: own.assist_cards })}<//>
      <button class=${own.assist_cards ? null : "plain muted"} disabled=${decision?.kind !== "write"} onClick=${() => setAssisting(decision.id)}>${t("trek12-play-card")}</button>
    </div>`}
    <section class="card">
      <h2 class="label">${t("trek12-stars-on", { mountain: mountains[ascent - 1].name })}</h2>
      <${AtStake} mountain=${mountains[ascent - 1]} />
      <small class="muted">${t("trek12-cards-face-up", { count: faceUp })}</small>
    </section>
    ${assisting && assisting === decision?.id && html`<${Lazy} from="trek12/assisted-move.js" table=${table} close=${() => setAssisting(null)} />`}`;
}

/** @param {{table: Table, standings: object[]}} props */
function Standings({ table, standings }) {
  const ascents = (row) =>
    row.ascents.map(
      (score) => html`<details>
        <summary>
          <span class="grow">${sheetOf(table, score.sheet).name} <${Badges} score=${score} />
            ${score.awards.filter((award) => AWARDS.includes(award)).map((award) => html`${" "}<span class="badge">${t(`trek12-award-badge-${award}`)}</span>`)}
          </span>
          <span class="points muted">${score.total === null ? t("trek12-ascent-missed") : signed(score.total)}</span><${Stars} count=${score.stars} />
        </summary>
        <div class="stack"><${Detail} table=${table} score=${score} name=${row.name} /></div>
      </details>`,
    );
  return html`<${Places} table=${table} results=${standings} open=${standings.length < 5 ? standings.map((row) => row.seat) : [table.seat]} detail=${ascents}
    total=${(row) => html`<${Stars} count=${row.stars} />`} badges=${(row) => row.total !== null && html`${rivalBadge(row)}<span class="badge">${t("trek12-point-count", { count: Math.abs(row.total), points: signed(row.total) })}</span>${marksOf(row)}`} />`;
}

/** @param {{table: Table}} props */
export function BetweenAscents({ table }) {
  const { standings, mountains, ascent } = table.state.expedition;
  const next = table.hostDecision;
  const [standing, rested] = [useRecords(table), useRested()];
  if (!standings) return null;
  return html`<h2 class="verdict">${t("trek12-after-mountain", { mountain: mountains[ascent - 1].name })}</h2>
    <${Standings} table=${table} standings=${standings} />
    <${ReviewOffer} table=${table} />
    <${PaperTotals} table=${table} />
    <section class="card">
      <h2 class="label">${t("trek12-next-mountain", { mountain: mountains[ascent].name })}</h2>
      <${AtStake} mountain=${standing[ascent]} />
      <small class="muted">${t("trek12-no-hurry")}</small>
    </section>
    <${Dock} prompt=${!next && t("trek12-host-begins")}>
      ${next && html`<button class="primary again" disabled=${!rested} onClick=${() => table.move(next, next.choices[0].move)}>${next.prompt}</button>`}
    <//>`;
}

/** @param {{table: Table}} props */
export function Results({ table }) {
  return html`<h2 class="verdict"><${Outcome} results=${table.view.results} /></h2>
    <${Standings} table=${table} standings=${table.view.results} />
    <${ReviewOffer} table=${table} />
    ${diceCode(table)}
    <${AfterGame} table=${table} />`;
}
