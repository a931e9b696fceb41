// An event: the player reads the real card, and moves on the drawn trail whatever it moves.
import { html } from "../../core/html.js";
import { loadWords, rich, t } from "../../core/words.js";
import { Choices } from "../choices.js";
import { MovablePieces } from "../moving.js";
import { Token } from "../symbols.js";

loadWords("parks/solo");

/** @import {Table} from "../hiking-types.js" */

/** @param {{table: Table}} props and the rest of a `Trail`'s */
export const EventTrail = (props) =>
  html`<${MovablePieces} ...${props} active=${props.table.state.event?.at} />`;

/** Names the row only once the Rangers' reply no longer does. @param {{table: Table}} props */
export function EventPrompt({ table: { state } }) {
  if (!state.event) return null;
  const { row, at } = state.event;
  const told = state.ranger_news?.moved && state.ranger_move?.to === at;
  return html`<p class="prompt">
    ${!told && rich("parks-event-read", { token: html`<${Token} kind=${row} />` }, { row })}
    <small class="active-ranger">${t("parks-active-ranger", { site: at })}</small>
  </p>`;
}

/** @param {{table: Table, open: (panel: string) => void}} props */
export const EventChoices = ({ table, open }) => html`<div class="row event">
  <${Choices} table=${table} decision=${table.decision} />
  <button onClick=${() => open("correct")}>${t("parks-other-changes")}</button>
</div>`;
