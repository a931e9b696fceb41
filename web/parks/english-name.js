// We have not seen the translated cards, so our name for one may not be the printed one.
import { html } from "../core/html.js";

/**
 * A card's English name, small, where it is not the name already shown.
 * @param {{card: {name: string, title?: string, english_name?: string}}} props
 */
export const EnglishName = ({ card: { name, title, english_name } }) =>
  english_name &&
  ![name, title].includes(english_name) &&
  html`<small class="english-name" lang="en">${english_name}</small>`;
