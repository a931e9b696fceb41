// Copying the links just as they are drawn on the paper, right or wrong.
import { html, useState } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { Dock } from "../../ui/frame.js";
import { Sheet } from "../sheet.js";

loadWords("trek12/check");

/** @param {import("./check.js").Step} props */
export function Links({ sheet, draft: { numbers, links }, change, show }) {
  const [from, setFrom] = useState(null);
  const tap = (circle) => {
    setFrom(from ? null : circle);
    if (!from || from === circle) return;
    const others = links.filter((pair) => !(pair.includes(from) && pair.includes(circle)));
    change({ links: others.length < links.length ? others : [...links, [from, circle]] });
  };
  return html`<div class="entering"><${Sheet} sheet=${sheet} drawing=${{ numbers, links }} marked=${[from]} onCircle=${tap} /></div>
    <button onClick=${() => show("verdict", { links: null, drawn: {} })}>${t("trek12-links-by-app")}</button>
    <${Dock}>
      <p class="prompt" role="status">${from ? t("trek12-links-other-end") : t("trek12-links-tap-two")}</p>
      <button class="primary" onClick=${() => show("verdict")}>${t("trek12-links-check")}</button>
    <//>`;
}
