// What the table's frame needs of PARKS. Each part is fetched when the game reaches it.
import { html } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { Lobby as PlainLobby } from "../table/lobby.js";

/** @typedef {import("../table/use-table.js").Table} Table */

/** @param {Table} table */
export const subtitle = ({ state }) => (state.phase === "hiking" ? `Season ${state.season} of 4` : state.phase === "scoring" ? "Scores" : "");

/** @param {Table} table */
export const seating = ({ view, state }) => ({ open: view.status === "lobby" && view.seats.length < 5, nameOptional: state.tracking === "score" });

/** @param {{table: Table}} props */
export const Lobby = (props) =>
  props.table.state.tracking === "score" ? html`<${Lazy} from="parks/tally/score-lobby.js" part="ScoreLobby" ...${props} />` : html`<${PlainLobby} ...${props} />`;

/** @param {{table: Table}} props */
export const Play = ({ table }) => html`<${Lazy} from="parks/tally/form.js" part="Tally" table=${table} />`;

/** @param {{table: Table}} props */
export const Results = ({ table }) => html`<${Lazy} from="parks/tally/results.js" part="Results" table=${table} />`;
