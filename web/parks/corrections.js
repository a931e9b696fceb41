// Making the app match the table. Only what is tracked, and what this phone may change, is listed.
import { html, useState } from "../core/html.js";
import { Lazy, loadStyle } from "../core/router.js";
import { Item } from "../ui/controls.js";
import { Panel } from "../ui/frame.js";
import { Icon } from "../ui/icon.js";
import CardValues from "./corrections/card.js";
import { Cards, Piles, Stock, YearCard } from "./corrections/holdings.js";
import { Markers, SeasonDrawn, SiteOrder, TrackLess, TrailEnd, Weather } from "./corrections/trail.js";
import { MovablePieces } from "./moving.js";

loadStyle("parks/corrections/style.css");

/** @typedef {import("./trail.js").Table} Table */

/** `[title, note, Part, props]` for each thing that can be corrected now. @param {Table} table */
function topics(table) {
  const { state, view, host, you } = table;
  const open = view.status === "playing";
  const laid = open && state.phase === "hiking" && state.season_card;
  const runs = host || state.solo;
  const [pieces, full, gear] = [open && state.players, state.tracking === "full", state.players?.[0].gear];
  const ofSeat = ({ seat, name }) => [
    open && full && [`${name}’s tokens and Photos`, "", Stock, { seat }],
    open && gear && [`${name}’s ${full ? "cards" : "Gear"}`, full && "Canteens, Parks and Gear", Cards, { seat }],
    full && you.seats.includes(seat) && [`${name}’s Year card`, !open && "If the wrong one was named. Everyone sees the change", YearCard, { seat }],
    !full && state.tallied.includes(seat) && [`${name}’s tally`, "", Tally, { seat }],
  ];
  return [
    laid && pieces && ["Move a piece", state.solo && "A Hiker or a Ranger", MovablePieces],
    pieces && ["Turn and markers", `Campfires, the marker, the Camera${state.solo ? ", the Tracker" : ""}`, Markers],
    ...view.seats.filter(({ seat }) => host || you.seats.includes(seat)).flatMap(ofSeat),
    laid && runs && ["Weather", "", Weather],
    laid && runs && ["The order of the Sites", "", SiteOrder],
    laid && runs && ["The Season card", "", SeasonDrawn],
    laid && pieces && runs && ["The Trail End", state.solo ? "Reserving, and discarded Parks" : "The marker and the Gear discount", TrailEnd],
    open && state.piles && ["The Gear piles", "", Piles],
    open && gear && ["A card’s true cost", "When the real card differs from ours", CardValues],
    pieces && runs && ["Track less", "For the rest of this game", TrackLess],
  ].filter(Boolean);
}

/** @param {{table: Table, seat: number, close: () => void}} props */
const Tally = (props) => html`<${Lazy} from="parks/tally/form.js" part="TallyCorrection" ...${props} />`;

/** @param {{table: Table, close: () => void}} props */
export default function Corrections({ table, close }) {
  const [wanted, setWanted] = useState(null);
  const listed = topics(table);
  const [title, , Part, props] = listed.find(([title]) => title === wanted) ?? [];
  // These two bring a panel of their own.
  if (Part === Tally || Part === CardValues) return html`<${Part} table=${table} close=${close} ...${props} />`;
  if (Part) {
    return html`<${Panel} key=${title} title=${title} onClose=${close}>
      <${Part} table=${table} close=${close} ...${props} />
      <button class="plain" onClick=${() => setWanted(null)}><${Icon} name="back" />Something else</button>
    <//>`;
  }
  return html`<${Panel} title=${table.state.event ? "What did the event change?" : "Correct something"} onClose=${close}>
    <div>${listed.map(([title, note]) => html`<${Item} icon="pencil" title=${title} note=${note} onClick=${() => setWanted(title)} />`)}</div>
    ${!listed.length && html`<p>There is nothing for this phone to correct just now. The host corrects the trail, and Undo takes back a move.</p>`}
  <//>`;
}
