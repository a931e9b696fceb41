// Things that several landscapes have. Each takes places as [x, y, size], standing on y.

/** @import {Layer} from "../scene.js" */

/** @param {(x: number, y: number, size: number) => string} one @returns {(...places: number[][]) => string} */
const repeated =
  (one) =>
  (...places) =>
    places.map(([x, y, size = 1]) => one(x, y, size)).join("");

/** A shape from its steps, which start at its foot. @param {number[]} steps */
const outline = (...steps) => repeated((x, y, size) => `M${x} ${y}l${steps.map((step) => step * size)}z`);

export const pines = outline(
  -2,
  0,
  1.2,
  -1.9,
  -0.7,
  0,
  1,
  -1.8,
  -0.5,
  0,
  1,
  -2.3,
  1,
  2.3,
  -0.5,
  0,
  1,
  1.8,
  -0.7,
  0,
  1.2,
  1.9,
);
export const tents = outline(-3, 0, 3, -3.6, 3, 3.6);
export const walls = outline(-2, 0, 0.15, -2.6, 3.7, 0, 0.15, 2.6);
export const discs = repeated((x, y, size) => `M${x - size} ${y}a${size} ${size} 0 1 1 0 .01z`);
export const birds = repeated((x, y) => `M${x} ${y}q.9-.8 1.5.2q.6-1 1.5-.2`);
export const clouds = repeated((x, y, size) => {
  const puff = (/** @type {number[]} */ ...[radius, across, down]) =>
    `a${radius * size} ${radius * size} 0 0 1 ${across * size} ${down * size}`;
  return `M${x} ${y}${puff(2, 3, -1.8)}${puff(3, 5.6, -0.8)}${puff(2.2, 3.4, 1.2)}${puff(1.6, 2.4, 1.4)}z`;
});

/** The sun by day; the moon and the stars by night. @param {number} x @param {number} y @param {string} sun @returns {Layer[]} */
export function heavens(x, y, sun) {
  // Steps that share no factor with the sky's size scatter the stars with no visible pattern.
  const stars = Array.from({ length: 70 }, (_, star) => [
    ((star * star * 37 + star * 61) % 151) - 40,
    ((star * 29) % 47) - 34,
    0.13 + (star % 3) * 0.07,
  ]);
  return [
    ["none", "#dfe9ffcc", discs(...stars)],
    ["#ffffff2e", "#dfe9ff0d", discs([x, y, 8.5])],
    ["#ffffff40", "#dfe9ff12", discs([x, y, 6])],
    [sun, "none", discs([x, y, 3.8])],
    ["none", "#f3ecd2", `M${x} ${y - 3}a3 3 0 1 0 2.7 4.3a2.9 2.9 0 0 1-2.7-4.3`],
  ];
}

/** A sagging string of prayer flags. @param {number[]} from @param {number[]} to @returns {Layer[]} */
export function prayerFlags([x, y], [endX, endY]) {
  const count = Math.round(Math.hypot(endX - x, endY - y) / 1.7);
  const knots = Array.from({ length: count + 1 }, (_, knot) => {
    const share = knot / count;
    return [x + (endX - x) * share, y + (endY - y) * share + 7 * share * (1 - share)];
  });
  const flags = knots
    .slice(1)
    .map((knot, index) => `M${knots[index]}L${knot}v1.5L${knots[index][0] + 0.2} ${knots[index][1] + 1.5}z`);
  const colours = [
    ["#2f6fb5", "#35598c"],
    ["#fffaf0", "#9aa3b5"],
    ["#cf3f2e", "#8c3c3c"],
    ["#3d9463", "#326b58"],
    ["#f4c33d", "#a58d45"],
  ];
  return [
    ["#3d3229", "#79839a", `M${knots.join(" ")}`, 0.15],
    ...colours.map(
      ([day, night], colour) =>
        /** @type {Layer} */ ([
          day,
          night,
          flags.filter((_, index) => index % colours.length === colour).join(""),
        ]),
    ),
  ];
}

/** Whitewashed houses, whose windows are lit at night. @param {number[][]} places @returns {Layer[]} */
export const village = (...places) => [
  ["#fbf1dc", "#6b7089", walls(...places)],
  ["#a5402a", "#43293a", places.map(([x, y]) => `M${x - 2.3} ${y - 2.4}l.5-1h3.6l.5 1z`).join("")],
  [
    "#4a3528",
    "#ffd27a",
    places.map(([x, y]) => `M${x - 1.2} ${y - 1.8}h.8v.9h-.8zm1.6 0h.8v1.8h-.8z`).join(""),
  ],
];
