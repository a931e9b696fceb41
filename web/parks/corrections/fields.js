// Counts to step, and cards to find.
import { html, useState } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { IconButton } from "../../ui/frame.js";
import { CardFace, CardSearch } from "../full/picker.js";
import { matching } from "../names.js";
import { Token, tokenName } from "../symbols.js";

loadWords("parks/corrections");

/** @param {{label?: string, token?: string, value: number, least?: number, most?: number, onChange: (value: number) => void}} props */
export const Stepper = ({ token, label = tokenName(token), value, least = 0, most = Infinity, onChange }) => html`<div class="stepper" role="group" aria-label=${label}>
  <span class="grow">${token && html`<span aria-hidden="true"><${Token} kind=${token} /></span>`} ${label}</span>
  <${IconButton} icon="minus" label=${t("parks-step-down", { thing: label })} disabled=${value <= least} onClick=${() => onChange(value - 1)} />
  <output class="total">${value}</output>
  <${IconButton} icon="plus" label=${t("parks-step-up", { thing: label })} disabled=${value >= most} onClick=${() => onChange(value + 1)} />
</div>`;

/** @param {{kinds: string[], tokens: Record<string, number>, onChange: (tokens: object) => void}} props */
export const TokenSteppers = ({ kinds, tokens, onChange }) =>
  kinds.map((kind) => html`<${Stepper} token=${kind} value=${tokens[kind] ?? 0} onChange=${(count) => onChange({ ...tokens, [kind]: count })} />`);

/** @param {{table: import("../../table/view.js").Table, cards: object[], onPick: (id: string) => void}} props */
export function CardFinder({ table, cards, onPick }) {
  const [query, setQuery] = useState("");
  return html`<${CardSearch} value=${query} onInput=${setQuery} />
    <div class="cards finder">${matching(cards, query, table.materials.park_spelling).map((face) => html`<${CardFace} key=${face.id} face=${face} onClick=${() => onPick(face.id)} />`)}</div>`;
}
