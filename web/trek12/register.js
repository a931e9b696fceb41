// What a phone knows of the other climbers, at a table whose host keeps some of it from the room.
import { useAnswer } from "../table/use-answer.js";

/** @import {Table} from "../table/view.js" */

/**
 * @typedef {object} Register
 * @property {number[]} written
 * @property {number[]} from_paper
 * @property {boolean} [partial] the host's own is on its way
 * @property {{seat: number, total: number, faults: {detail: string}[]}[]} to_accept
 * @property {any[] | null} [ranking] whole, for the host of such a table
 */

/** The table's state, or for the host the same with nothing withheld. @param {Table} table @returns {Register} */
export function useRegister({ code, token, host, state, view }) {
  const discreet = state.options.ranking === "podium" || state.options.answers === "counted";
  const path = host && discreet && `/trek12/tables/${code}/register`;
  return useAnswer(path, token, view.version) ?? (path ? { ...state, partial: true } : state);
}

/** A seat's own things. The host fetches those that are on another phone. @param {Table} table @param {number} seat */
export function useOwn({ code, token, you, view }, seat) {
  const mine = you?.own.find((own) => own.seat === seat);
  const fetched = useAnswer(!mine && `/trek12/tables/${code}/seats/${seat}`, token, view.version);
  return mine ?? fetched;
}
