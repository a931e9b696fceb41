// Copying the links just as they are drawn on the paper, right or wrong.
import { html, useState } from "../../core/html.js";
import { Dock } from "../../ui/frame.js";
import { Sheet } from "../sheet.js";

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
    <button onClick=${() => show("verdict", { links: null, drawn: {} })}>Let the app work them out</button>
    <${Dock}>
      <p class="prompt" role="status">${from ? "Now tap the other end" : "Tap two circles to link or unlink them"}</p>
      <button class="primary" onClick=${() => show("verdict")}>Check these links</button>
    <//>`;
}
