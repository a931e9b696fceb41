// The page's own files that are not modules.

// A laptop that has gone to sleep refuses nothing; it only never answers.
const PATIENCE = 20000;

/** @param {string} path under /web/ */
export const fetchFile = (path) =>
  fetch(new URL(`../${path}`, import.meta.url), { signal: AbortSignal.timeout?.(PATIENCE) });
