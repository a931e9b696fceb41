// Corners of a sheet, drawn to show a rule.
import { html } from "../core/html.js";
import { abut, bounds } from "./contacts.js";
import { Sheet } from "./sheet.js";

/**
 * Circles in a zigzag, so that each touches the two before it and the two after.
 * @param {{numbers: (number | "frown" | null)[], links?: number[][], zones?: number[][], orphans?: number[], dangerous?: number[]}} props
 */
export function Example({ numbers, links = [], zones = [], orphans = [], dangerous = [] }) {
  const placed = numbers.map((_, index) => ({ circle: index + 1, x: index / 2, y: (index % 2) * 0.87 }));
  const circles = placed.map((one) => ({
    ...one,
    limit: dangerous.includes(one.circle) ? 6 : 12,
    touches: placed.filter((other) => other !== one && abut(one, other)).map(({ circle }) => circle),
  }));
  const [left, top, width, height] = bounds(circles);
  return html`<${Sheet} sheet=${{ circles }} drawing=${{ numbers, links }} score=${{ zone_circles: zones, orphans }} frame=${[left - 0.8, top - 0.1, width + 1.6, height + 0.2]} />`;
}
