// The list of games, newest first.
import { contents } from "../core/contents.js";
import { classes, html, useEffect, useState } from "../core/html.js";
import { currentQuery, go } from "../core/router.js";
import { signed } from "../core/wording.js";
import { t } from "../core/words.js";
import { Marks } from "../table/marks.js";
import { Icon } from "../ui/icon.js";
import { toast, useWork } from "../ui/toast.js";
import { GamePanel, Subtitle } from "./game.js";
import { nameOf } from "./looks.js";
import { ask, Loaded, query } from "./owner.js";
import { Blank, day, Emblem } from "./parts.js";

const SHOWN_PLAYERS = 5;
const newestFirst = (games) => games.sort((one, other) => Date.parse(other.played_at) - Date.parse(one.played_at));

/** @param {{label: string, options: [string, string][], value: string, onChange: (value: string) => void}} props */
const Filter = ({ label, options, value, onChange }) => html`<select aria-label=${label} onChange=${(event) => onChange(event.target.value)}>
  ${options.map(([each, text]) => html`<option value=${each} selected=${each === value}>${text}</option>`)}
</select>`;

/** The Games tab, with its filters. */
export function Games() {
  // Kept in the address, so that coming back from a game finds the same list.
  const { game = "", player = "" } = Object.fromEntries(currentQuery());
  const filter = (change) => go(`/logbook${query({ game, player, ...change })}`, { replace: true });
  return html`<${Loaded} path="/players">
    ${({ players }) => {
      const names = [...new Set([...players.map((each) => each.name), player])].filter(Boolean).sort((one, other) => one.localeCompare(other));
      return html`<div class="filters">
          <${Filter} label=${t("logbook-game")} value=${game} onChange=${(game) => filter({ game })} options=${[["", t("logbook-all-games")], ...contents.games.map(({ id, name }) => [id, name])]} />
          <${Filter} label=${t("logbook-player")} value=${player} onChange=${(player) => filter({ player })} options=${[["", t("logbook-everyone")], ...names.map((name) => [name, name])]} />
        </div>
        <${Loaded} path=${`/games${query({ game, player })}`}>${(first) => html`<${Pages} first=${first} filters=${{ game, player }} />`}<//>`;
    }}
  <//>`;
}

/** @param {{first: {games: object[], next: string | null}, filters: {game: string, player: string}}} props */
function Pages({ first, filters }) {
  const [{ games, next }, setList] = useState(first);
  const [openCode, open] = useState(null);
  const opened = games.find(({ code }) => code === openCode);
  const [busy, run] = useWork();
  const older = async () => {
    const page = await ask("GET", `/games${query({ ...filters, cursor: next })}`);
    setList((list) => ({ games: newestFirst([...list.games.filter(({ code }) => !page.games.some((it) => it.code === code)), ...page.games]), next: page.next }));
  };
  // The first page comes again in a new language, and the older ones that were shown must follow it.
  useEffect(() => {
    let wanted = true;
    const refetch = async (list) => {
      if (!list.next || list.games.length >= games.length) return wanted && setList(list);
      const page = await ask("GET", `/games${query({ ...filters, cursor: list.next })}`);
      return refetch({ games: [...list.games, ...page.games], next: page.next });
    };
    refetch(first).catch((error) => toast(error.message));
    return () => (wanted = false);
  }, [first]);
  const redate = ({ date, played_at }) => {
    setList((list) => ({ ...list, games: newestFirst(list.games.map((each) => (each.code === opened.code ? { ...each, date, played_at } : each))) }));
  };
  const drop = (code) => setList((list) => ({ ...list, games: list.games.filter((each) => each.code !== code) }));
  if (!games.length && !next) {
    return filters.game || filters.player
      ? html`<${Blank} title=${t("logbook-no-match")}>${t("logbook-no-match-note")}<//>`
      : html`<${Blank} title=${t("logbook-blank")}>${t("logbook-blank-note")}<//>`;
  }
  const days = new Map();
  for (const game of games) {
    const date = day(game, { dateStyle: "full" });
    days.set(date, [...(days.get(date) ?? []), game]);
  }
  return html`${[...days].map(
      ([date, played]) => html`<section class="evening" key=${date}>
        <h2>${date}</h2>
        <ul class="stack">${played.map((game) => html`<li key=${game.code}><${Entry} game=${game} onClick=${() => open(game.code)} /></li>`)}</ul>
      </section>`,
    )}
    ${next && html`<button aria-busy=${busy} onClick=${() => run(older)}>${t("logbook-older")}</button>`}
    ${opened && html`<${GamePanel} game=${opened} onDated=${redate} onDeleted=${drop} onClose=${() => open(null)} />`}`;
}

/** @param {{game: object, onClick: () => void}} props */
function Entry({ game, onClick }) {
  const more = game.players.length - SHOWN_PLAYERS;
  const unsettled = game.status === "finished" ? game.players[0]?.provisional && t("logbook-provisional") : t(`logbook-status-${game.status}`);
  const mark = unsettled || (game.imported && t("logbook-imported"));
  return html`<button class="card logged" onClick=${onClick}>
    <span class="heading">
      <${Emblem} game=${game.game} />
      <span class="grow"><b>${nameOf(game.game)}</b> ${mark && html`<span class=${classes("badge", unsettled && "open")}>${mark}</span>`} <small class="muted"><${Subtitle} ...${game} /></small></span>
      <${Icon} name="next" />
    </span>
    ${game.players.length > 0 &&
    html`<span class="scores">
      ${game.players.slice(0, SHOWN_PLAYERS).map(
        ({ seat, name, total, stars, won, faulty, marks }) => html`<span class=${classes("score", won && "won")}>
          ${won && html`<${Icon} name="star" /><span class="unseen">${t("logbook-winner")} </span>`}<bdi>${name}</bdi> ${stars !== null && html`<b>${t("logbook-stars", { count: stars })}</b>`}
          ${total !== null && (stars === null ? html`<b>${signed(total)}</b>` : html`<small>(${signed(total)})</small>`)}
          ${seat === null && game.players.some((it) => it.seat && it.name === name) && html`<small>${t("logbook-the-app")}</small>`}
          ${faulty && html`<small>${t("logbook-faulty")}</small>`}<${Marks} marks=${marks} />
        </span>`,
      )}
      ${more > 0 && html`<span class="score muted">${t("list-more", { count: more })}</span>`}
    </span>`}
  </button>`;
}
