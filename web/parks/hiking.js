// A hike is one tap on a tile. Where both Hikers can go, the tile has a button for each, or else asks which.
import { html, useEffect, useState } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { shieldLastTap } from "../ui/shield.js";
import { toast } from "../ui/toast.js";
import { Pictured, Sign } from "./art.js";
import { Piece, piecesOf, withPiece } from "./piece.js";

loadWords("parks/play");
loadWords("parks/trail");

/** @import {ComponentChildren} from "preact" */
/** @import {Choice, Move, Table} from "./hiking-types.js" */
/** @typedef {number | "tent"} Goal a tile, or staying put */

/** The trail as it will be once the move on its way has been played. @param {Table} table @param {Move} sent */
function ahead({ state, seat, own }, { from = -1, at, to = at }) {
  return {
    pieces: withPiece(piecesOf(state), { seat, at: from }, { at: to }),
    trail: state.trail.map((tile, index) => (index + 1 === to ? { ...tile, weather: null } : tile)),
    arrow: null,
    // A blocked tile stays grey, or it would flash into colour at every tap.
    offer: (/** @type {number} */ tile) => ({
      kind: own.blocked.some((block) => block.to === tile) && "blocked",
      press() {},
    }),
  };
}

/** @param {Table} table @param {number} [at] */
const placeName = ({ state, materials }, at = 0) =>
  at ? materials.sites[state.trail[at - 1].site].name : t("parks-trailhead");

/**
 * What the trail draws and offers, and what the dock holds, while this phone's seat is to hike.
 * @param {Table} table @returns {{board: object, prompt?: string, controls?: ComponentChildren} | null}
 */
export function useHike(table) {
  const [asked, ask] = useState({ id: "", goal: /** @type {Goal} */ (0) });
  // A keyboard should not have to cross the rest of the trail to answer.
  useEffect(
    () => /** @type {HTMLElement | null} */ (document.querySelector(".which button"))?.focus(),
    [asked],
  );
  const { decision, own, seat } = table;
  if (decision?.kind !== "hike") return null;
  const sent = table.sent(decision);
  if (sent) return { board: ahead(table, sent) };

  /** @param {Move} move */
  const play = (move) => {
    // The frame gives a keyboard's lost focus to whatever comes next.
    /** @type {HTMLElement} */ (document.activeElement).blur();
    table.move(decision, move);
  };
  /** @param {Choice} choice @param {ComponentChildren} face */
  const button = ({ label, move }, face) =>
    html`<button onClick=${() => play(move)}><${Pictured} words=${label}>${face}<//></button>`;
  /** The rear Hiker's first. @param {Goal} goal */
  const ways = (goal) => decision.choices.filter(({ move }) => (move.to ?? move.type) === goal);
  const piece = () => html`<${Piece} table=${table} seat=${seat} />`;
  const hiker = (/** @type {number} */ index) => (index ? t("parks-hiker-front") : t("parks-hiker-rear"));
  const doubt = asked.id === decision.id && asked.goal;
  /** @param {Goal} goal */
  const head = (goal) => {
    const [only, other] = ways(goal);
    if (!other) return play(only.move);
    shieldLastTap();
    ask({ id: decision.id, goal: goal === doubt ? 0 : goal });
  };

  /** @param {number} to @returns {import("./trail.js").Offer | undefined} */
  const offer = (to) => {
    const open = ways(to);
    if (!open.length) {
      const why = own.blocked.find((block) => block.to === to)?.why;
      return why ? { kind: "blocked", says: why, press: () => toast(why) } : undefined;
    }
    const fire = own.campfire_sites.includes(to);
    return {
      kind: to === doubt ? "active" : fire ? "fire" : "open",
      says: fire ? t("parks-hike-here-campfire") : t("parks-hike-here"),
      press: () => head(to),
      either: open.length > 1 && open.map((way, index) => button(way, html`${piece()}${hiker(index)}`)),
    };
  };

  const tent =
    ways("tent").length > 0 &&
    html`<button class="tent" aria-pressed=${doubt === "tent" || null} onClick=${() => head("tent")}>
      <${Sign} name="tent" />${t("parks-tent")}
    </button>`;
  if (!doubt) return { board: { offer }, controls: tent };
  const answers = ways(doubt).map((way, index) => {
    const place = placeName(table, way.move.from ?? way.move.at);
    return button(way, html`${piece()}<span>${hiker(index)}<small>${place}</small></span>`);
  });
  const controls = html`${doubt === "tent" && tent}<div class="row which">${answers}</div>`;
  return { board: { offer }, prompt: t("parks-which-hiker"), controls };
}
