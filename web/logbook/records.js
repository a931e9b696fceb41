// Each board's record, and the ratings earned in solo play.
import { contents } from "../core/contents.js";
import { classes, html } from "../core/html.js";
import { signed } from "../core/wording.js";
import { t } from "../core/words.js";
import { useLook } from "./looks.js";
import { Loaded } from "./owner.js";
import { day, Emblem, Figures } from "./parts.js";

/** @param {{game: string, name: string, record: ?object, best: ?object, words: object}} props */
const Board = ({ game, name, record, best, words }) => html`<li class="card">
  <div class="heading"><${Emblem} game=${game} /><h3>${name} ${!record && !best && html`<small class="muted">${words.unplayed}</small>`}</h3></div>
  ${(record || best) &&
  html`<${Figures} figures=${[
    [words.record, record && signed(record.total), record ? (record.name ?? t("logbook-entered")) : t("logbook-no-record")],
    [t("logbook-any-mode"), best && signed(best.total), best && html`<a href=${`/t/${best.code}`}><bdi>${best.name}</bdi><br />${day(best)}</a>`],
  ]} />`}
</li>`;

/** @param {{game: string, ratings: object[], best: object[], words: object}} props */
function Ratings({ game, ratings, best, words }) {
  const most = Math.max(...ratings.map((each) => each.plays));
  return html`<div class="card">
      <div class="heading"><${Emblem} game=${game} /><h3>${t("logbook-ratings")} ${!best.length && html`<small class="muted">${words.none}</small>`}</h3></div>
      ${ratings.map(
        ({ rating, band, plays }) => html`<p class="rating">
          <span><b>${rating}</b> <small class="muted">${band}</small></span> <small>${words.plays(plays)}</small>
          <span class="share" style=${{ width: `${(100 * plays) / most}%` }}></span>
        </p>`,
      )}
    </div>
    ${best.length > 0 &&
    html`<ol class="card lines roster" aria-label=${t("logbook-best-rated")}>
      ${best.map((score) => {
        const place = 1 + best.filter((other) => other.total > score.total).length;
        return html`<li>
          <a class="item" href=${`/t/${score.code}`}>
            <span class=${classes("place", place === 1 && "first")}>${place}</span>
            <span class="grow">${score.name} <small class="muted">${score.rating} · ${day(score)}</small></span>
            <span class="total">${signed(score.total)}</span>
          </a>
        </li>`;
      })}
    </ol>`}`;
}

/** @param {{game: string, boards: object[]}} props */
function BoardsOf({ game, boards }) {
  const words = useLook(game).boards;
  return words && html`<section class="evening">
    <h2>${words.title}</h2>
    <ul class="stack">${boards.filter((board) => board.game === game).map((board) => html`<${Board} key=${board.id} words=${words} ...${board} />`)}</ul>
  </section>`;
}

/** @param {{game: string, ratings: object[], best_rated: object[]}} props */
function RatingsOf({ game, ratings, best_rated }) {
  const words = useLook(game).ratings;
  const own = (rows) => rows.filter((row) => row.game === game);
  return words && html`<section class="evening"><h2>${words.title}</h2><${Ratings} game=${game} words=${words} ratings=${own(ratings)} best=${own(best_rated)} /></section>`;
}

/** The Records tab. */
export const Records = () => html`<${Loaded} path="/records">
  ${(honours) => [BoardsOf, RatingsOf].map((Section) => contents.games.map(({ id }) => html`<${Section} key=${id} game=${id} ...${honours} />`))}
<//>`;
