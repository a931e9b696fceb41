export const quantile = (values, share) => values.toSorted((one, other) => one - other)[Math.min(values.length - 1, Math.floor(values.length * share))];
export const median = (values) => quantile(values, 0.5);
export const fixed = (value) => value.toFixed(2);
/** "median (least to most)". */
export const spread = (values) => `${fixed(median(values))} (${fixed(Math.min(...values))} to ${fixed(Math.max(...values))})`;
export const verdict = (ratio, bar) => `${bar} or less: ${ratio <= bar ? "met" : "MISSED"}`;
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
export const heading = (...cells) => (console.log(), row(...cells), row(...cells.map(() => "---")));
