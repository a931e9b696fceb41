// A mountain as a thumbnail.
import { html } from "../core/html.js";
import { bounds } from "./sheet.js";

/** A sheet's shape, small, to choose it by. @param {{sheet: import("./sheet.js").Mountain}} props */
export const Outline = ({ sheet }) => html`<svg class="outline" viewBox=${bounds(sheet.circles).join(" ")} aria-hidden="true">
  ${sheet.circles.map(({ x, y, limit }) => html`<circle cx=${x} cy=${y} r=".44" class=${limit < 12 ? "dangerous" : null} />`)}
</svg>`;
