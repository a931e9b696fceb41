// Picking the colour of one's Hikers, to match those on the table.
import { html } from "../core/html.js";
import { remember } from "../core/memory.js";
import { loadWords, t } from "../core/words.js";
import { Pick } from "../ui/controls.js";
import { Panel } from "../ui/frame.js";
import { OWN_COLOUR } from "./own-colour.js";
import { colourOf, Pawn } from "./piece.js";

loadWords("parks/colours");

/** @import {Table} from "./hiking-types.js" */

const COLOURS = ["red", "blue", "purple", "green", "yellow", "orange", "pink", "black"];

/** @param {{label?: string, value?: string, taken?: string[], ranger?: boolean, onChange: (colour: string) => void}} props */
export function Swatches({ label = t("parks-my-colour"), taken = [], ranger, ...pick }) {
  const options = COLOURS.filter((colour) => !taken.includes(colour)).map((colour) => [
    colour,
    html`<${Pawn} colour=${colour} ranger=${ranger} />${t(`parks-swatch-${colour}`)}`,
  ]);
  return html`<${Pick} label=${label} kind="swatches" options=${options} ...${pick} />`;
}

/** @param {{table: Table, seat: number, close: () => void}} props */
export default function ColourPanel({ table, seat, close }) {
  const { state } = table;
  const taken = state.colours.filter((each) => each.picked && each.seat !== seat).map((each) => each.colour);
  /** @param {number | null} owner @param {string} colour */
  const pick = (owner, colour) => {
    if (owner === table.you?.seats[0]) remember(OWN_COLOUR, colour);
    table.correct({ type: "colour", seat: owner, colour });
    close();
  };
  return html`<${Panel} title=${t("parks-colours")} onClose=${close}>
    <${Swatches} label=${t("parks-hikers-of", { name: table.name(seat) })} value=${colourOf(state, seat)}
      taken=${taken} onChange=${(/** @type {string} */ colour) => pick(seat, colour)} />
    ${
      state.rangers &&
      html`<${Swatches} ranger label=${t("parks-rangers-colour")} value=${state.ranger_colour}
        taken=${[colourOf(state, seat)]} onChange=${(/** @type {string} */ colour) => pick(null, colour)} />`
    }
  <//>`;
}
