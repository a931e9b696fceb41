// One tab at a time has the games. Another waits for it to close, or takes over.
import { update } from "./state.js";

const LOCK = "table-companion";
const PATIENCE = 1500; // after a reload, the page before this one may still be letting go

const waiting = new AbortController();
/** @type {(value?: unknown) => void} */
let won;

/** @param {LockOptions} options */
async function hold(options) {
  let held = false;
  try {
    await navigator.locks.request(LOCK, options, () => {
      held = true;
      won();
      return new Promise(() => {});
    });
  } catch (error) {
    // Taken over. Starting again ends the worker, and leaves this tab as the one that waits.
    if (held) location.reload();
    else if (!options.signal?.aborted) throw error;
  }
}

/** Settles once this tab has the games. */
export async function onlyTab() {
  const timer = setTimeout(update, PATIENCE, { trouble: "elsewhere" });
  await new Promise((resolve, reject) => {
    won = resolve;
    hold({ signal: waiting.signal }).catch(reject);
  }).finally(() => clearTimeout(timer));
  update({ trouble: null });
}

export function takeOver() {
  waiting.abort();
  hold({ steal: true });
}
