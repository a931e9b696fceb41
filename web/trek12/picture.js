// The button that saves a finished sheet as a picture. What paints it is fetched only when it is tapped.
import { html, useState } from "../core/html.js";
import { Lazy } from "../core/router.js";
import { loadWords, t } from "../core/words.js";
import { Icon } from "../ui/icon.js";

loadWords("trek12/sheet");

/** @param {import("./drawing/poster.js").Finished} finished */
export default function PictureButton(finished) {
  const [saving, setSaving] = useState(false);
  return html`<button type="button" aria-busy=${saving} onClick=${() => setSaving(true)}>
      <${Icon} name="down" /> ${t("trek12-save-picture")}
    </button>
    ${saving && html`<${Lazy} from="trek12/drawing/poster.js" finished=${finished} onDone=${() => setSaving(false)} />`}`;
}
