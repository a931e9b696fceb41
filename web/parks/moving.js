// Moving pieces by hand on the drawn trail: one tap lifts a piece, and the next puts it down.
import { html, useState } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { piecesOf, withPiece } from "./piece.js";
import { Trail } from "./trail.js";

loadWords("parks/solo");

/** @param {{table: import("./trail.js").Table, active?: number}} props `active` is where the Active Ranger stands; the rest go to the `Trail` */
export function MovablePieces({ table, active, ...board }) {
  const [held, hold] = useState(null);
  const { state } = table;
  const all = piecesOf(state);
  const mine = all.filter(({ seat }) => table.host || state.solo || table.you.seats.includes(seat));
  const put = (to) => {
    hold({ ...held, to });
    const piece = held.seat ? { type: "hiker", seat: held.seat } : { type: "ranger" };
    table.correct({ ...piece, from: held.at, to }).then(() => hold(null));
  };
  const offer = (at) => {
    if (held?.to !== undefined) return { press() {} };
    if (held && held.at !== at) return { kind: "open", says: t("parks-put-here"), press: () => put(at) };
    // Each further tap on the same tile lifts the next player's piece, and then none.
    const seats = [...new Set(mine.filter((piece) => piece.at === at).map(({ seat }) => seat))].reverse();
    const seat = seats[held ? seats.indexOf(held.seat) + 1 : 0];
    if (seat === undefined) return held && { says: t("parks-leave-here"), press: () => hold(null) };
    return { kind: !held && (at === active ? "active" : "open"), says: seat ? t("parks-lift-hiker", { name: table.name(seat) }) : t("parks-lift-ranger"), press: () => hold({ seat, at }) };
  };
  const pieces = held ? withPiece(all, held, { at: held.to ?? held.at, lifted: true }) : all;
  return html`<${Trail} trail=${state.trail} sites=${table.materials.sites} ...${board} table=${table} pieces=${pieces} offer=${offer} />
    <small class="muted centred" role="status">${held ? t("parks-tap-destination") : t("parks-tap-piece")}</small>`;
}
