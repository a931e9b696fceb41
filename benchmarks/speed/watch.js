// Waits until every phone of a table has seen something.
import { arrival } from "./socket.js";

const PATIENCE = 30_000;

export class Watch {
  #waits = new Set();

  /** Call it whenever a phone has parsed a message. */
  heard(phone) {
    for (const wait of this.#waits) wait(phone);
  }

  /** The time at which the last of `phones` came to pass `test`. A move that never arrives fails the run. */
  all(phones, test) {
    const behind = new Set(phones.filter((phone) => !test(phone)));
    if (!behind.size) return Promise.resolve(performance.now());
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${behind.size} phones never heard of a move`)), PATIENCE);
      const wait = (phone) => {
        if (!behind.has(phone) || !test(phone) || (behind.delete(phone), behind.size)) return;
        resolve(arrival());
        clearTimeout(timer);
        this.#waits.delete(wait);
      };
      this.#waits.add(wait);
    });
  }
}
