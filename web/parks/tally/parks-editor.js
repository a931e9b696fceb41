// A player's Parks: one tap each by their points, or by name, or as one subtotal.
import { html, range, useState } from "../../core/html.js";
import { Lazy } from "../../core/router.js";
import { t } from "../../core/words.js";
import { Icon } from "../../ui/icon.js";
import { Digits, Onward, Question } from "./asking.js";
import { parkFace } from "./drafts.js";

/** @import {EditorProps, Park} from "./pad.js" */

/** The Parks that were tapped are kept beneath it, should the player go back to them. @param {EditorProps & {onCount: () => void}} props */
function Subtotal({ onCount, ...props }) {
  const { pad, cell, column } = props;
  const type = (/** @type {number | null} */ park_points) =>
    pad.enter(cell, { park_points, park_count: null });
  return html`<${Question} ...${props} question=${t("parks-pad-subtotal")} />
    <div class="unsigned">
      <${Digits} label=${t("parks-pad-subtotal")} value=${column.draft.park_points} onInput=${type} />
    </div>
    <div class="row"><button onClick=${onCount}>${t("parks-pad-count-them")}</button><${Onward} ...${props} /></div>`;
}

/** @param {EditorProps} props */
export function ParksEditor(props) {
  const { table, pad, cell, column } = props;
  const [typing, setTyping] = useState(column.draft.park_points != null);
  const [naming, setNaming] = useState(false);
  const parks = column.draft.parks ?? [];
  const set = (/** @type {Park[]} */ visited) => pad.enter(cell, { parks: visited, park_points: null });
  const countThem = () => {
    setTyping(false);
    pad.enter(cell, { park_points: null });
  };
  if (typing) return html`<${Subtotal} ...${props} onCount=${countThem} />`;
  const faces = parks.map((park) => parkFace(table.materials, park));
  return html`<${Question} ...${props} question=${t("parks-tap-parks")} />
    <p class="visited" role="status">
      ${faces.map(({ name, points }) => html`<span>${name} <b>${points}</b></span> `)}
      <small>${t("parks-park-count", { count: parks.length })}</small>
    </p>
    <div class="park-points">
      ${range(2, 5).map(
        (points) => html`<button aria-label=${t("parks-park-of-points", { points })}
          onClick=${() => set([...parks, { points }])}>${points}</button>`,
      )}
      <button class="erase" aria-label=${t("parks-pad-take-back")} disabled=${!parks.length}
        onClick=${() => set(parks.slice(0, -1))}><${Icon} name="undo" /></button>
    </div>
    <div class="row">
      <button onClick=${() => setNaming(true)}>${t("parks-by-name")}</button>
      <button onClick=${() => setTyping(true)}>${t("parks-pad-type-total")}</button>
      <${Onward} ...${props} fields=${{ parks }} />
    </div>
    ${
      naming &&
      html`<${Lazy} from="parks/tally/park-names.js" cards=${table.materials} pad=${pad} parks=${parks}
        onChange=${set} onClose=${() => setNaming(false)} />`
    }`;
}
