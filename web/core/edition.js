// All that differs between the two editions. This is the server's; the pocket's replaces it before the page starts.

export const edition = {
  /** No other device can reach these tables, so screens leave out what needs one. */
  onePhone: false,
  /** The owner's token, on a phone that needs no link to be the owner. @type {string | null} */
  owner: null,
  /** Carries a request to the API. @type {(path: string, init: RequestInit) => Promise<Response>} */
  send: (path, init) => fetch(path, init),
  /** The address of a screen's path. @type {(path: string) => string} */
  address: (path) => path,
  /** The path and query of the screen that is open. @type {() => string} */
  here: () => location.pathname + location.search,
};
