// The frame of a Season's screen: the trail and the dock, which fill a phone, and whatever lies below them.
import { classes, html, useEffect } from "../core/html.js";
import { loadStyle } from "../core/router.js";
import { Dock } from "../ui/frame.js";
import { SeasonCard } from "./season.js";

loadStyle("parks/stage.css");

/** @import {ComponentChildren} from "preact" */

/** The top of the trail, or as much further down as brings a Ranger's arrow out from under the dock. */
function scrollToNews() {
  scrollTo(0, 0);
  const box = (/** @type {string} */ selector) => document.querySelector(selector)?.getBoundingClientRect();
  const [reached, dock] = [box(".stop:has(.reaches)"), box(".stage .dock")];
  if (reached && dock) scrollTo(0, reached.bottom - dock.top);
}

/**
 * @param {object} props
 * @param {unknown} props.moment the screen scrolls back whenever this changes
 * @param {import("./hiking-types.js").Season | false} [props.season] its card goes wherever there is room
 * @param {ComponentChildren} props.dock
 * @param {boolean} [props.due] whether this phone is waited for
 * @param {ComponentChildren} [props.aside]
 * @param {ComponentChildren} props.children
 */
export function Stage({ moment, season, dock, due, aside, children }) {
  useEffect(scrollToNews, [moment]);
  const card = () => season && html`<${SeasonCard} season=${season} />`;
  return html`<div class="parks-play">
    <div class="stage">
      ${card()}${children}
      <div class=${classes("parks-dock", due && "due")}><${Dock}>${dock}<//></div>
    </div>
    ${aside && html`<div class="aside">${card()}${aside}</div>`}
  </div>`;
}
