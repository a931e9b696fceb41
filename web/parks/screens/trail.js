// "Lay out a trail": four Seasons with no table. The path holds the seed and the Season, so a reload keeps them.
import { call } from "../../core/api.js";
import { html, range, useEffect, useState } from "../../core/html.js";
import { go, loadStyle } from "../../core/router.js";
import { counted } from "../../core/wording.js";
import { Pick } from "../../ui/controls.js";
import { Dock, IconButton, Screen } from "../../ui/frame.js";
import { useWork } from "../../ui/toast.js";
import { Scene } from "../art.js";
import { Chores, SeasonCard } from "../season.js";
import { Trail } from "../trail.js";

loadStyle("parks/setup.css");

/** @param {{players: number, seed?: string}} body */
const layOut = (body) => call("POST", "/parks/trails", { body });

/** @param {{problem?: Error}} props */
function PartySize({ problem }) {
  const [, run] = useWork();
  const start = (players) => run(async () => go(`/parks/trail/${players}/${(await layOut({ players })).seed}/1`));
  return html`<${Screen} title="PARKS" subtitle="Lay out a trail">
    ${problem && html`<p class="notice warning" role="alert">${problem.message}</p>`}
    <div class="stack party-size"><${Scene} site="trailhead" /><p class="muted centred">The Sites, the weather and the Season card, for all four Seasons.</p></div>
    <${Dock}><${Pick} label="How many players?" options=${range(1, 5)} onChange=${start} /><//>
  <//>`;
}

/** @param {{path: string[]}} props */
export default function LaidTrail({ path: [players, seed, number] }) {
  const [{ laid, problem, of }, setAnswer] = useState({});
  const wanted = `${players}/${seed}`;
  useEffect(() => {
    const keep = (answer) => setAnswer({ ...answer, of: wanted });
    if (seed) layOut({ players: Number(players), seed }).then((laid) => keep({ laid }), (problem) => keep({ problem }));
  }, [wanted]);
  if (seed && of !== wanted) return html`<${Screen} title="PARKS" subtitle="Lay out a trail" />`;
  if (!seed || problem) return html`<${PartySize} problem=${seed && problem} />`;
  const season = laid.seasons[number - 1] ?? laid.seasons[0];
  const show = (number) => go(`/parks/trail/${wanted}/${number}`, { replace: true });
  const again = html`<${IconButton} icon="again" label="Another trail" onClick=${() => go("/parks/trail")} />`;
  return html`<${Screen} title="PARKS" subtitle=${`Season ${season.season} of 4 · ${counted(Number(players), "player")}`} actions=${again}>
    <div class="parks-play">
      <${SeasonCard} season=${season} />
      <${Trail} trail=${season.trail} sites=${laid.sites} />
      ${season.season === 1 && html`<${Chores} title="Setting up" steps=${laid.first_game} />`}
      <${Chores} title="At the Season’s end" steps=${season.season_end} />
      ${season === laid.seasons.at(-1) && html`<a class="button" href="/parks/score">Score the game</a>`}
    </div>
    <${Dock}><${Pick} label="Season" options=${laid.seasons.map((each) => each.season)} value=${season.season} onChange=${show} /><//>
  <//>`;
}
