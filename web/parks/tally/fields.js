// The tally's questions: one tap a Park, and one each for Photos, the Year and the marker.
import { html, range, useState } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { counted, signed } from "../../core/wording.js";
import { Item, Pick, TextField } from "../../ui/controls.js";
import { Panel } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { matching } from "../names.js";
import { Tokens } from "../symbols.js";
import { lacking } from "./draft.js";

loadStyle("parks/tally/style.css");

/** Any count is one tap; "+" brings higher ones. @param {{label: string, value: number | null, onChange: (count: number) => void, first?: number}} props */
function Count({ label, value, onChange, first = 11 }) {
  const [more, setMore] = useState(0);
  const last = Math.max(first - 1 + more, value ?? 0);
  const plus = ["more", html`<${Icon} name="plus" /><span class="unseen">More</span>`];
  return html`<${Pick} label=${label} kind="numbers" options=${[...range(0, last), plus]} value=${value}
    onChange=${(count) => (count === "more" ? setMore(more + 12) : onChange(count))} />`;
}

/** @param {{cards: object, picked: (string | object)[], onToggle: (id: string) => void, onClose: () => void}} props */
function ParkNames({ cards, picked, onToggle, onClose }) {
  const [query, setQuery] = useState("");
  const found = matching(cards.parks, query);
  return html`<${Panel} title="Visited Parks" onClose=${onClose}>
    <${TextField} label="Find a Park" type="search" value=${query} onInput=${setQuery} />
    <div class="park-names">
      ${found.map(
        ({ id, name, cost, points }) => html`<button key=${id} aria-pressed=${picked.includes(id)} onClick=${() => (onToggle(id), setQuery(""))}>
          <span class="grow">${name} <${Tokens} tokens=${cost} /></span><span class="total">${points}</span>
        </button>`,
      )}
      ${!found.length && html`<p role="status">No Park has that in its name. You can enter it by its points instead.</p>`}
    </div>
    <div class="dock"><button class="primary" onClick=${onClose}>That is all</button></div>
  <//>`;
}

/** @param {{cards: object, onPick: (year: string) => void}} props */
export const YearCards = ({ cards, onPick }) =>
  html`<div class="lines">${cards.years.map(({ id, name, counted }) => html`<${Item} title=${name} note=${`Counts ${counted}`} onClick=${() => onPick(id)} />`)}</div>`;

/** @param {{cards: object, draft: import("./draft.js").Draft, elsewhere: string | null, onChange: (draft: object) => void}} props */
export function TallyFields({ cards, draft, elsewhere, onChange }) {
  const [panel, open] = useState(null);
  const set = (fields) => onChange({ ...draft, ...fields, ready: false });
  const visited = draft.parks.map((park) => cards.parks.find(({ id }) => id === park) ?? park);
  const without = (index) => set({ parks: draft.parks.filter((_, each) => each !== index) });
  const toggle = (id) => (draft.parks.includes(id) ? without(draft.parks.indexOf(id)) : set({ parks: [...draft.parks, id] }));
  const [year, lacks] = [cards.years.find(({ id }) => id === draft.year), lacking(draft, cards)];
  const pickYear = (choice) => (choice === "card" ? open("year") : set({ year: null, year_points: choice }));
  const extra = draft.extra ?? 0;
  return html`<section class="card tally">
      <div class="readout"><h2 class="label">Tap each visited Park</h2><b>${counted(visited.length, "Park")}: ${visited.reduce((sum, { points }) => sum + points, 0)}</b></div>
      <div class="park-points">
        ${range(2, 5).map((points) => html`<button aria-label=${`A Park worth ${points}`} onClick=${() => set({ parks: [...draft.parks, { points }] })}>${points}</button>`)}
      </div>
      <div class="row visited">
        <button onClick=${() => open("parks")}>By name</button>
        ${visited.map(({ name, points }, index) => html`<button class="chip" onClick=${() => without(index)}><span class="unseen">Remove </span>${name} <b>${points}</b><${Icon} name="close" /></button>`)}
      </div>
    </section>
    <${Count} label="Photos" value=${draft.photos} onChange=${(photos) => set({ photos })} />
    <${Pick} label="Year bonus" options=${[0, 2, 3, ["card", year?.name ?? "Pick my card"]]} value=${year ? "card" : draft.year_points} onChange=${pickYear} hint=${year?.text} />
    ${lacks && html`<${Count} key=${year.id} label=${`How many ${year.counted}?`} first=${23} value=${draft[lacks]} onChange=${(count) => set({ [lacks]: count })} />`}
    <button aria-pressed=${Boolean(draft.first_hiker)} onClick=${() => set({ first_hiker: !draft.first_hiker })}>
      <${Icon} name=${draft.first_hiker ? "check" : "flag"} /> First Hiker Marker
    </button>
    ${elsewhere && html`<small class=${draft.first_hiker ? "notice warning" : "muted centred"}>${elsewhere}, by the app’s count.</small>`}
    <details open=${extra !== 0 || undefined}>
      <summary>Other points</summary>
      <div class="row">
        <button aria-label="One point less" onClick=${() => set({ extra: extra - 1 })}><${Icon} name="minus" /></button>
        <output class="total grow centred">${signed(extra)}</output>
        <button aria-label="One point more" onClick=${() => set({ extra: extra + 1 })}><${Icon} name="plus" /></button>
      </div>
    </details>
    ${panel === "parks" && html`<${ParkNames} cards=${cards} picked=${draft.parks} onToggle=${toggle} onClose=${() => open(null)} />`}
    ${panel === "year" &&
    html`<${Panel} title="Your Year card" onClose=${() => open(null)}>
      <${YearCards} cards=${cards} onPick=${(id) => (set({ year: id, year_points: null, year_count: null }), open(null))} />
    <//>`}`;
}
