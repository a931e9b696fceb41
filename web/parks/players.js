// Who holds what: Campfires, the marker, the Camera and Gear.
import { classes, html } from "../core/html.js";
import { loadWords, t } from "../core/words.js";
import { Sign } from "./art.js";
import { card } from "./choices.js";
import { OwnPiece } from "./own-colour.js";
import { Rule } from "./season.js";

loadWords("parks/play");

/** @typedef {import("./trail.js").Table} Table */

/** @param {{table: Table, player: object}} props */
export function PlayerLine({ table, player: { seat, campfire } }) {
  const sign = (name, rule, label, kind) => html`<${Rule} rule=${rule} class=${classes("plain square", kind)} aria-label=${label}><${Sign} name=${name} /><//>`;
  return html`<div class="player">
    <${OwnPiece} table=${table} seat=${seat} /><b class="grow">${table.name(seat)}</b>
    ${table.state.first_hiker === seat && sign("marker", "marker", t("parks-has-marker"))}
    ${table.state.camera === seat && sign("camera", "photos", t("parks-has-camera"))}
    ${sign("campfire", "campfire", campfire ? t("parks-campfire-lit") : t("parks-campfire-out"), campfire ? "lit" : "out")}
  </div>`;
}

/** @param {{table: Table, gear?: string[]}} props */
export const GearHeld = ({ table, gear = [] }) =>
  gear.map((id) => {
    const { title, text } = card(table.materials.gear, id);
    return html`<${Rule} rule=${`gear-${id}`} class="item"><${Sign} name="gear" /><span>${title}<small class="muted">${text}</small></span><//>`;
  });

/** @param {{table: Table}} props */
export const Players = ({ table }) => html`<ul class="card lines party" aria-label=${t("parks-players")}>
  ${table.state.players.map((player) => html`<li><${PlayerLine} table=${table} player=${player} /><${GearHeld} table=${table} gear=${player.gear} /></li>`)}
</ul>`;
