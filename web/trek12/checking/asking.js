// Asking the server's checker.
import { call } from "../../core/api.js";
import { useEffect, useState } from "../../core/html.js";
import { language } from "../../core/words.js";

const BUSY_TRIES = 40;
const LONGEST_CHECK = 90000;

/** Posts a sheet, and waits for its turn while the checker is busy. @param {string} path @param {object} options as for `call` @param {() => boolean} [wanted] */
export async function sendSheet(path, options, wanted = () => true) {
  for (let tries = 1; ; tries++) {
    try {
      return await call("POST", path, { ...options, wait: LONGEST_CHECK });
    } catch (error) {
      if (error.rule !== "checker-busy" || tries === BUSY_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, 400 + 600 * Math.random()));
      if (!wanted()) throw error;
    }
  }
}

/** The answer for exactly this body and language, never for an earlier one. @param {object | null} body @returns {{answer?: object, error?: Error, retry?: () => void}} */
export function useCheck(body) {
  const asked = body && JSON.stringify([language().tag, body]);
  const [outcome, setOutcome] = useState({});
  const known = outcome.asked === asked;
  useEffect(() => {
    if (!asked || known) return;
    let wanted = true;
    const settle = (found) => wanted && setOutcome({ ...found, asked });
    sendSheet("/trek12/scores", { body }, () => wanted).then((answer) => settle({ answer }), (error) => settle({ error }));
    return () => (wanted = false);
  }, [asked, known]);
  return known ? { ...outcome, retry: () => setOutcome({}) } : {};
}
