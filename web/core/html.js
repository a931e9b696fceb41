// Preact and htm, in one import.
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { render } from "../vendor/preact.js";
export { useEffect, useErrorBoundary, useId, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
export const html = htm.bind(h);

/** Class names, without the falsy ones. @param {...unknown} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** The whole numbers from `first` to `last`. @param {number} first @param {number} last */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** "1 star", "2 stars". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "Ana, Ben and 3 more". @param {string[]} names @param {number} [most] */
export function listed(names, most = 4) {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}

/** With a true minus sign. @param {number} number */
export const signed = (number) => String(number).replace("-", "−");
