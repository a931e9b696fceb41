// Paths: which screen is open, and the way to another.
import { edition } from "./edition.js";
import { useLayoutEffect, useState } from "./html.js";

export { Lazy, loadStyle, preload, Unloaded, useModule } from "./lazy.js";

/** The open screen's path, such as `/t/K7M2QX`. */
export const currentPath = () => edition.here().split("?")[0];

export const currentQuery = () => new URLSearchParams(edition.here().replace(/^[^?]*/, ""));

/** @param {string} path @param {{replace?: boolean}} [options] */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", edition.address(path));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const root = edition.address("/");
  const link = /** @type {Element} */ (event.target).closest?.(
    `a[href^="${root}"]:not([target], [download])`,
  );
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(`/${link.getAttribute("href")?.slice(root.length)}`);
}

/** For the app itself. It draws again on every navigation, since a screen may read the query too. */
export function usePath() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    addEventListener("popstate", () => redraw({}));
    addEventListener("click", followLink);
  }, []);
  return currentPath();
}
