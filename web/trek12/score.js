// A sheet's score, explained on its drawing.
import { html, useState } from "../core/html.js";
import { counted, signed } from "../core/wording.js";
import { Parts } from "../table/results.js";
import { Sheet } from "./sheet.js";

/** @param {number[]} points */
const sum = (points) => points.reduce((total, each) => total + each, 0);

export const FROWNS = "Frowns and orphans";

/** `[label, points, note]` for each part of a score. Empty for a bare total. @param {object} score @param {string} [frowns] that part's label */
export const scoreParts = (score, frowns = score.frown_points > 0 ? "Orphans" : FROWNS) =>
  score.lines
    ? [
        ["Fixed Lines", sum(score.lines), score.lines.length > 1 && score.lines.join(" + ")],
        ["Longest line", score.line_bonus],
        ["Zones", sum(score.zones), score.zones.length > 1 && score.zones.join(" + ")],
        ["Largest zone", score.zone_bonus],
        [frowns, score.frown_points, score.frowns > 0 && `${score.frowns} × ${signed(score.frown_points / score.frowns)}`],
        ...(score.card_points ? [["Assist cards", score.card_points]] : []),
      ]
    : [];

/**
 * What a circle is part of, in words, and the circles of those parts.
 * @param {object} score @param {(number | "frown" | null)[]} numbers @param {number} circle
 */
function explain(score, numbers, circle) {
  const found = [["line", "Fixed Line"], ["zone", "Zone"]].flatMap(([kind, name]) => {
    const index = score[`${kind}_circles`].findIndex((group) => group.includes(circle));
    if (index < 0) return [];
    const [group, points] = [score[`${kind}_circles`][index], score[`${kind}s`][index]];
    return [{ group, text: `${name}: ${points - group.length + 1} + ${counted(group.length - 1, "other circle")} = ${points}.` }];
  });
  if (found.length) return { circles: found.flatMap(({ group }) => group), text: found.map(({ text }) => text).join(" ") };
  const cost = score.frowns ? `: ${signed(score.frown_points / score.frowns)}` : "";
  const text = numbers[circle - 1] === "frown" ? `A frown${cost}.` : numbers[circle - 1] === null ? "Empty." : `An orphan, in no line and no zone${cost}.`;
  return { circles: [circle], text };
}

/** @param {{sheet: import("./sheet.js").Mountain, drawing: import("./sheet.js").Drawing, score: object, label?: string}} props */
export function ExplainedSheet({ sheet, drawing, score, label }) {
  const [circle, setCircle] = useState(null);
  if (!score.lines) return html`<${Sheet} sheet=${sheet} drawing=${drawing} label=${label} />`;
  const { circles, text } = circle ? explain(score, drawing.numbers, circle) : { text: "Tap a line or a zone to see its points." };
  return html`<${Sheet} ...${{ sheet, drawing, score, label }} marked=${circles} onCircle=${(each) => setCircle(each === circle ? null : each)} />
    <p class="muted centred" role="status">${text}</p>
    <${Parts} parts=${scoreParts(score)} />`;
}
