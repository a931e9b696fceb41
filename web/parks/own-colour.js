// A player's own colour: remembered from table to table, and changed by a tap on their piece.
import { html, useEffect, useState } from "../core/html.js";
import { recall } from "../core/memory.js";
import { Lazy } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { Piece } from "./piece.js";

loadWords("parks/table");

/** @import {Table} from "./hiking-types.js" */

export const OWN_COLOUR = "parks:colour";

/** Before the first hike, asks for the colour that this phone's player last picked, if it is free. @param {Table} table */
export function useOwnColour({ state, you, correct }) {
  const early = state.phase === "lobby" || state.first_game.length > 0;
  const seat = early && you?.seats.length === 1 && you.seats[0];
  useEffect(() => {
    const colour = recall(OWN_COLOUR);
    const settled = state.colours.some(
      (each) => each.picked && (each.seat === seat || each.colour === colour),
    );
    if (seat && colour && !settled) correct({ type: "colour", seat, colour });
  }, [seat]);
}

/** A seat's Hiker, which opens the colours for whoever may change it. @param {{table: Table, seat: number}} props */
export function OwnPiece({ table, seat }) {
  const [picking, setPicking] = useState(false);
  const piece = html`<${Piece} table=${table} seat=${seat} />`;
  if (!table.host && !table.you?.seats.includes(seat)) return html`<span class="own-piece">${piece}</span>`;
  return html`<button class="square own-piece" onClick=${() => setPicking(true)}>
      <span class="unseen">${t("parks-change-colour", { name: table.name(seat) })}</span>${piece}
    </button>
    ${picking && html`<${Lazy} from="parks/colours.js" table=${table} seat=${seat} close=${() => setPicking(false)} />`}`;
}
