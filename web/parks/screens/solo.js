// "Solo": the last game's options, one tap from the first trail.
import { html } from "../../core/html.js";
import Setup from "../setup.js";

export default () => html`<${Setup} onlySolo />`;
