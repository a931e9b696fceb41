// Corrections to what a player holds, and to the solo Gear piles.
import { html, useState } from "../../core/html.js";
import { Lazy } from "../../core/router.js";
import { loadWords, t } from "../../core/words.js";
import { Pick } from "../../ui/controls.js";
import { IconButton, Panel } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { CanteenGives } from "../art.js";
import { card } from "../choices.js";
import { KINDS } from "../symbols.js";
import { CardFinder, Stepper, TokenSteppers } from "./fields.js";

loadWords("parks/corrections");
loadWords("parks/table");

/** @typedef {{table: import("../trail.js").Table, seat: number, close: () => void}} Props */

/** @param {Props["table"]} table @param {number} seat */
const playerAt = (table, seat) => table.state.players.find((player) => player.seat === seat);
/** @template T @param {T[]} list @param {number} index */
const without = (list, index) => list.filter((_, each) => each !== index);

/** @param {Props} props */
export function Stock({ table, seat, close }) {
  const player = playerAt(table, seat);
  const [tokens, setTokens] = useState(null);
  const [photos, setPhotos] = useState(null);
  const save = async () => {
    if (tokens && !(await table.correct({ type: "tokens", seat, tokens }))) return;
    if (photos === null || (await table.correct({ type: "photos", seat, photos }))) close();
  };
  return html`<div>
      <${TokenSteppers} kinds=${KINDS} tokens=${tokens ?? player.tokens} onChange=${setTokens} />
      <${Stepper} label=${t("parks-photos")} value=${photos ?? player.photos} onChange=${setPhotos} />
    </div>
    <button class="primary" disabled=${table.busy || (!tokens && photos === null)} onClick=${save}>${t("save")}</button>`;
}

/**
 * Each change is sent at once. A null id is a card that the app has not seen.
 * @param {{table: Props["table"], label: string, deck: object[], ids: (string | null)[], onChange: (ids: (string | null)[]) => void, unseen?: boolean}} props
 */
function CardList({ table, label, deck, ids, onChange, unseen }) {
  const [adding, setAdding] = useState(false);
  const line = (id, index) => {
    const { name = t("parks-unseen-card"), title = name } = card(deck, id) ?? {};
    return html`<li><span class="grow">${title}</span><${IconButton} icon="close" label=${t("parks-remove-card", { card: title })} disabled=${table.busy} onClick=${() => onChange(without(ids, index))} /></li>`;
  };
  return html`<section class="card held-cards" aria-label=${label}>
    <div class="stepper">
      <h3 class="grow">${label}</h3>
      <button aria-label=${t("parks-add-to", { list: label })} disabled=${table.busy} onClick=${() => (unseen ? onChange([...ids, null]) : setAdding(true))}><${Icon} name="plus" /></button>
    </div>
    ${ids.length > 0 && html`<ul class="lines">${ids.map(line)}</ul>`}
    ${adding && html`<${Panel} title=${t("parks-add-to", { list: label })} onClose=${() => setAdding(false)}><${CardFinder} cards=${deck} onPick=${(id) => (setAdding(false), onChange([...ids, id]))} /><//>`}
  </section>`;
}

/** @param {Omit<Props, "close">} props */
function Canteens({ table, seat }) {
  const [held, deck] = [playerAt(table, seat).canteens, table.materials.canteens];
  const set = (canteens) => table.busy || table.correct({ type: "canteens", seat, canteens });
  const line = ({ id, filled }, index) => {
    const canteen = card(deck, id);
    return html`<li>
      <span class="grow" role="img" aria-label=${canteen.text}><${CanteenGives} canteen=${canteen} /></span>
      <button aria-pressed=${filled} onClick=${() => set(held.map((each, at) => (at === index ? { id, filled: !filled } : each)))}>${t("parks-filled")}</button>
      <${IconButton} icon="close" label=${t("parks-remove-canteen", { effect: canteen.text })} onClick=${() => set(without(held, index))} />
    </li>`;
  };
  const addable = deck.map((canteen) => [canteen.id, html`<span role="img" aria-label=${canteen.text}><${CanteenGives} canteen=${canteen} /></span>`]);
  return html`<section class="card" aria-label=${t("parks-canteens")}>
    <h3>${t("parks-canteens")}</h3>
    <ul class="lines">${held.map(line)}</ul>
    <${Pick} label=${t("parks-add-canteen")} options=${addable} onChange=${(id) => set([...held, { id, filled: false }])} />
  </section>`;
}

/** @param {Props} props */
export function Cards({ table, seat }) {
  const player = playerAt(table, seat);
  const list = (label, type, field) =>
    player[type] && html`<${CardList} table=${table} label=${label} deck=${table.materials[field]} ids=${player[type]} onChange=${(ids) => table.correct({ type, seat, [field]: ids })} />`;
  return html`${list(t("parks-visited-parks"), "parks", "parks")} ${list(t("parks-reserved-parks"), "reserved", "parks")} ${list(t("parks-gear-held"), "gear", "gear")}
    ${player.canteens && html`<${Canteens} table=${table} seat=${seat} />`}`;
}

/** @param {Props} props */
export const Piles = ({ table }) => html`<small class="muted">${t("parks-piles-hint")}</small>
  ${table.state.piles.map(
    ({ cost, gear }) => html`<${CardList} table=${table} label=${t("parks-pile-cost", { cost })} ids=${gear} unseen=${table.state.options.gear === "table"}
      deck=${table.materials.gear.filter((each) => each.cost === cost || gear.includes(each.id))} onChange=${(gear) => table.correct({ type: "pile", cost, gear })} />`,
  )}`;

/** @param {Props} props */
export const YearCard = ({ table, seat, close }) =>
  html`<${Lazy} from="parks/tally/fields.js" part="YearCards" cards=${table.materials} onPick=${(year) => table.correct({ type: "year", seat, year }).then((done) => done && close())} />`;
