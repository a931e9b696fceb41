// The page's own files.

// A laptop that has gone to sleep refuses nothing; it only never answers.
const PATIENCE = 20000;

/** A file's address, wherever the page is served from. @param {string} path under /web/ */
export const fileUrl = (path) => new URL(`../${path}`, import.meta.url).pathname;

/** @param {string} path under /web/ */
export const fetchFile = (path) => fetch(fileUrl(path), { signal: AbortSignal.timeout?.(PATIENCE) });
