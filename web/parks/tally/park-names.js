// Picking visited Parks by name.
import { html, useState } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { TextField } from "../../ui/controls.js";
import { Dock, Panel } from "../../ui/frame.js";
import { matching } from "../names.js";
import { Tokens } from "../symbols.js";
import { Faults } from "./asking.js";

loadWords("parks/table");
loadWords("parks/tally");

/** @import {Pad, Park} from "./pad.js" */

/** @param {{cards: any, pad: Pad, parks: Park[], onChange: (parks: Park[]) => void, onClose: () => void}} props */
export default function ParkNames({ cards, pad, parks, onChange, onClose }) {
  const [query, setQuery] = useState("");
  const found = matching(/** @type {any[]} */ (cards.parks), query, cards.park_spelling);
  const toggle = (/** @type {string} */ id) => {
    onChange(parks.includes(id) ? parks.filter((park) => park !== id) : [...parks, id]);
    setQuery("");
  };
  return html`<${Panel} title=${t("parks-visited-parks")} onClose=${onClose}>
    <${TextField} label=${t("parks-find-park")} type="search" value=${query} onInput=${setQuery} />
    <div class="park-names">
      ${found.map(
        ({
          id,
          name,
          cost,
          points,
        }) => html`<button key=${id} aria-pressed=${parks.includes(id)} onClick=${() => toggle(id)}>
          <span class="grow">${name} <${Tokens} tokens=${cost} /></span><span class="total">${points}</span>
        </button>`,
      )}
      ${!found.length && html`<p role="status">${t("parks-no-such-park")}</p>`}
    </div>
    <${Dock}><${Faults} pad=${pad} /><button class="primary" onClick=${onClose}>${t("parks-parks-done")}</button><//>
  <//>`;
}
