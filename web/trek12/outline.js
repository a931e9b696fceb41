// A mountain as a thumbnail.
import { html } from "../core/html.js";
import { Sheet } from "./sheet.js";

/** A sheet, small, to choose it by. Its name stands beside it. @param {{sheet: import("./sheet.js").Mountain}} props */
export const Outline = ({ sheet }) =>
  html`<span class="outline" aria-hidden="true"><${Sheet} sheet=${sheet} small /></span>`;
