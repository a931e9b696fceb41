// The trail that this phone last laid out with no table, so that the home page can lead back to it.
import { recall, remember } from "../core/memory.js";

/**
 * @typedef {object} LaidTrail
 * @property {number} players
 * @property {string} seed or `BY_HAND`
 * @property {number} season the one on show
 */

export const BY_HAND = "by-hand";
const KEY = "parks:laid-trail";

/** @param {LaidTrail} trail */
export const pathOf = ({ players, seed, season }) => `/parks/trail/${players}/${seed}/${season}`;

/** @returns {LaidTrail | null} */
export const lastTrail = () => recall(KEY);

/** @param {LaidTrail} trail */
export const keepTrail = (trail) => remember(KEY, trail);
