// Saying by which rule the links are judged, since the unusual one is easily forgotten.
import { html } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";

loadWords("trek12/check");

/**
 * @param {object} props
 * @param {string} props.linking
 * @param {string | null} [props.soundWith] the other rule, if the sheet is sound only under it
 * @param {(linking: string) => void} [props.onChange] not at a table, whose rule holds for everyone
 */
export function LinkingNote({ linking, soundWith, onChange }) {
  const other = linking === "one" ? "both" : "one";
  const suggested = onChange && soundWith;
  if (linking === "both" && !suggested) return null;
  return html`<div class="notice linking">
    <p>${suggested ? t(`trek12-sound-if-${other}`) : t("trek12-linking-in-force")}</p>
    ${onChange && html`<button onClick=${() => onChange(other)}>${t(`trek12-linking-use-${other}`)}</button>`}
  </div>`;
}
