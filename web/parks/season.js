// The Season card, and the lists of chores around a Season.
import { html } from "../core/html.js";
import { Term } from "../rules/term.js";
import { Token } from "./symbols.js";

/** @param {{rule: string, children: *}} props and any of a button's attributes */
export const Rule = (props) => html`<${Term} game="parks" ...${props} />`;

/** @param {{pattern: string[]}} props */
export const Pattern = ({ pattern }) => html`<span class="tokens">${pattern.map((kind) => html`<${Token} kind=${kind} />`)}</span>`;

/** @param {{season: object}} props a table's state, or one of the Seasons of a trail with no table */
export const SeasonCard = ({ season }) =>
  season.season_card &&
  html`<${Rule} rule=${`season-${season.season_card}`} class="season-card">
    <span class="grow"><b>${season.season_name}</b> <${Pattern} pattern=${season.weather_pattern} /><small>${season.season_effect}</small></span>
  <//>`;

/** @param {{title: string, steps?: string[], open?: boolean}} props */
export const Chores = ({ title, steps, open = true }) =>
  steps?.length > 0 && html`<details class="card chores" open=${open}><summary>${title}</summary><ol>${steps.map((step) => html`<li>${step}</li>`)}</ol></details>`;
