// What templates are built with: Preact and htm, in one import.
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";
import "./translation.js";

export { render } from "../vendor/preact.js";
export { useEffect, useErrorBoundary, useId, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
export const html = htm.bind(h);

/** Class names, without the falsy ones. @param {...unknown} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** The whole numbers from `first` to `last`. @param {number} first @param {number} last */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);
