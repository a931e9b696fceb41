// Naming the card that a player takes: those that they can pay for come first, and two letters narrow them.
import { classes, html, useState } from "../../core/html.js";
import { Lazy, loadStyle } from "../../core/router.js";
import { loadWords, t } from "../../core/words.js";
import { Pictured } from "../art.js";
import { card } from "../choices.js";
import { EnglishName } from "../english-name.js";
import { matching } from "../names.js";
import { inWords, Tokens } from "../symbols.js";

loadStyle("parks/full/style.css");
loadWords("parks/full");

const ACTIONS = ["visit_park", "buy_gear", "reserve_park"];
/** @param {{move: object}} choice @returns {string | undefined} */
const cardOf = ({ move }) => move.park ?? move.gear;

/** Whether a decision needs the picker. @param {object} [decision] */
export const namesCard = (decision) => Boolean(decision?.choices?.some(cardOf));

/** Its other choices, which go in the dock. @param {object} decision */
export const besideCards = (decision) => decision.choices.filter((choice) => !cardOf(choice));

/** @param {{value: string, onInput: (value: string) => void}} props */
export const CardSearch = ({ value, onInput }) =>
  html`<input type="search" aria-label=${t("parks-find-card")} placeholder=${t("parks-find-card-hint")} autocomplete="off" autocorrect="off" value=${value} onInput=${(event) => onInput(event.target.value)} />`;

/** A Park or a Gear card, by its printed symbols. @param {{face: object, label?: string, note?: string, kind?: string}} props and any of a button's attributes */
export function CardFace({ face, label, note, kind, ...button }) {
  const { name, title, cost, points, text } = face;
  const tokens = title ? { sun: cost } : cost;
  const words = [label ?? title ?? t("parks-park-worth", { name, points }), t("parks-printed-cost", { tokens: inWords(tokens) }), note, text];
  return html`<button class=${classes("card-face", title && "gear", kind)} ...${button}><${Pictured} words=${words.filter(Boolean).join(". ")}>
    <span class="grow">${title ?? name}<${EnglishName} card=${face} /></span>${!title && html`<b class="park-points">${points}</b>`}
    <span class="cost"><${Tokens} tokens=${tokens} /> ${note && html`<small>${note}</small>`}</span>
    ${text && html`<small class="cost">${text}</small>`}
  <//></button>`;
}

/** @param {{table: import("../trail.js").Table, decision: object}} props */
export function Picker({ table, decision }) {
  const [wanted, setAction] = useState(null);
  const [query, setQuery] = useState("");
  const [doubted, doubt] = useState(null);
  const { materials, state } = table;
  const choicesOf = (type) => decision.choices.filter(({ move }) => move.type === type);
  // An action with nothing payable is still shown where it could be taken, since our copy of a card may be wrong.
  const market = ["trail_end", "lookout"].includes(decision.kind);
  const actions = ACTIONS.filter((type) => choicesOf(type).length || (market && type !== "reserve_park"));
  const action = actions.includes(wanted) ? wanted : actions.find((type) => choicesOf(type).length);
  const deck = action === "buy_gear" ? materials.gear : materials.parks;
  const offered = choicesOf(action).map((choice) => ({ ...card(deck, cardOf(choice)), choice }));
  const held = state.players.flatMap(({ seat, parks, gear, reserved }) => [...parks, ...gear, ...(seat === decision.seat ? [] : reserved)]);
  const others = deck.filter(({ id, copies = 1 }) => action !== "reserve_park" && !card(offered, id) && held.filter((each) => each === id).length < copies);
  const { marker_taken, gear_discounts } = state.trail_end;
  const perks = { reserve_park: !marker_taken && t("parks-perk-marker"), buy_gear: gear_discounts > 0 && t("parks-perk-discount") };
  const tab = (type) => html`<button aria-pressed=${type === action} onClick=${() => (setAction(type), setQuery(""))}>${t("parks-action-tab", { action: type })}</button>`;
  const sent = table.sent(decision);
  const [payable, beyond] = [offered, others].map((cards) => matching(cards, query, materials.park_spelling));
  const noteOn = ({ price, move }, { id, cost }) =>
    move.gear ? price !== cost && t("parks-you-pay", { price }) : table.own.reserved.some(({ park }) => park === id) && t("parks-note-reserved");
  const offer = ({ choice, ...face }, index) => html`<${CardFace} key=${face.id} face=${face} label=${choice.label} data-next=${!index || null}
    note=${noteOn(choice, face)} kind=${choice.move === sent && "sent"}
    disabled=${Boolean(sent)} onClick=${() => table.move(decision, choice.move)} />`;
  return html`${actions.length > 1 ? html`<div class="tabs" role="group" aria-label=${t("parks-actions")}>${actions.map(tab)}</div>` : html`<h2>${t("parks-action-heading", { action })}</h2>`}
    <${CardSearch} value=${query} onInput=${setQuery} />
    ${decision.kind === "trail_end" && perks[action] && html`<small class="centred">${perks[action]}</small>`}
    <div class="cards">${payable.map(offer)}</div>
    ${beyond.length > 0 &&
    html`<details open=${Boolean(query) || !payable.length}>
      <summary>${t("parks-out-of-reach", { count: beyond.length })}</summary>
      <div class="cards">${beyond.map((face) => html`<${CardFace} key=${face.id} face=${face} kind="beyond" onClick=${() => doubt(face.id)} />`)}</div>
    </details>`}
    ${!payable.length && !beyond.length && html`<p class="muted centred" role="status">${t("parks-no-such-card")}</p>`}
    <button class="term" onClick=${() => doubt("")}>${t("parks-card-differs")}</button>
    ${doubted !== null && html`<${Lazy} from="parks/corrections/card.js" table=${table} id=${doubted} close=${() => doubt(null)} />`}`;
}
