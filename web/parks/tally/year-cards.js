// The twelve Year cards, to pick from.
import { html } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { Item } from "../../ui/controls.js";
import { EnglishName } from "../english-name.js";

loadWords("parks/tally");

/** @param {{cards: {years: any[]}, onPick: (year: string) => void}} props */
export const YearCards = ({ cards, onPick }) =>
  html`<div class="lines">${cards.years.map(
    (year) => html`<${Item} title=${html`${year.name}<${EnglishName} card=${year} />`}
      note=${t("parks-year-counts", { things: year.counted })} onClick=${() => onPick(year.id)} />`,
  )}</div>`;
