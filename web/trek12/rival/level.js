// The rival's level: picked at set-up, and worn as a badge, since a person may be called Coach too.
import { html } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { Pick } from "../../ui/controls.js";

loadWords("trek12/rival");

const LEVELS = [null, "easy", "good", "best"];

/** @param {{value: string | null, onChange: (level: string | null) => void}} props */
export const RivalPick = ({ value, onChange }) => html`
  <${Pick} label=${t("trek12-rival")} value=${value} onChange=${onChange}
    options=${LEVELS.map((level) => [level, t(`trek12-rival-level-${level ?? "none"}`)])}
    hint=${value && t(`trek12-rival-hint-${value}`)} />`;

/** @param {{level: string}} props */
export const RivalBadge = ({ level }) => html`<span class="badge">${t(`trek12-rival-badge-${level}`)}</span>`;
