// Changing this phone's language.
import { contents } from "../core/contents.js";
import { html, useState } from "../core/html.js";
import { chooseLanguage, language, t } from "../core/words.js";
import { Pick } from "./controls.js";
import { toast } from "./toast.js";

/** Each language goes by its own name, so that someone who cannot read the present one finds theirs. */
export function Languages() {
  const [coming, setComing] = useState(/** @type {string | null} */ (null));
  /** @param {string} tag */
  const choose = async (tag) => {
    setComing(tag);
    await chooseLanguage(tag).catch(() => toast(t("language-offline")));
    setComing((latest) => (latest === tag ? null : latest));
  };
  const options = contents.languages.map(({ tag, name }) => [tag, html`<span lang=${tag}>${name}</span>`]);
  return html`<${Pick} label=${t("language-of-phone")} options=${options} value=${coming ?? language().tag}
    onChange=${choose} hint=${t("language-translated")} />`;
}
