// A player's own mountain: a peak raised over its circles, and colder the more of them are dangerous.
import { bounds } from "../../contacts.js";
import { clouds, heavens, pines, prayerFlags, tents } from "./motifs.js";

/** @import {Landscape, Layer} from "../scene.js" */

/** @typedef {[day: string, night: string]} Colour */
/** @type {{danger: number, sky: Colour[], far: Colour, rock: Colour, shade: Colour, ground: Colour}[]} */
const CLIMATES = [
  {
    danger: 0.25,
    sky: [
      ["#2f66a6", "#050b1f"],
      ["#cde7f4", "#1f5068"],
    ],
    far: ["#8fb6d9", "#1b3558"],
    rock: ["#c6dcef", "#4c6895"],
    shade: ["#8aaed4", "#2e4874"],
    ground: ["#f8fcff", "#54729f"],
  },
  {
    danger: 0.01,
    sky: [
      ["#9c9bd0", "#130f2b"],
      ["#ffe0ac", "#66405e"],
    ],
    far: ["#c99aa6", "#3d2f59"],
    rock: ["#c98660", "#4b3552"],
    shade: ["#96584c", "#30233f"],
    ground: ["#7d4636", "#1f1728"],
  },
  {
    danger: 0,
    sky: [
      ["#6fb3dc", "#091228"],
      ["#f6f0d8", "#35507a"],
    ],
    far: ["#a9c6dc", "#2a3f66"],
    rock: ["#8399b0", "#2c3d5e"],
    shade: ["#5f7896", "#1d2a47"],
    ground: ["#6ba55f", "#183c37"],
  },
];
const CLEARANCE = 7.5; // from a circle's centre to the skyline

/** From the peak down one side, above every circle, with a step in each stretch. @param {number[][]} centres @param {number[]} peak @param {number} side */
function ridge(centres, [peakX, peakY], side) {
  const points = [[peakX, peakY]];
  for (let step = 1; step <= 50; step++) {
    const x = peakX + side * step * 6;
    const beyond = centres.filter(([centreX]) => side * (centreX - x) > -CLEARANCE);
    const lowest = Math.min(...beyond.map(([, y]) => y - CLEARANCE + (step % 2) * 1.2));
    points.push([x, Math.min(lowest, points[step - 1][1] + (step % 2 ? 6.5 : 3.5))]);
  }
  return points;
}

/** @param {import("../../sheet.js").Circle[]} circles @returns {Landscape} */
export default function landscape(circles) {
  const [left, top, width, height] = bounds(circles).map((length) => length * 10);
  const danger = circles.filter(({ limit }) => limit < 12).length / circles.length;
  const { sky, far, rock, shade, ground } = CLIMATES.find((each) => danger >= each.danger) ?? CLIMATES[0];
  const centres = circles.map(({ x, y }) => [x * 10, y * 10]);
  const highest = centres.filter(([, y]) => y < top + 7);
  const peak = [highest.reduce((sum, [x]) => sum + x, 0) / highest.length, top - 5];
  const [west, east] = [ridge(centres, peak, -1), ridge(centres, peak, 1)];
  const [x, y] = peak;
  const [foot, right] = [top + height, left + width];
  const fold = `L${x + 9} 400V${y + 40}l-6-12 3-10-4-8z`;
  /** @type {Layer[]} */
  const camp = danger
    ? [
        ["#f2b53c", "#e2a63f", tents([left + 5, foot + 4], [right - 5, foot + 4.5, 1.1])],
        ...prayerFlags([left + 5, foot + 0.4], [right - 5, foot + 0.5]),
      ]
    : [
        [
          "#1f5340",
          "#0a1d20",
          pines(
            [left + 1, foot + 5, 1.2],
            [left - 4, foot + 3, 1.6],
            [right - 1, foot + 5, 1.2],
            [right + 4, foot + 3, 1.7],
          ),
        ],
      ];
  return {
    sky,
    route: west.filter(([each], step) => step < 2 || (each > left + 1 && step < 7)).reverse(),
    layers: [
      ...heavens(x + (x > left + width / 2 ? -22 : 22), top - 8, "#fff6d8"),
      [
        "#ffffffcc",
        "#8fa6d126",
        clouds([x - 16, top - 15, 0.9], [x + 6, top - 19, 0.6], [right + 8, top - 2, 1.1]),
      ],
      [...far, `M-300 14${"l16-12 11 8 9-5 14 9".repeat(18)}V400H-300z`],
      [...rock, `M${west.join(" ")}V400H${x + 300}L${[...east].reverse().join(" ")}z`],
      [...shade, `M${east.join(" ")}V400${fold}`],
      ["#ffffff", "#b4c6e6", `M${west.slice(0, 3).join(" ")}l4 2 2-2 3 5 3-3 2 1z`],
      ["#c4d9ec", "#647cab", `M${east.slice(0, 3).join(" ")}l-3 2-3-2-2 4-2-1z`],
      [...ground, `M-300 ${foot - 2}${"q25-5 50 0t50 0".repeat(9)}V400H-300z`],
      ...camp,
    ],
  };
}
