// Everyone in the logbook, and one player's page.
import { html, useState } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { figure, signed } from "../core/wording.js";
import { t } from "../core/words.js";
import { Marks } from "../table/marks.js";
import { Screen } from "../ui/frame.js";
import { Icon } from "../ui/icon.js";
import { Chart } from "./chart.js";
import { nameOf, useLook } from "./looks.js";
import { Spellings } from "./merge.js";
import { Loaded, query } from "./owner.js";
import { Blank, day, Emblem, Figures, Initial } from "./parts.js";

/** @param {{plays: number, wins: number}} player */
const record = ({ plays, wins }) => `${t("logbook-play-count", { count: plays })} · ${t("logbook-win-count", { count: wins })}`;

/** The Players tab. */
export const Players = () => html`<${Loaded} path="/players">
  ${({ players }) =>
    players.length
      ? html`<ul class="card lines roster">
          ${players.map(
            (player) => html`<li key=${player.name}>
              <a class="item" href=${`/logbook/player${query({ name: player.name })}`}>
                <${Initial} name=${player.name} />
                <span class="grow">${player.name} <small class="muted">${record(player)}</small></span>
                <${Icon} name="next" />
              </a>
            </li>`,
          )}
        </ul>`
      : html`<${Blank} title=${t("logbook-nobody")}>${t("logbook-nobody-note")}<//>`}
<//>`;

/** @param {{name: string}} props */
export const Player = ({ name }) => html`<${Screen} title=${t("logbook-title")} back="/logbook/players">
  <${Loaded} path=${`/statistics${query({ name })}`}>
    ${(player, reload) => html`<div class="heading portrait">
        <${Initial} name=${player.name} />
        <div class="grow"><h2>${player.name}</h2><small class="muted">${record(player)}</small></div>
        <a class="button" href=${`/logbook${query({ player: player.name })}`}>${t("logbook-games")}</a>
      </div>
      ${player.families.map((family) => html`<${Family} key=${family.game + family.family_id} ...${family} />`)}
      ${[...new Set(player.families.map(({ game }) => game))].map((game) => html`<${Progress} key=${game + player.plays} game=${game} name=${player.name} />`)}
      ${!player.plays && html`<${Blank} title=${t("logbook-no-score")}>${t("logbook-no-score-note")}<//>`}
      <${Spellings} player=${player} onChanged=${reload} />`}
  <//>
<//>`;

/** @param {{game: string, name: string}} props */
function Progress({ game, name }) {
  const { progress } = useLook(game);
  return progress && html`<${Lazy} from=${progress} name=${name} />`;
}

/** The games whose scores can be compared. @param {{game: string, family: string, plays: number, wins: number, best: ?number, mean: ?number, scores: object[]}} props */
function Family({ game, family, plays, wins, best, mean, scores }) {
  const [listing, setListing] = useState(false);
  const points = (value) => (value === null ? null : figure(value));
  // Nobody wins a rated game: there is no opponent with a score.
  const won = scores.some((score) => score.rating) ? [] : [[t("logbook-wins"), wins]];
  return html`<section class="card">
    <div class="heading"><${Emblem} game=${game} /><h3>${nameOf(game)} <small class="muted">${family}</small></h3></div>
    <${Figures} figures=${[[t("logbook-plays"), plays], ...won, [t("logbook-best"), points(best)], [t("logbook-mean"), points(mean)]]} />
    ${scores.length > 1 && html`<${Chart} scores=${scores} mean=${mean} />`}
    ${scores.length > 0 &&
    html`<details onToggle=${(event) => setListing(event.target.open)}>
      <summary>${t("logbook-latest")}</summary>
      <ul class="lines roster">
        ${listing &&
        [...scores].reverse().map(
          (score) => html`<li>
            <a class="item" href=${`/t/${score.code}`}>
              <span class="grow">${day(score)} <small class="muted">${score.rating ?? score.board}</small></span><${Marks} marks=${score.marks} />
              ${score.won && html`<span class="badge gold">${t("logbook-won")}</span>`} <span class="total">${signed(score.total)}</span>
            </a>
          </li>`,
        )}
      </ul>
    </details>`}
  </section>`;
}
