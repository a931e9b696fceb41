// t("parks-lay-out"): four Seasons with no table. The path holds the seed and the Season, so a reload keeps them.
import { call } from "../../core/api.js";
import { html, range, useEffect, useState } from "../../core/html.js";
import { go, loadStyle } from "../../core/router.js";
import { language, loadWords, t } from "../../core/words.js";
import { Pick } from "../../ui/controls.js";
import { Dock, IconButton, Screen } from "../../ui/frame.js";
import { useWork } from "../../ui/toast.js";
import { Scene } from "../art.js";
import { Chores, SeasonCard } from "../season.js";
import { Trail } from "../trail.js";

loadStyle("parks/setup.css");
loadWords("parks/trail");

/** @param {{players: number, seed?: string}} body */
const layOut = (body) => call("POST", "/parks/trails", { body });

/** @param {{problem?: Error}} props */
function PartySize({ problem }) {
  const [, run] = useWork();
  const start = (players) => run(async () => go(`/parks/trail/${players}/${(await layOut({ players })).seed}/1`));
  return html`<${Screen} title="PARKS" subtitle=${t("parks-lay-out")}>
    ${problem && html`<p class="notice warning" role="alert">${problem.message}</p>`}
    <div class="stack party-size"><${Scene} site="trailhead" /><p class="muted centred">${t("parks-lay-out-note")}</p></div>
    <${Dock}><${Pick} label=${t("parks-party-size")} options=${range(1, 5)} onChange=${start} /><//>
  <//>`;
}

/** @param {{path: string[]}} props */
export default function LaidTrail({ path: [players, seed, number] }) {
  const [{ laid, problem, of }, setAnswer] = useState({});
  const wanted = `${players}/${seed}`;
  useEffect(() => {
    const { tag } = language();
    const keep = (answer) => tag === language().tag && setAnswer({ ...answer, of: wanted });
    if (seed) layOut({ players: Number(players), seed }).then((laid) => keep({ laid }), (problem) => keep({ problem }));
  }, [wanted, language().tag]);
  if (seed && of !== wanted) return html`<${Screen} title="PARKS" subtitle=${t("parks-lay-out")} />`;
  if (!seed || problem) return html`<${PartySize} problem=${seed && problem} />`;
  const season = laid.seasons[number - 1] ?? laid.seasons[0];
  const show = (number) => go(`/parks/trail/${wanted}/${number}`, { replace: true });
  const again = html`<${IconButton} icon="again" label=${t("parks-another-trail")} onClick=${() => go("/parks/trail")} />`;
  return html`<${Screen} title="PARKS" subtitle=${t("parks-season-for", { season: season.season, count: Number(players) })} actions=${again}>
    <div class="parks-play">
      <${SeasonCard} season=${season} />
      <${Trail} trail=${season.trail} sites=${laid.sites} />
      ${season.season === 1 && html`<${Chores} title=${t("parks-setting-up")} steps=${laid.first_game} />`}
      <${Chores} title=${t("parks-season-end")} steps=${season.season_end} />
      ${season === laid.seasons.at(-1) && html`<a class="button" href="/parks/score">${t("parks-score-game")}</a>`}
    </div>
    <${Dock}><${Pick} label=${t("parks-season-pick")} options=${laid.seasons.map((each) => each.season)} value=${season.season} onChange=${show} /><//>
  <//>`;
}
