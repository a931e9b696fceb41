// Lists, dates and numbers as people read them, and text as they search it.
import { language, t } from "./words.js";

/** Kept, since making one takes far longer than using it. @type {Map<string, Intl.ListFormat>} */
const listFormats = new Map();

/** "Ana, Ben and 3 more". @param {string[]} names @param {number} [most] @param {Intl.ListFormatOptions} [options] */
export function listed(names, most = 4, options = {}) {
  const more = names.length - most + 1;
  const shown = more > 1 ? [...names.slice(0, most - 1), t("list-more", { count: more })] : names;
  const key = JSON.stringify([language().locale, options]);
  const format = listFormats.get(key) ?? new Intl.ListFormat(language().locale, options);
  listFormats.set(key, format);
  return format.format(shown);
}

/** The browser's own region where it has one for this language, so that a date reads as it does at home. */
function locale() {
  return navigator.languages.find((tag) => tag.startsWith(`${language().tag}-`)) ?? language().locale;
}

/** @param {string | number} at @param {Intl.DateTimeFormatOptions} [options] */
export const dated = (at, options) => new Intl.DateTimeFormat(locale(), options).format(new Date(at));

/** With a true minus sign. @param {number | string} number a whole one */
export const signed = (number) => String(number).replace("-", "−");

/** One that may have a fraction. @param {number} number @param {Intl.NumberFormatOptions} [options] */
export const figure = (number, options) => signed(number.toLocaleString(locale(), options));

/** Without case or accents. @param {string} text */
export const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
