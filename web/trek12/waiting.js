// Asking the checker or the coach, which are slow and may be busy.
import { call } from "../core/api.js";
import { useEffect, useState } from "../core/html.js";
import { language } from "../core/words.js";

const BUSY = ["checker-busy", "coach-busy"];
const BUSY_TRIES = 40;
const LONGEST_WORK = 90000;

/**
 * @typedef {{body?: object, token?: string | null, key?: string}} Options
 * @typedef {Error & {rule?: string, status?: number}} Refusal
 * @typedef {{answer?: any, error?: Refusal}} Outcome
 */

/** As `call`, but it waits for its turn. @param {string} method @param {string} path @param {Options} options */
export async function patiently(method, path, options, wanted = () => true) {
  for (let tries = 1; ; tries++) {
    try {
      return await call(method, path, { ...options, wait: LONGEST_WORK });
    } catch (error) {
      if (!BUSY.includes(/** @type {Refusal} */ (error).rule ?? "") || tries === BUSY_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, 400 + 600 * Math.random()));
      if (!wanted()) throw error;
    }
  }
}

/**
 * The outcome of exactly this request, in this language. Until it comes, `earlier` is the last answer.
 * @param {string} method @param {string | false} path @param {Options} options
 * @param {unknown} [fresh] asks again when it changes
 * @returns {Outcome & {earlier?: any, retry?: () => void}}
 */
export function useAwaited(method, path, options, fresh) {
  const asked = path && JSON.stringify([language().tag, path, options, fresh]);
  const [outcome, setOutcome] = useState(/** @type {Outcome & {asked?: string}} */ ({}));
  const known = outcome.asked === asked;
  useEffect(() => {
    if (!path || !asked || known) return;
    let wanted = true;
    const settle = (/** @type {Outcome} */ found) => wanted && setOutcome({ ...found, asked });
    patiently(method, path, options, () => wanted).then(
      (answer) => settle({ answer }),
      (error) => settle({ error }),
    );
    return () => void (wanted = false);
  }, [asked, known]);
  return known ? { ...outcome, retry: () => setOutcome({}) } : { earlier: outcome.answer };
}
