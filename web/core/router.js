// Paths, and screens that are fetched only when they are needed.
import { html, useEffect, useLayoutEffect, useState } from "./html.js";
import { t, wordsLoaded } from "./words.js";

/** @param {string} path @param {{replace?: boolean}} [options] */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** Draws again on every navigation, since a screen may read the query too. @returns {string} */
export function usePath() {
  const [, redraw] = useState();
  useLayoutEffect(() => {
    addEventListener("popstate", () => redraw({}));
    addEventListener("click", (event) => {
      const link = event.target.closest?.("a[href^='/']:not([target], [download])");
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(link.getAttribute("href"));
    });
  }, []);
  return location.pathname;
}

const [styles, fetching, modules] = [new Map(), new Map(), new Map()];

/**
 * Called at the top of a module, which `useModule` then holds back until the sheet is in.
 * Not awaited there: Safari hands out a module that is still waiting, before its constants are set.
 * @param {string} path under /web/
 */
export function loadStyle(path) {
  if (styles.has(path)) return;
  const link = document.createElement("link");
  styles.set(path, new Promise((resolve) => Object.assign(link, { rel: "stylesheet", href: `/web/${path}`, onload: resolve, onerror: resolve })));
  document.head.append(link);
}

/** @param {string} path */
async function fetchModule(path) {
  const module = await import(`/web/${path}`).then((loaded) => wordsLoaded().then(() => loaded)).catch((error) => (console.warn(error), false));
  await Promise.all(styles.values());
  modules.set(path, module);
}

/** Begins to fetch a module that is about to be drawn. @param {string} path under /web/ */
export function preload(path) {
  if (!fetching.has(path)) fetching.set(path, fetchModule(path));
  return fetching.get(path);
}

/** A module under /web/: undefined while it loads, and false if it could not. @param {string | null} path */
export function useModule(path) {
  const [, redraw] = useState();
  const known = modules.has(path);
  useEffect(() => {
    if (path && !known) preload(path).then(() => redraw({}));
  }, [path]);
  return modules.get(path);
}

/** Stands in for a module that could not be fetched. A browser remembers that until the page is loaded again. */
export const Unloaded = () => html`<p class="notice warning" role="alert">
  ${t("unloaded")} <button onClick=${() => location.reload()}>${t("try-again")}</button>
</p>`;

/** Draws a module's default export, or the export `part`. @param {{from: string, part?: string}} props */
export function Lazy({ from, part = "default", ...props }) {
  const module = useModule(from);
  return module === false ? html`<${Unloaded} />` : module && html`<${module[part]} ...${props} />`;
}
