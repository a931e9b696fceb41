// A sheet's score, explained on its drawing.
import { html, useState } from "../core/html.js";
import { signed } from "../core/wording.js";
import { loadWords, t } from "../core/words.js";
import { Parts } from "../table/results.js";
import { Sheet } from "./sheet.js";

loadWords("trek12/play");
loadWords("trek12/sheet");

/** @param {number[]} points */
const sum = (points) => points.reduce((total, each) => total + each, 0);

/** `[label, points, note]` for each part of a score. Empty for a bare total. @param {object} score @param {string} [frowns] that part's label */
export const scoreParts = (score, frowns = score.frown_points > 0 ? t("trek12-part-orphans") : t("trek12-part-frowns")) =>
  score.lines
    ? [
        [t("trek12-part-lines"), sum(score.lines), score.lines.length > 1 && score.lines.join(" + ")],
        [t("trek12-part-longest"), score.line_bonus],
        [t("trek12-part-zones"), sum(score.zones), score.zones.length > 1 && score.zones.join(" + ")],
        [t("trek12-part-largest"), score.zone_bonus],
        [frowns, score.frown_points, score.frowns > 0 && `${score.frowns} × ${signed(score.frown_points / score.frowns)}`],
        ...(score.card_points ? [[t("trek12-assist-cards"), score.card_points]] : []),
      ]
    : [];

/**
 * What a circle is part of, in words, and the circles of those parts.
 * @param {object} score @param {(number | "frown" | null)[]} numbers @param {number} circle
 */
function explain(score, numbers, circle) {
  const found = ["line", "zone"].flatMap((kind) => {
    const index = score[`${kind}_circles`].findIndex((group) => group.includes(circle));
    if (index < 0) return [];
    const [group, points] = [score[`${kind}_circles`][index], score[`${kind}s`][index]];
    return [{ group, text: t(`trek12-explain-group-${kind}`, { number: points - group.length + 1, others: group.length - 1, points }) }];
  });
  if (found.length) return { circles: found.flatMap(({ group }) => group), text: found.map(({ text }) => text).join(" ") };
  const cost = score.frowns ? signed(score.frown_points / score.frowns) : "none";
  const held = numbers[circle - 1];
  const text = held === "frown" ? t("trek12-explain-frown", { cost }) : held === null ? t("trek12-explain-empty") : t("trek12-explain-orphan", { cost });
  return { circles: [circle], text };
}

/** @param {{sheet: import("./sheet.js").Mountain, drawing: import("./sheet.js").Drawing, score: object, label?: string, beside?: boolean}} props */
export function ExplainedSheet({ sheet, drawing, score, label, beside }) {
  const [circle, setCircle] = useState(null);
  if (!score.lines) return html`<${Sheet} sheet=${sheet} drawing=${drawing} label=${label} />`;
  const { circles, text } = circle ? explain(score, drawing.numbers, circle) : { text: t("trek12-explain-hint") };
  return html`<${Sheet} ...${{ sheet, drawing, score, label, beside }} marked=${circles} onCircle=${(each) => setCircle(each === circle ? null : each)} />
    <p class="muted centred" role="status">${text}</p>
    <${Parts} parts=${scoreParts(score)} />`;
}
