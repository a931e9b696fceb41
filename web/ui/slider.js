// Stepping through a sequence, by dragging or one step at a time.
import { html } from "../core/html.js";
import { t } from "../core/words.js";
import { Icon } from "./icon.js";

/** @param {{label: string, count: number, index: number, onChange: (index: number) => void}} props `index` counts from 0 */
export const Slider = ({ label, count, index, onChange }) => html`
  <input type="range" aria-label=${label} min="0" max=${count - 1} value=${index} onInput=${(event) => onChange(Number(event.target.value))} />
  <div class="row">
    <button disabled=${index === 0} onClick=${() => onChange(index - 1)}><${Icon} name="back" /> ${t("before")}</button>
    <button disabled=${index >= count - 1} onClick=${() => onChange(index + 1)}>${t("next")} <${Icon} name="next" /></button>
  </div>`;
