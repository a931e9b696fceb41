// What the pocket edition says where a second device would have come in.
import { edition } from "../core/edition.js";
import { html } from "../core/html.js";
import { t } from "../core/words.js";

/** Draws nothing in the server edition. */
export const OnePhoneNote = () => edition.onePhone && html`<small class="muted">${t("one-phone")}</small>`;
