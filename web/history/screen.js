// This phone's own solo games of one title, with the bests and the ratings earned.
import { contents } from "../core/contents.js";
import { classes, html, useState } from "../core/html.js";
import { recallTable, useRemembered } from "../core/memory.js";
import { dated, signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Marks } from "../table/marks.js";
import { Form, NameField, Pick } from "../ui/controls.js";
import { Confirm, Dock, IconButton, Screen } from "../ui/frame.js";
import { Icon } from "../ui/icon.js";
import { Figures } from "./figures.js";
import { playerOf, summary, useOwnGames } from "./games.js";

loadWords("history/history");

/** @import {OwnGame} from "./kept.js" */
/** @typedef {{name: string, band: string, least: number | null}} Rating */

/** @param {Rating[]} ratings the best first @param {OwnGame} game */
const ratingOf = (ratings, { total }) => ratings.find(({ least }) => least === null || total >= least);

/** @param {{ratings: Rating[], games: OwnGame[]}} props */
function Ladder({ ratings, games }) {
  const rungs = ratings.map((rating) => {
    const count = games.filter((game) => ratingOf(ratings, game) === rating).length;
    return html`<li class=${count ? null : "muted"}>
      <span class="grow"><b>${rating.name}</b> <small>${rating.band}</small></span>
      <span class=${classes("badge", count && "gold")}>${t("history-game-count", { count })}</span>
    </li>`;
  });
  return html`<section class="card"><h2>${t("history-ratings")}</h2><ul class="lines ladder">${rungs}</ul></section>`;
}

/** @param {{game: OwnGame, best: boolean, rating?: Rating, onRemove: () => void}} props */
function Line({ game: { code, total, date, at, marks }, best, rating, onRemove }) {
  const day = dated(date ?? at, { dateStyle: "medium", timeZone: date ? "UTC" : undefined });
  const face = html`<b class="total">${signed(total)}</b>
    <span class="grow">${rating?.name}<small class="muted">${day}</small></span><${Marks} marks=${marks} />
    ${best && html`<span role="img" aria-label=${t("history-best")}><${Icon} name="star" /></span>`}`;
  return html`<li>
    ${recallTable(code).token ? html`<a class="item" href=${`/t/${code}`}>${face}</a>` : html`<div class="item">${face}</div>`}
    <${IconButton} icon="close" label=${t("history-remove-game", { total, day })} onClick=${onRemove} />
  </li>`;
}

/** @param {{onName: (name: string) => void}} props */
function Naming({ onName }) {
  const [typed, setTyped] = useState("");
  return html`<${Form} class="card" onSubmit=${() => onName(typed.trim())}>
    <${NameField} label=${t("history-your-name")} value=${typed} onInput=${setTyped} />
    <button disabled=${!typed.trim()}>${t("history-keep-name")}</button>
  <//>`;
}

/**
 * `kindOf` names the games whose scores can be compared. `More` is given the `games` that are shown.
 * @param {{game: string, ratings?: Rating[], kindOf?: (game: OwnGame) => string, More?: Function}} props
 */
export function OwnGames({ game, ratings = [], kindOf = () => "", More }) {
  const { games: everyone, complete, remove } = useOwnGames(game);
  const [name, setName] = useRemembered("name", "");
  const [picked, pick] = useState(/** @type {string | null} */ (null));
  const [pickedKind, pickKind] = useState("");
  const [leaving, setLeaving] = useState(/** @type {OwnGame | null} */ (null));
  // A phone may be shared, and each name has its own bests.
  const players = [...new Set(everyone.map(playerOf))];
  const player = [picked, name.trim(), players[0]].find((each) => each !== null && players.includes(each));
  const theirs = everyone.filter((each) => playerOf(each) === player);
  const kinds = [...new Set(theirs.map(kindOf))];
  const kind = kinds.includes(pickedKind) ? pickedKind : kinds[0];
  const games = theirs.filter((each) => kindOf(each) === kind);
  const best = games.length > 0 && summary(games).best;
  const lines = games.map(
    (each) => html`<${Line} key=${each.code} game=${each} best=${each.total === best && !each.marks}
      rating=${ratingOf(ratings, each)} onRemove=${() => setLeaving(each)} />`,
  );
  const names = players.map((each) => [each, each || t("player-number", { number: 1 })]);
  return html`<${Screen} title=${contents.games.find(({ id }) => id === game)?.name} subtitle=${t("history-title")}>
    ${players.length > 1 && html`<${Pick} label=${t("history-whose")} options=${names} value=${player} onChange=${pick} />`}
    ${kinds.length > 1 && html`<${Pick} label=${t("history-kind")} options=${kinds} value=${kind} onChange=${pickKind} />`}
    ${complete && !games.length && html`<p class="notice centred">${t("history-none")}</p>`}
    ${
      games.length > 0 &&
      html`<section class="card">${player && html`<h2 class="centred">${player}</h2>`}<${Figures} games=${games} /></section>`
    }
    ${More && html`<${More} games=${games} />`}
    ${!name.trim() && html`<${Naming} onName=${setName} />`}
    ${ratings.length > 0 && html`<${Ladder} ratings=${ratings} games=${games} />`}
    ${games.length > 0 && html`<section class="card"><h2>${t("history-games")}</h2><ul class="lines own-games">${lines}</ul></section>`}
    <small class="muted centred">${t("history-kept-here")}</small>
    <${Dock}><a class="button primary" href=${`/${game}/solo`}>${t("history-play")}</a><//>
    ${
      leaving &&
      html`<${Confirm} title=${t("history-remove-question")} action=${t("history-remove")}
        onConfirm=${() => remove(leaving)} onClose=${() => setLeaving(null)}>${t("history-remove-note")}<//>`
    }
  <//>`;
}
