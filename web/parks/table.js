// What the table's frame needs of PARKS. Each part is fetched when the game reaches it.
import { html } from "../core/html.js";
import { Lazy, useModule } from "../core/router.js";
import { loadWords, t } from "../core/words.js";

loadWords("parks/table");

/** @typedef {import("../table/use-table.js").Table} Table */

const MOST_PLAYERS = 5;

/** @param {Table} table */
export const subtitle = ({ state }) => (state.phase === "hiking" ? t("parks-season-of", { season: state.season }) : state.phase === "scoring" ? t("parks-scores") : "");

/** @param {Table} table */
export const seating = ({ view, state }) => ({ open: (view.status === "lobby" || state.tracking === "score") && view.seats.length < MOST_PLAYERS, nameOptional: state.tracking === "score" });

/** @param {Table} table */
export const finishWarning = ({ state }) => !state.solo && t("parks-finish-reveals");

/** @param {{table: Table}} props */
export function Lobby(props) {
  const scoring = props.table.state.tracking === "score";
  useModule(scoring ? null : "parks/play.js"); // ready for the start
  return scoring ? html`<${Lazy} from="parks/tally/score-pad.js" part="ScorePad" ...${props} />` : html`<${Lazy} from="parks/lobby.js" ...${props} />`;
}

/** The last turn leads straight to the scores, and the cardboard still has to follow it. @param {{table: Table}} props */
function LastChores({ table: { state } }) {
  if (!state.players) return null;
  const chores = [state.last_turn?.line, ...(state.closed_season?.ranger_move ? [] : (state.closed_season?.brief ?? [])), ...state.season_end.slice(0, -1)];
  return html`<p class="notice"><b>${t("parks-last-season-over")}</b> ${chores.filter(Boolean).join(" ")}</p>`;
}

/** @param {{table: Table}} props */
export function Play(props) {
  const { table } = props;
  if (table.state.phase === "hiking") return html`<${Lazy} from="parks/play.js" part="Play" ...${props} />`;
  const tally = html`<${LastChores} table=${table} /><${Lazy} key="tally" from="parks/tally/score-pad.js" part="ScorePad" ...${props} />`;
  return table.state.closed_season?.ranger_move ? html`<${Lazy} key="last" from="parks/solo/play.js" part="SeasonSteps" table=${table}>${tally}<//>` : tally;
}

/** @param {{table: Table, open: (panel: string) => void}} props */
export const Results = (props) => html`<${Lazy} from="parks/tally/results.js" part="Results" ...${props} />`;
