// The owner's token, and calls made with it.
import { call } from "../core/api.js";
import { edition } from "../core/edition.js";
import { html, useEffect, useState } from "../core/html.js";
import { recall, remember } from "../core/memory.js";
import { language, loadWords, t } from "../core/words.js";

loadWords("logbook/owner");

/** @returns {string | null} */
export const ownerToken = () => edition.owner ?? recall("owner");

/** Keeps the token of an owner's link, and takes it out of the address, where others could read it. */
export function takeOwnerLink() {
  const token = location.hash.match(/^#owner=([\w-]+)/)?.[1];
  if (!token) return;
  remember("owner", token);
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {string} method @param {string} path under /logbook @param {object} [body] */
export const ask = (method, path, body) => call(method, `/logbook${path}`, { token: ownerToken(), body });

/** A query string, without the empty values. @param {Record<string, string | null | undefined>} values */
export function query(values) {
  const text = String(new URLSearchParams(Object.entries(values).filter(([, value]) => value)));
  return text && `?${text}`;
}

/**
 * Draws `children(answer, reload)` once `path` has answered, or else says what went wrong.
 * @param {{path: string, children: (answer: object, reload: () => void) => *}} props
 */
export function Loaded({ path, children }) {
  const [{ answer, error, of }, setOutcome] = useState({});
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    const settle = (outcome) => wanted && setOutcome({ ...outcome, of: path });
    ask("GET", path).then((answer) => settle({ answer }), (error) => settle({ error }));
    return () => (wanted = false);
  }, [path, language().tag, attempt]);
  // In a new language the old answer stays until the next comes, so that an open panel stays open.
  if (of !== path) return html`<p class="muted centred" role="status">${t("logbook-loading")}</p>`;
  if (answer) return children(answer, reload);
  if (error.rule === "owner-only") {
    return html`<p class="notice warning" role="alert">${t("logbook-wrong-link")}</p>`;
  }
  return html`<p class="notice warning" role="alert">${error.message} <button onClick=${reload}>${t("try-again")}</button></p>`;
}
