// Corrections to what a player holds, and to the solo Gear piles. A hand may change while its form is open,
// so each sends only the change.
import { html, useState } from "../../core/html.js";
import { Lazy } from "../../core/router.js";
import { loadWords, t } from "../../core/words.js";
import { Pick } from "../../ui/controls.js";
import { IconButton, Panel } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { CanteenGives } from "../art.js";
import { card } from "../choices.js";
import { KINDS } from "../symbols.js";
import { CardFinder, Stepper } from "./fields.js";

loadWords("parks/corrections");
loadWords("parks/table");

/** @import {Table} from "../../table/view.js" */
/** @typedef {{table: Table, seat: number, close: () => void}} Props */

/** @param {Table} table @param {number} seat */
const playerAt = (table, seat) =>
  table.state.players.find((/** @type {any} */ player) => player.seat === seat);

/** @param {Props} props */
export function Stock({ table, seat, close }) {
  const { tokens, photos } = playerAt(table, seat);
  const [steps, setSteps] = useState(/** @type {Record<string, number>} */ ({}));
  /** @param {string} kind @param {number} held @param {object} named */
  const stepper = (kind, held, named) => html`<${Stepper} ...${named} value=${held + (steps[kind] ?? 0)}
    onChange=${(/** @type {number} */ count) => setSteps({ ...steps, [kind]: count - held })} />`;
  const save = async () => (await table.correct({ type: "adjust", seat, ...steps })) && close();
  return html`<div>
      ${KINDS.map((token) => stepper(token, tokens[token], { token }))}
      ${stepper("photos", photos, { label: t("parks-photos") })}
    </div>
    <button class="primary" disabled=${table.busy || !Object.values(steps).some(Boolean)} onClick=${save}>${t("save")}</button>`;
}

/**
 * Each change is sent at once. A null id is a card that the app has not seen.
 * @param {{table: Table, label: string, deck: any[], ids: (string | null)[], unseen?: boolean,
 *   onAdd: (id: string | null) => void, onRemove: (index: number) => void, onVisit?: (id: string | null) => void}} props
 */
function CardList({ table, label, deck, ids, unseen, onAdd, onRemove, onVisit }) {
  const [adding, setAdding] = useState(false);
  /** @param {string | null} id @param {number} index */
  const line = (id, index) => {
    const { name = t("parks-unseen-card"), title = name } = deck.find((face) => face.id === id) ?? {};
    return html`<li>
      <span class="grow">${title}</span>
      ${
        onVisit &&
        html`<button aria-label=${t("parks-mark-visited", { card: title })} disabled=${table.busy}
          onClick=${() => onVisit(id)}>${t("parks-visited")}</button>`
      }
      <${IconButton} icon="close" label=${t("parks-remove-card", { card: title })} disabled=${table.busy}
        onClick=${() => onRemove(index)} />
    </li>`;
  };
  const add = (/** @type {string} */ id) => {
    setAdding(false);
    onAdd(id);
  };
  return html`<section class="card held-cards" aria-label=${label}>
    <div class="stepper">
      <h3 class="grow">${label}</h3>
      <button aria-label=${t("parks-add-to", { list: label })} disabled=${table.busy}
        onClick=${() => (unseen ? onAdd(null) : setAdding(true))}><${Icon} name="plus" /></button>
    </div>
    ${ids.length > 0 && html`<ul class="lines">${ids.map(line)}</ul>`}
    ${
      adding &&
      html`<${Panel} title=${t("parks-add-to", { list: label })} onClose=${() => setAdding(false)}>
        <${CardFinder} table=${table} cards=${deck} onPick=${add} />
      <//>`
    }
  </section>`;
}

/** @param {Omit<Props, "close">} props */
function Canteens({ table, seat }) {
  const deck = /** @type {any[]} */ (table.materials.canteens);
  const change = (/** @type {object} */ cards) =>
    table.correct({ type: "holding", seat, among: "canteens", ...cards });
  const gives = (/** @type {any} */ canteen, kind = "") =>
    html`<span class=${kind} role="img" aria-label=${canteen.text}><${CanteenGives} canteen=${canteen} /></span>`;
  const line = (/** @type {{id: string, filled: boolean}} */ held) => {
    const canteen = /** @type {any} */ (card(deck, held.id));
    return html`<li>
      ${gives(canteen, "grow")}
      <button aria-pressed=${held.filled} disabled=${table.busy}
        onClick=${() => change({ remove: held, add: { ...held, filled: !held.filled } })}>${t("parks-filled")}</button>
      <${IconButton} icon="close" label=${t("parks-remove-canteen", { effect: canteen.text })} disabled=${table.busy}
        onClick=${() => change({ remove: held })} />
    </li>`;
  };
  return html`<section class="card" aria-label=${t("parks-canteens")}>
    <h3>${t("parks-canteens")}</h3>
    <ul class="lines">${playerAt(table, seat).canteens.map(line)}</ul>
    <${Pick} label=${t("parks-add-canteen")} options=${deck.map((canteen) => [canteen.id, gives(canteen)])}
      onChange=${(/** @type {string} */ id) => change({ add: { id } })} />
  </section>`;
}

/** @param {Props} props */
export function Cards({ table, seat }) {
  const player = playerAt(table, seat);
  const adder = (/** @type {string} */ among) => (/** @type {string} */ id) =>
    table.correct({ type: "holding", seat, among, add: { id } });
  /** @param {string} label @param {string} among @param {object[]} deck */
  const list = (label, among, deck) => {
    const remove = (/** @type {number} */ index) =>
      table.correct({ type: "holding", seat, among, remove: { id: player[among][index] } });
    return (
      player[among] &&
      html`<${CardList} table=${table} label=${label} deck=${deck} ids=${player[among]}
        onAdd=${adder(among)} onRemove=${remove} onVisit=${among === "reserved" ? adder("parks") : undefined} />`
    );
  };
  const { parks, gear } = table.materials;
  return html`${list(t("parks-visited-parks"), "parks", parks)} ${list(t("parks-reserved-parks"), "reserved", parks)}
    ${list(t("parks-gear-held"), "gear", gear)} ${player.canteens && html`<${Canteens} table=${table} seat=${seat} />`}`;
}

/** @param {Props} props */
export function Piles({ table }) {
  const pile = (/** @type {{cost: number, gear: (string | null)[]}} */ { cost, gear }) => {
    const deck = table.materials.gear.filter(
      (/** @type {any} */ it) => it.cost === cost || gear.includes(it.id),
    );
    const set = (/** @type {(string | null)[]} */ cards) =>
      table.correct({ type: "pile", cost, gear: cards });
    return html`<${CardList} table=${table} label=${t("parks-pile-cost", { cost })} ids=${gear} deck=${deck}
      unseen=${table.state.options.gear === "table"} onAdd=${(/** @type {string | null} */ id) => set([...gear, id])}
      onRemove=${(/** @type {number} */ index) => set(gear.filter((_, each) => each !== index))} />`;
  };
  return html`<small class="muted">${t("parks-piles-hint")}</small>${table.state.piles.map(pile)}`;
}

/** @param {Props} props */
export function YearCard({ table, seat, close }) {
  const name = async (/** @type {string} */ year) =>
    (await table.correct({ type: "year", seat, year })) && close();
  return html`<${Lazy} from="parks/tally/year-cards.js" part="YearCards" cards=${table.materials} onPick=${name} />`;
}
