// Counts, lists and numbers as people read them, and text as they search it.

/** "1 star", "2 stars". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "Ana, Ben and 3 more". @param {string[]} names @param {number} [most] */
export function listed(names, most = 4) {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}

/** With a true minus sign. @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/** Without case or accents. @param {string} text */
export const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
