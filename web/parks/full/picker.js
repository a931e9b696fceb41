// Naming the card that a player takes: those that they can pay for come first, and two letters narrow them.
import { classes, html, useState } from "../../core/html.js";
import { Lazy, loadStyle } from "../../core/router.js";
import { Pictured } from "../art.js";
import { card } from "../choices.js";
import { matching } from "../names.js";
import { inWords, Tokens } from "../symbols.js";

loadStyle("parks/full/style.css");

const ACTIONS = { visit_park: "Visit", buy_gear: "Gear", reserve_park: "Reserve" };
/** @param {{move: object}} choice @returns {string | undefined} */
const cardOf = ({ move }) => move.park ?? move.gear;

/** Whether a decision needs the picker. @param {object} [decision] */
export const namesCard = (decision) => Boolean(decision?.choices?.some(cardOf));

/** Its other choices, which go in the dock. @param {object} decision */
export const besideCards = (decision) => decision.choices.filter((choice) => !cardOf(choice));

/** @param {{value: string, onInput: (value: string) => void}} props */
export const CardSearch = ({ value, onInput }) =>
  html`<input type="search" aria-label="Find a card" placeholder="Find: two letters will do" autocomplete="off" autocorrect="off" value=${value} onInput=${(event) => onInput(event.target.value)} />`;

/** A Park or a Gear card, by its printed symbols. @param {{face: object, label?: string, note?: string, kind?: string}} props and any of a button's attributes */
export function CardFace({ face: { name, title, cost, points, text }, label, note, kind, ...button }) {
  const tokens = title ? { sun: cost } : cost;
  const words = [label ?? title ?? `${name} (${points} points)`, `Printed cost: ${inWords(tokens)}`, note, text];
  return html`<button class=${classes("card-face", title && "gear", kind)} ...${button}><${Pictured} words=${words.filter(Boolean).join(". ")}>
    <span class="grow">${title ?? name}</span>${!title && html`<b class="points">${points}</b>`}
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
  const listed = (type) => decision.choices.filter(({ move }) => move.type === type);
  // An action with nothing payable is still shown where it could be taken, since our copy of a card may be wrong.
  const market = ["trail_end", "lookout"].includes(decision.kind);
  const actions = Object.keys(ACTIONS).filter((type) => listed(type).length || (market && type !== "reserve_park"));
  const action = actions.includes(wanted) ? wanted : actions.find((type) => listed(type).length);
  const deck = action === "buy_gear" ? materials.gear : materials.parks;
  const offered = listed(action).map((choice) => ({ ...card(deck, cardOf(choice)), choice }));
  const held = state.players.flatMap(({ seat, parks, gear, reserved }) => [...parks, ...gear, ...(seat === decision.seat ? [] : reserved)]);
  const others = deck.filter(({ id, copies = 1 }) => action !== "reserve_park" && !card(offered, id) && held.filter((each) => each === id).length < copies);
  const { marker_taken, gear_discounts } = state.trail_end;
  const perks = { reserve_park: !marker_taken && "With it comes the First Hiker Marker.", buy_gear: gear_discounts > 0 && "You are early, and pay 1 sun less." };
  const tab = (type) => html`<button aria-pressed=${type === action} onClick=${() => (setAction(type), setQuery(""))}>${ACTIONS[type]}</button>`;
  const sent = table.sent(decision);
  const [payable, beyond] = [matching(offered, query), matching(others, query)];
  const noteOn = ({ label, move }, { id, cost }) =>
    move.gear ? !label.endsWith(` for ${cost} sun`) && `you pay ${label.split(" for ").at(-1)}` : table.own.reserved.some(({ park }) => park === id) && "reserved";
  const offer = ({ choice, ...face }, index) => html`<${CardFace} key=${face.id} face=${face} label=${choice.label} data-next=${!index || null}
    note=${noteOn(choice, face)} kind=${choice.move === sent && "sent"}
    disabled=${Boolean(sent)} onClick=${() => table.move(decision, choice.move)} />`;
  return html`${actions.length > 1 ? html`<div class="tabs" role="group" aria-label="Action">${actions.map(tab)}</div>` : html`<h2>${ACTIONS[action]} a Park</h2>`}
    <${CardSearch} value=${query} onInput=${setQuery} />
    ${decision.kind === "trail_end" && perks[action] && html`<small class="centred">${perks[action]}</small>`}
    <div class="cards">${payable.map(offer)}</div>
    ${beyond.length > 0 &&
    html`<details open=${Boolean(query) || !payable.length}>
      <summary>Out of reach: ${beyond.length}</summary>
      <div class="cards">${beyond.map((face) => html`<${CardFace} key=${face.id} face=${face} kind="beyond" onClick=${() => doubt(face.id)} />`)}</div>
    </details>`}
    ${!payable.length && !beyond.length && html`<p class="muted centred" role="status">No card that is left has that name.</p>`}
    <button class="term" onClick=${() => doubt("")}>My card differs</button>
    ${doubted !== null && html`<${Lazy} from="parks/corrections/card.js" table=${table} id=${doubted} close=${() => doubt(null)} />`}`;
}
