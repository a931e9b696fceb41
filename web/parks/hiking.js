// A hike: one tap on a tile, and one more to change Hiker.
import { html, useState } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { toast } from "../ui/toast.js";
import { Sign } from "./art.js";
import { Piece, piecesOf, withPiece } from "./trail.js";

loadWords("parks/play");
loadWords("parks/trail");

/**
 * What the trail draws and offers, and the dock's buttons, while this phone's seat is to hike.
 * @param {import("./trail.js").Table} table @returns {{board: object, controls?: *} | null}
 */
export function useHike(table) {
  const [picked, pick] = useState({});
  const { decision, state, own, seat } = table;
  if (decision?.kind !== "hike") return null;
  const sent = table.sent(decision);
  if (sent) {
    const to = sent.to ?? sent.at;
    const pieces = withPiece(piecesOf(state), { seat, at: sent.from }, { at: to });
    const trail = state.trail.map((tile, index) => (index + 1 === to ? { ...tile, weather: null } : tile));
    return { board: { pieces, trail, arrow: null, offer: () => ({ press() {} }) } };
  }
  const moves = decision.choices.map(({ move }) => move);
  const origins = [...new Set(moves.map((move) => move.from ?? move.at))].sort((one, other) => one - other);
  // The Hiker at the back can reach every tile that the other can.
  const from = picked.id === decision.id ? picked.from : origins[0];
  // The frame gives a keyboard's lost focus to whatever comes next.
  const play = (move) => (document.activeElement.blur(), table.move(decision, move));
  const offer = (to) => {
    const move = moves.find((move) => move.from === from && move.to === to);
    const fire = own.campfire_sites.includes(to);
    if (move) return { kind: fire ? "fire" : "open", says: fire ? t("parks-hike-here-campfire") : t("parks-hike-here"), press: () => play(move) };
    const why = own.blocked.find((block) => block.from === from && block.to === to)?.why;
    return why && { kind: "blocked", says: why, press: () => toast(why) };
  };
  const tent = moves.find((move) => move.at === from);
  const controls = html`<div class="row hikers">
    ${origins.length > 1 &&
    origins.map(
      (at) => html`<button aria-pressed=${at === from} onClick=${() => pick({ id: decision.id, from: at })}>
        <${Piece} table=${table} seat=${seat} /><span class="unseen">${t("parks-hiker-at", { site: at })}</span><span aria-hidden="true">${at ? t("parks-site-number", { site: at }) : t("parks-trailhead")}</span>
      </button>`,
    )}
    ${tent && html`<button onClick=${() => play(tent)}><${Sign} name="tent" />${t("parks-tent")}</button>`}
  </div>`;
  return { board: { pieces: withPiece(piecesOf(state), { seat, at: from }, { lifted: true }), offer }, controls: (tent || origins.length > 1) && controls };
}
