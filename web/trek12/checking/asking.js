// Asking the server's checker.
import { patiently, useAwaited } from "../waiting.js";

/** Posts a sheet, and waits for its turn. @param {string} path @param {import("../waiting.js").Options} options */
export const sendSheet = (path, options) => patiently("POST", path, options);

/** The answer for exactly this body and language. @param {object | null} body */
export const useCheck = (body) =>
  useAwaited("POST", body ? "/trek12/scores" : false, { body: body ?? undefined });
