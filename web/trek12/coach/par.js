// A paper sheet's total beside par, and beside what the coach scores on the same dice.
import { html } from "../../core/html.js";
import { signed } from "../../core/wording.js";
import { t } from "../../core/words.js";
import { ExplainedSheet } from "../score.js";
import { useAwaited } from "../waiting.js";
import { Awaiting } from "./parts.js";

/** @param {{sheet: import("../sheet.js").Mountain, rolls: number[][], linking: string, total: number}} props */
export default function Par({ sheet, rolls, linking, total }) {
  const asked = useAwaited("POST", "/trek12/ascents", { body: { sheet, rolls, linking } });
  const coach = asked.answer;
  if (!coach) return html`<section class="card"><${Awaiting} ...${asked} /></section>`;
  /** @type {[string, number][]} */
  const figures = [
    [t("trek12-coach-this-sheet"), total],
    [t("trek12-coach-par"), Math.round(coach.par)],
    [t("trek12-coach-name"), coach.total],
  ];
  return html`<section class="card">
    <dl class="beside-par">
      ${figures.map(([label, points]) => html`<div><dt class="label">${label}</dt><dd class="total">${signed(points)}</dd></div>`)}
    </dl>
    <small class="muted">${t("trek12-coach-par-note")}</small>
    <details>
      <summary>${t("trek12-coach-own-sheet")}</summary>
      <div class="stack">
        <${ExplainedSheet} sheet=${sheet} drawing=${coach.drawing} score=${coach.score} label=${t("trek12-coach-own-sheet")} />
      </div>
    </details>
  </section>`;
}
