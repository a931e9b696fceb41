// Modules and styles that are fetched only when they are needed, and again if that failed.
import { fetchFile, fileUrl } from "./files.js";
import { html, useEffect, useState } from "./html.js";
import { t, wordsLoaded } from "./words.js";

const RETRY = 1000;

/** Null for a sheet that did not come. @type {Map<string, Promise<unknown> | null>} */
const styles = new Map();
/** @type {Map<string, any>} */
const imported = new Map();
/** With their words and styles, or false. @type {Map<string, any>} */
const modules = new Map();
/** @type {Map<string, Promise<void>>} */
const fetching = new Map();
/** How often each import has failed. @type {Map<string, number>} */
const failures = new Map();
/** Modules that the server lacks, or that only a reload can bring. @type {Set<string>} */
const hopeless = new Set();

/**
 * Called at the top of a module, which `useModule` then holds back until the sheet is in.
 * Not awaited there: Safari hands out a module that is still waiting, before its constants are set.
 * @param {string} path under /web/
 */
export function loadStyle(path) {
  if (styles.get(path)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: fileUrl(path) });
  const loading = new Promise((resolve) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      resolve(styles.set(path, null));
    };
  });
  styles.set(path, loading);
  document.head.append(link);
}

async function stylesLoaded() {
  [...styles.keys()].forEach(loadStyle);
  await Promise.all(styles.values());
  if ([...styles.values()].includes(null)) throw new Error("A style sheet did not load");
}

/** A browser may remember a failed import for good, so the next one asks for another address. @param {string} path */
async function importModule(path) {
  const failed = failures.get(path) ?? 0;
  // A plain fetch is not remembered, so it goes first whenever the server may be out of reach.
  if (failed || !navigator.onLine) await (await fetchFile(path)).blob();
  try {
    imported.set(path, await import(fileUrl(path) + (failed ? `?again=${failed}` : "")));
  } catch (error) {
    failures.set(path, failed + 1);
    if (failed) hopeless.add(path);
    throw error;
  }
}

/** @param {string} path */
async function fetchModule(path) {
  try {
    if (!imported.has(path)) await importModule(path);
    await Promise.all([wordsLoaded(), stylesLoaded()]);
    modules.set(path, imported.get(path));
  } catch (error) {
    console.warn(error);
    modules.set(path, false);
    if (!hopeless.has(path)) fetching.delete(path);
  }
}

/** Begins to fetch a module that is about to be drawn. @param {string} path under /web/ */
export function preload(path) {
  const loading = fetching.get(path) ?? fetchModule(path);
  fetching.set(path, loading);
  return loading;
}

/**
 * A module under /web/: undefined while it loads, and false if it could not. It is then tried until it comes.
 * @param {string | null | undefined} path
 */
export function useModule(path) {
  const [, redraw] = useState({});
  const module = path ? modules.get(path) : undefined;
  useEffect(() => {
    if (!path || module) return;
    let [wanted, timer] = [true, 0];
    const load = async () => {
      await preload(path);
      if (!wanted) return;
      redraw({});
      if (!modules.get(path) && !hopeless.has(path)) timer = setTimeout(load, RETRY);
    };
    load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path]);
  return module;
}

/** A reload while the server is out of reach would leave only the browser's error page. */
const reload = () => fetchFile("contents.json").then(() => location.reload(), console.warn);

/** Stands in for a module that could not be fetched. */
export const Unloaded = () => html`<p class="notice warning" role="alert">
  ${t("unloaded")} <button onClick=${reload}>${t("try-again")}</button>
</p>`;

/** Draws a module's default export, or the export `part`. @param {{from: string, part?: string}} props */
export function Lazy({ from, part = "default", ...props }) {
  const module = useModule(from);
  return module === false ? html`<${Unloaded} />` : module && html`<${module[part]} ...${props} />`;
}
