// Each mountain's record, and the ratings of solo PARKS.
import { classes, html } from "../core/html.js";
import { counted, signed } from "../core/wording.js";
import { Loaded } from "./owner.js";
import { day, Emblem, Figures } from "./parts.js";

/** @param {{game: string, name: string, record: ?object, best: ?object}} props */
const Mountain = ({ game, name, record, best }) => html`<li class="card">
  <div class="heading"><${Emblem} game=${game} /><h3>${name} ${!record && !best && html`<small class="muted">Not climbed yet</small>`}</h3></div>
  ${(record || best) &&
  html`<${Figures} figures=${[
    ["Expedition", record && signed(record.total), record ? (record.name ?? "Entered by a host") : "None yet"],
    ["Any mode", best && signed(best.total), best && html`<a href=${`/t/${best.code}`}><bdi>${best.name}</bdi><br />${day(best.created_at)}</a>`],
  ]} />`}
</li>`;

/** @param {{ratings: object[], best: object[]}} props */
function Ratings({ ratings, best }) {
  const most = Math.max(...ratings.map((each) => each.plays));
  return html`<div class="card">
      <div class="heading"><${Emblem} game="parks" /><h3>Ratings ${!best.length && html`<small class="muted">No solo hike is finished yet</small>`}</h3></div>
      ${ratings.map(
        ({ rating, band, plays }) => html`<p class="rating">
          <span><b>${rating}</b> <small class="muted">${band}</small></span> <small>${counted(plays, "hike")}</small>
          <span class="share" style=${{ width: `${(100 * plays) / most}%` }}></span>
        </p>`,
      )}
    </div>
    ${best.length > 0 &&
    html`<ol class="card lines roster" aria-label="Best solo scores">
      ${best.map((score) => {
        const place = 1 + best.filter((other) => other.total > score.total).length;
        return html`<li>
          <a class="item" href=${`/t/${score.code}`}>
            <span class=${classes("place", place === 1 && "first")}>${place}</span>
            <span class="grow">${score.name} <small class="muted">${score.rating} · ${day(score.created_at)}</small></span>
            <span class="total">${signed(score.total)}</span>
          </a>
        </li>`;
      })}
    </ol>`}`;
}

/** The Records tab. */
export const Records = () => html`<${Loaded} path="/records">
  ${({ boards, ratings, best_rated }) => html`<section class="evening">
      <h2>Mountain records</h2>
      <ul class="stack">${boards.map((board) => html`<${Mountain} key=${board.id} ...${board} />`)}</ul>
    </section>
    <section class="evening"><h2>Solo PARKS</h2><${Ratings} ratings=${ratings} best=${best_rated} /></section>`}
<//>`;
