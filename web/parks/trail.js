// The trail's tiles, in one direction from the Trailhead, with the weather and the pieces on them.
import { classes, html, useState } from "../core/html.js";
import { Lazy, loadStyle } from "../core/router.js";
import { useUnchanged } from "../core/unchanged.js";
import { listed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Gives, Pictured, Scene, Sign } from "./art.js";
import { Piece } from "./piece.js";
import { Token, tokenName } from "./symbols.js";

loadStyle("parks/style.css");
loadStyle("parks/trail.css");
loadWords("parks/trail");

/** @import {ComponentChildren} from "preact" */
/** @import {Sites, Standing, Tile} from "./hiking-types.js" */
/** @typedef {import("./hiking-types.js").Table} Table */
/** @typedef {{from: number, to: number}} Arrow */
/**
 * @typedef {object} Offer what a tap on a tile does
 * @property {string | false} [kind] its look: `open`, `fire`, `blocked` and so on
 * @property {string} [says]
 * @property {() => void} [press] without it, the tap opens the tile's rule
 * @property {ComponentChildren} [either] a button for each Hiker, when both can go there
 */
/** @typedef {Partial<Tile & Sites[string]> & {name: string, rule: string, number?: number}} Face */

/** Where the face-up Parks lie, above the trail. */
export const SLOTS = ["left", "middle", "right"];

/** Which part of a Ranger's arrow lies on the tile at `at`. @param {Arrow} arrow @param {number} at */
function leg({ from, to }, at) {
  return at === to ? "reaches" : at === from ? "leaves" : from < at && at < to && "passes";
}

/**
 * @param {{face: Face, here: Standing[], table?: Table, offer: Offer, stride?: string | false}} props
 */
function Stop({ face: { site, name, number, gives, tokens, weather }, here, table, offer, stride }) {
  const { kind, says, press, either } = offer;
  const standing = here.map(({ seat }) =>
    seat && table ? t("parks-piece-hiker", { name: table.name(seat) }) : t("parks-piece-ranger"),
  );
  const words = [
    number ? t("parks-tile-named", { number, name }) : name,
    gives,
    weather && t("parks-tile-weather", { weather: tokenName(weather) }),
    listed(standing, 12),
    says,
  ];
  const scenery = useUnchanged(
    () => html`<${Scene} site=${site} />
      ${number && html`<b class="number">${number}</b>`}
      ${weather && html`<span class="weather"><${Token} kind=${weather} /></span>`}`,
    [site, number, weather],
  );
  const caption = useUnchanged(
    () => html`<span class="caption">
      ${number && html`<${Gives} tokens=${tokens} action=${site} />`}
      <span class="site-name">${name}</span>
    </span>`,
    [site, number, name, tokens],
  );
  return html`<div class="stop">
    <button class=${classes("tile", kind, either && "both")} data-next=${kind === "open" || kind === "fire" || null}
      onClick=${press}><${Pictured} words=${words.filter(Boolean).join(". ")}>
      <span class=${classes("scene", here.length > 3 && "crowded")}>
        ${scenery}
        ${here.map((piece) => html`<${Piece} table=${table} ...${piece} />`)}
        ${kind === "fire" && html`<span class="toll"><${Sign} name="campfire" /></span>`}
      </span>
      ${caption}
    <//></button>
    ${either && html`<span class="either">${either}</span>`}
    ${stride && html`<span class=${`stride ${stride}`} />`}
  </div>`;
}

/**
 * @param {object} props
 * @param {Tile[]} props.trail
 * @param {Sites} props.sites
 * @param {Table} [props.table]
 * @param {Standing[]} [props.pieces]
 * @param {(at: number) => Offer | false | undefined} [props.offer]
 * @param {Arrow | null} [props.arrow] a Ranger's move
 * @param {boolean} [props.straight] in one line wherever that fits; otherwise in `rows`, each read from the left
 * @param {number} [props.rows]
 * @param {boolean} [props.unfinished] while tiles are still to be laid
 */
export function Trail({ trail, sites, table, pieces = [], offer, arrow, straight, rows = 3, unfinished }) {
  const [rule, showRule] = useState(/** @type {string | null} */ (null));
  /** @type {Face[]} */
  const faces = [
    { site: "trailhead", name: t("parks-trailhead"), rule: "turn" },
    ...trail.map((tile, at) => ({ ...tile, ...sites[tile.site], number: at + 1, rule: `site-${tile.site}` })),
    unfinished
      ? { name: t("parks-next-tile"), rule: "weather" }
      : { site: "end", name: t("parks-trail-end"), rule: "trail-end" },
  ];
  const stops = faces.map(
    (face, at) => html`<${Stop} key=${at} face=${face} table=${table} stride=${arrow && leg(arrow, at)}
      here=${pieces.filter((piece) => piece.at === at)}
      offer=${{ press: () => showRule(face.rule), ...offer?.(at) }} />`,
  );
  const style = {
    "--stops": Math.max(8, faces.length),
    "--columns": Math.max(4, Math.ceil(faces.length / rows)),
  };
  return html`<div class=${classes("trail-map", straight && "straight")} role="group"
      aria-label=${t("parks-the-trail")} style=${style}>${stops}</div>
    ${rule && html`<${Lazy} from="rules/screen.js" part="RulePanel" game="parks" rule=${rule} close=${() => showRule(null)} />`}`;
}
