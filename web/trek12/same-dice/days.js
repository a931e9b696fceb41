// Today's climb: what a date picks, and what this phone keeps of each day. A date is its own dice code.
import { recall, remember } from "../../core/memory.js";
import { IN_THE_BOX } from "../names.js";

const DAY = 86400000;

/**
 * @typedef {object} Climbed
 * @property {string} [code] the table's
 * @property {string} [token] so that the day outlasts the table's place on the home page
 * @property {number} [total]
 * @property {number} [coach] its total on the same dice
 * @property {string} [mountain]
 * @property {boolean} [hinted]
 */

/** A bare date is read as UTC, where every day is as long. @param {string} day as "2026-05-01" */
const dayNumber = (day) => Date.parse(day) / DAY;

/** @param {string} day */
export const optionsFor = (day) => ({
  dice_code: day,
  sheet: IN_THE_BOX[dayNumber(day) % IN_THE_BOX.length],
});

/** @param {string} day @returns {Climbed} */
export const recallDay = (day) => recall(`trek12:day:${day}`, {});

/** @param {string} day @param {Climbed} fields */
export const rememberDay = (day, fields) => remember(`trek12:day:${day}`, { ...recallDay(day), ...fields });

/** That day, and the finished days that lead up to it. @param {string} day */
export function streakTo(day) {
  const before = (/** @type {number} */ days) =>
    new Date((dayNumber(day) - days) * DAY).toISOString().slice(0, 10);
  let streak = 1;
  while (recallDay(before(streak)).total !== undefined) streak++;
  return streak;
}
