// "Lay out a trail": four Seasons with no table. The path holds the seed and the Season, so a reload keeps them.
import { call } from "../../core/api.js";
import { html, range, useEffect, useState } from "../../core/html.js";
import { remember, useRemembered } from "../../core/memory.js";
import { go, loadStyle } from "../../core/router.js";
import { language, loadWords, t } from "../../core/words.js";
import { Pick } from "../../ui/controls.js";
import { Dock, IconButton, Screen } from "../../ui/frame.js";
import { shieldLastTap } from "../../ui/shield.js";
import { useWork } from "../../ui/toast.js";
import { Pictured, Scene } from "../art.js";
import { picture } from "../choices.js";
import { BY_HAND, keepTrail, pathOf } from "../laid-trail.js";
import { Chores } from "../season.js";
import { Stage } from "../stage.js";
import { Trail } from "../trail.js";

loadStyle("parks/setup.css");
loadWords("parks/setup");
loadWords("parks/trail");

/** @import {Season, Sites} from "../hiking-types.js" */
/** @typedef {{kind: "lay_site" | "draw_season", prompt: string, choices: string[]}} NextDraw */
/**
 * @typedef {object} Laid
 * @property {Season[]} seasons
 * @property {Sites} sites
 * @property {string[]} first_game
 * @property {NextDraw | null} [next] by hand, like the cards
 * @property {{id: string, name: string}[]} [season_cards]
 */

const SEASONS = 4;
const drawnKey = (/** @type {number} */ players) => `parks:drawn:${players}`;

/** @param {{problem?: Error}} props */
function PartySize({ problem }) {
  const [shuffler, setShuffler] = useRemembered("parks:shuffler", "app");
  const [, run] = useWork();
  /** @param {number} players */
  const start = (players) =>
    run(async () => {
      const byHand = shuffler === "table";
      if (byHand) remember(drawnKey(players), null);
      const seed = byHand ? BY_HAND : (await call("POST", "/parks/trails", { body: { players } })).seed;
      go(pathOf({ players, seed, season: 1 }));
    });
  const shufflers = [
    ["app", t("parks-setup-by-app")],
    ["table", t("parks-setup-by-hand")],
  ];
  return html`<${Screen} title="PARKS" subtitle=${t("parks-lay-out")}>
    ${problem && html`<p class="notice warning" role="alert">${problem.message}</p>`}
    <div class="stack party-size"><${Scene} site="trailhead" /><p class="muted centred">${t("parks-lay-out-note")}</p></div>
    <${Dock}>
      <${Pick} label=${t("parks-setup-tiles")} options=${shufflers} value=${shuffler} onChange=${setShuffler} />
      <${Pick} label=${t("parks-party-size")} options=${range(1, 5)} onChange=${start} />
    <//>
  <//>`;
}

/** The last answer for this trail, and whether a newer one is awaited. @param {number} players @param {string} seed @param {string[]} drawn */
function useLaid(players, seed, drawn) {
  const [answer, setAnswer] = useState(/** @type {{laid?: Laid, problem?: Error, drawn?: string}} */ ({}));
  useEffect(() => {
    let wanted = true;
    const asked =
      seed === BY_HAND
        ? call("POST", "/parks/trails/by-hand", { body: { players, drawn } })
        : call("POST", "/parks/trails", { body: { players, seed } });
    asked.then(
      (laid) => wanted && setAnswer({ laid, drawn: drawn.join() }),
      (problem) => wanted && setAnswer({ problem }),
    );
    return () => void (wanted = false);
  }, [drawn.join(), language().tag]);
  return { ...answer, busy: answer.drawn !== drawn.join() };
}

/** The tiles or Season cards that can come next. @param {{laid: Laid, next: NextDraw, busy: boolean, draw: (id: string) => void}} props */
function Draws({ laid: { sites, season_cards: seasons }, next: { kind, prompt, choices }, busy, draw }) {
  const buttons = choices.map((id) => {
    const name = kind === "lay_site" ? sites[id].name : seasons?.find((card) => card.id === id)?.name;
    return html`<button key=${id} class=${kind} disabled=${busy} onClick=${() => draw(id)}>
      <${Pictured} words=${name}>${picture({ type: kind, site: id, season_card: id }, { sites, seasons })}<//>
    </button>`;
  });
  return html`<p class="prompt">${prompt}</p><div class="choices">${buttons}</div>`;
}

/** @param {{players: number, seed: string, wanted: number}} props */
function Seasons({ players, seed, wanted }) {
  const [drawn, setDrawn] = useRemembered(drawnKey(players), /** @type {string[]} */ ([]));
  const { laid, problem, busy } = useLaid(players, seed, drawn);
  const season = laid && (laid.seasons[wanted - 1] ?? laid.seasons.at(-1));
  useEffect(() => season && keepTrail({ players, seed, season: season.season }), [season?.season]);
  if (problem) return html`<${PartySize} problem=${problem} />`;
  if (!laid || !season) return html`<${Screen} title="PARKS" subtitle=${t("parks-lay-out")} />`;

  const show = (/** @type {number} */ number) =>
    go(pathOf({ players, seed, season: number }), { replace: true });
  const draw = (/** @type {string} */ id) => {
    shieldLastTap();
    setDrawn([...drawn, id]);
  };
  const takeBack = () => {
    // The last thing drawn belongs to the latest Season that has a tile.
    show(laid.seasons.filter(({ trail }) => trail.length).length);
    setDrawn(drawn.slice(0, -1));
  };
  const next = !season.season_card && laid.next;
  const dock = next
    ? html`<${Draws} laid=${laid} next=${next} busy=${busy} draw=${draw} />`
    : html`<${Pick} label=${t("parks-season-pick")} options=${range(1, laid.seasons.length)} value=${season.season}
        onChange=${show} />`;
  const actions = html`${
    seed === BY_HAND &&
    html`<${IconButton} icon="undo" label=${t("parks-take-back")} disabled=${busy || !drawn.length} onClick=${takeBack} />`
  }<${IconButton} icon="again" label=${t("parks-another-trail")} onClick=${() => go("/parks/trail")} />`;
  const aside = html`${season.season === 1 && html`<${Chores} title=${t("parks-setting-up")} steps=${laid.first_game} />`}
    ${!next && html`<${Chores} title=${t("parks-season-end")} steps=${season.season_end} />`}
    ${season.season === SEASONS && html`<a class="button" href="/parks/score">${t("parks-score-game")}</a>`}`;
  return html`<${Screen} title="PARKS" subtitle=${t("parks-season-for", { season: season.season, count: players })}
    actions=${actions}>
    <${Stage} moment=${season.season} season=${season} dock=${dock} aside=${aside}>
      <${Trail} straight trail=${season.trail} sites=${laid.sites} unfinished=${next && next.kind === "lay_site"} />
    <//>
  <//>`;
}

/** @param {{path: string[]}} props */
export default function LaidTrail({ path: [players, seed, season] }) {
  if (!seed) return html`<${PartySize} />`;
  return html`<${Seasons} key=${`${players}/${seed}`} players=${Number(players)} seed=${seed} wanted=${Number(season) || 1} />`;
}
