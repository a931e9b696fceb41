/** @param {number[]} values @param {number} share */
export const quantile = (values, share) => values.toSorted((one, other) => one - other)[Math.min(values.length - 1, Math.floor(values.length * share))];
/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);
/** @param {number} value */
export const fixed = (value) => value.toFixed(2);
/** "median (least to most)". @param {number[]} values */
export const spread = (values) => `${fixed(median(values))} (${fixed(Math.min(...values))} to ${fixed(Math.max(...values))})`;
/** @param {number} ratio @param {number} bar */
export const verdict = (ratio, bar) => `${bar} or less: ${ratio <= bar ? "met" : "MISSED"}`;
/** @param {...string} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
/** @param {...string} cells */
export const heading = (...cells) => (console.log(), row(...cells), row(...cells.map(() => "---")));
