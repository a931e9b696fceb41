// This phone's own solo games of PARKS.
import { html } from "../../core/html.js";
import { OwnGames } from "../../history/screen.js";
import { useAnswer } from "../../table/use-answer.js";

/** @import {Rating} from "../../history/screen.js" */

export default function Games() {
  const cards = /** @type {{ratings: Rating[]} | null} */ (useAnswer("/parks/cards"));
  return html`<${OwnGames} game="parks" ratings=${cards?.ratings} />`;
}
