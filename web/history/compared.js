// For a results screen: how a solo game compares with the same player's others on this phone.
import { html } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { Figures } from "./figures.js";
import { playerOf, summary, useOwnGames } from "./games.js";
import { ownGame } from "./kept.js";

loadWords("history/history");

/** @import {OwnGame, View} from "./kept.js" */

/** @param {number} total @param {OwnGame[]} others */
function standing(total, others) {
  if (!others.length) return t("history-first");
  const { best } = summary(others);
  if (total > best) return t("history-new-best", { count: total - best });
  if (total === best) return t("history-equals-best");
  const rank = 1 + others.filter((other) => other.total > total).length;
  return t("history-below-best", { count: best - total, rank, games: others.length + 1 });
}

/** Links to the game's own `screens/games.js`. @param {{table: {view: View}}} props */
export default function Compared({ table: { view } }) {
  const { games, complete } = useOwnGames(view.game);
  const played = ownGame(view);
  if (!played || !complete) return null;
  const others = games.filter((game) => game.code !== played.code && playerOf(game) === playerOf(played));
  const all = [played, ...others].sort((one, other) => Date.parse(other.at) - Date.parse(one.at));
  return html`<section class="card compared" aria-label=${t("history-title")}>
    <p class="prompt">${standing(played.total, others)}</p>
    ${others.length > 0 && html`<${Figures} games=${all} marked=${played.code} />`}
    <a class="button" href=${`/${view.game}/games`}>${t("history-title")}</a>
  </section>`;
}
