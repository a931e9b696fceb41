// The tally's questions: one tap a Park, and one each for Photos, the Year and the marker.
import { html, range, useState } from "../../core/html.js";
import { loadStyle } from "../../core/router.js";
import { signed } from "../../core/wording.js";
import { loadWords, t } from "../../core/words.js";
import { Item, Pick, TextField } from "../../ui/controls.js";
import { Panel } from "../../ui/frame.js";
import { Icon } from "../../ui/icon.js";
import { EnglishName } from "../english-name.js";
import { matching } from "../names.js";
import { Tokens } from "../symbols.js";
import { lacking } from "./draft.js";

loadStyle("parks/tally/style.css");
loadWords("parks/table");
loadWords("parks/tally");

/** Any count is one tap; "+" brings higher ones. @param {{label: string, value: number | null, onChange: (count: number) => void, first?: number}} props */
function Count({ label, value, onChange, first = 11 }) {
  const [more, setMore] = useState(0);
  const last = Math.max(first - 1 + more, value ?? 0);
  const plus = ["more", html`<${Icon} name="plus" /><span class="unseen">${t("parks-count-more")}</span>`];
  return html`<${Pick} label=${label} kind="numbers" options=${[...range(0, last), plus]} value=${value}
    onChange=${(count) => (count === "more" ? setMore(more + 12) : onChange(count))} />`;
}

/** @param {{cards: object, picked: (string | object)[], onToggle: (id: string) => void, onClose: () => void}} props */
function ParkNames({ cards, picked, onToggle, onClose }) {
  const [query, setQuery] = useState("");
  const found = matching(cards.parks, query);
  return html`<${Panel} title=${t("parks-visited-parks")} onClose=${onClose}>
    <${TextField} label=${t("parks-find-park")} type="search" value=${query} onInput=${setQuery} />
    <div class="park-names">
      ${found.map(
        ({ id, name, cost, points }) => html`<button key=${id} aria-pressed=${picked.includes(id)} onClick=${() => (onToggle(id), setQuery(""))}>
          <span class="grow">${name} <${Tokens} tokens=${cost} /></span><span class="total">${points}</span>
        </button>`,
      )}
      ${!found.length && html`<p role="status">${t("parks-no-such-park")}</p>`}
    </div>
    <div class="dock"><button class="primary" onClick=${onClose}>${t("parks-parks-done")}</button></div>
  <//>`;
}

/** @param {{cards: object, onPick: (year: string) => void}} props */
export const YearCards = ({ cards, onPick }) =>
  html`<div class="lines">${cards.years.map(
    (year) => html`<${Item} title=${html`${year.name}<${EnglishName} card=${year} />`} note=${t("parks-year-counts", { things: year.counted })} onClick=${() => onPick(year.id)} />`,
  )}</div>`;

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
      <div class="readout"><h2 class="label">${t("parks-tap-parks")}</h2><b>${t("parks-parks-sum", { count: visited.length, points: visited.reduce((sum, { points }) => sum + points, 0) })}</b></div>
      <div class="park-points">
        ${range(2, 5).map((points) => html`<button aria-label=${t("parks-park-of-points", { points })} onClick=${() => set({ parks: [...draft.parks, { points }] })}>${points}</button>`)}
      </div>
      <div class="row visited">
        <button onClick=${() => open("parks")}>${t("parks-by-name")}</button>
        ${visited.map(({ name, points }, index) => html`<button class="chip" aria-label=${name ? t("parks-remove-named-park", { name, points }) : t("parks-remove-park", { points })}
          onClick=${() => without(index)}>${name} <b>${points}</b><${Icon} name="close" /></button>`)}
      </div>
    </section>
    <${Count} label=${t("parks-photos")} value=${draft.photos} onChange=${(photos) => set({ photos })} />
    <${Pick} label=${t("parks-year-bonus")} options=${[0, 2, 3, ["card", year?.name ?? t("parks-pick-year")]]} value=${year ? "card" : draft.year_points} onChange=${pickYear} hint=${year?.text} />
    ${lacks && html`<${Count} key=${year.id} label=${t("parks-year-how-many", { things: year.counted })} first=${23} value=${draft[lacks]} onChange=${(count) => set({ [lacks]: count })} />`}
    <button aria-pressed=${Boolean(draft.first_hiker)} onClick=${() => set({ first_hiker: !draft.first_hiker })}>
      <${Icon} name=${draft.first_hiker ? "check" : "flag"} /> ${t("parks-marker")}
    </button>
    ${elsewhere && html`<small class=${draft.first_hiker ? "notice warning" : "muted centred"}>${elsewhere}</small>`}
    <details open=${extra !== 0 || undefined}>
      <summary>${t("parks-other-points")}</summary>
      <div class="row">
        <button aria-label=${t("parks-point-less")} onClick=${() => set({ extra: extra - 1 })}><${Icon} name="minus" /></button>
        <output class="total grow centred">${signed(extra)}</output>
        <button aria-label=${t("parks-point-more")} onClick=${() => set({ extra: extra + 1 })}><${Icon} name="plus" /></button>
      </div>
    </details>
    ${panel === "parks" && html`<${ParkNames} cards=${cards} picked=${draft.parks} onToggle=${toggle} onClose=${() => open(null)} />`}
    ${panel === "year" &&
    html`<${Panel} title=${t("parks-your-year")} onClose=${() => open(null)}>
      <${YearCards} cards=${cards} onPick=${(id) => (set({ year: id, year_points: null, year_count: null }), open(null))} />
    <//>`}`;
}
