// "Player 1", for whoever gives no name. The phone remembers making it up, since its language may change.
import { recall, remember } from "./memory.js";
import { t } from "./words.js";

/** @param {number} number */
export function numberedName(number) {
  const name = t("player-number", { number });
  if (!recall(`unnamed:${name}`)) remember(`unnamed:${name}`, true);
  return name;
}

/** One that another phone made up is known only in this phone's language. @param {string} name @param {number} seat */
export const isUnnamed = (name, seat) =>
  Boolean(recall(`unnamed:${name}`)) || name === t("player-number", { number: seat });
