// Copying the links just as they are drawn on the paper, right or wrong, or mending them.
import { html, useRef, useState } from "../../core/html.js";
import { loadWords, t } from "../../core/words.js";
import { Dock } from "../../ui/frame.js";
import { Sheet } from "../sheet.js";
import { faultsOf, isOfLinks } from "./faulty.js";

loadWords("trek12/check");

/** While the player is mending, `answer` follows each change, and so do the marks. @param {import("./check.js").Step & {answer?: import("./verdict.js").Answer}} props */
export function Links({ sheet, draft, change, show, answer }) {
  const [from, setFrom] = useState(/** @type {number | null} */ (null));
  const { numbers, mending } = draft;
  const links = draft.links ?? [];
  // The marks stay while the next answer is on its way.
  const latest = useRef(answer);
  latest.current = answer ?? latest.current;
  const faults = latest.current && faultsOf(latest.current).filter(isOfLinks);
  const fault = faults?.find(({ circles }) => String(circles) === String(mending)) ?? faults?.[0];
  const tap = (/** @type {number} */ circle) => {
    setFrom(from ? null : circle);
    if (!from || from === circle) return;
    const others = links.filter((pair) => !(pair.includes(from) && pair.includes(circle)));
    change({ links: others.length < links.length ? others : [...links, [from, circle]] });
  };
  const marked = mending && (faults ? fault?.circles : mending);
  return html`<div class="faulty">
      <${Sheet} sheet=${sheet} drawing=${{ numbers, links }} marked=${marked ?? []} picked=${from} onCircle=${tap} tight beside />
    </div>
    ${
      mending &&
      faults &&
      html`<p class=${fault ? "notice warning" : "notice"} role="status">${fault?.detail ?? t("trek12-links-mended")}</p>`
    }
    <button onClick=${() => show("verdict", { links: null, drawn: {}, mending: null })}>${t("trek12-links-by-app")}</button>
    <${Dock}>
      <p class="prompt" role="status">${from ? t("trek12-links-other-end") : t("trek12-links-tap-two")}</p>
      <button class="primary" onClick=${() => show("verdict", { mending: null })}>${t("trek12-links-check")}</button>
    <//>`;
}
