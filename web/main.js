// Finds the screen for the path. Each is fetched only when it is opened.
import { loadContents } from "./core/contents.js";
import { html, render, useErrorBoundary, useLayoutEffect, useState } from "./core/html.js";
import { currentPath, Lazy, preload, Unloaded, usePath } from "./core/router.js";
import { speak, watchWords } from "./core/words.js";
import { LanguagePanel } from "./ui/frame.js";
import { Toasts } from "./ui/toast.js";

/** @param {string} path @returns {[string, Record<string, unknown>?]} a module, and its props */
function screen(path) {
  const [first, second = "", ...rest] = path
    .split("/")
    .filter(Boolean)
    .map((part) => part.replace(/[^\w-]/g, ""));
  if (first === "t") return ["table/screen.js", { code: second.toUpperCase(), mode: rest[0] }];
  if (first === "new") return [`${second}/setup.js`];
  if (first === "rules") return ["rules/screen.js", { game: second }];
  if (first === "logbook") return ["logbook/screen.js", { path: [second, ...rest].filter(Boolean) }];
  return first ? [`${first}/screens/${second}.js`, { path: rest }] : ["home/screen.js"];
}

/** The whole page. */
function App() {
  const [from, props] = screen(usePath());
  const [, redraw] = useState({});
  useLayoutEffect(() => watchWords(() => redraw({})), []);
  const [error] = useErrorBoundary((error) => console.error(error));
  return html`<${Toasts} />
    ${error ? html`<${Unloaded} />` : html`<${Lazy} key=${from + (props?.code ?? "")} from=${from} ...${props} />`}
    <${LanguagePanel} />`;
}

async function start() {
  await loadContents();
  const spoken = speak();
  preload(screen(currentPath())[0]);
  await spoken;
  addEventListener("languagechange", () => speak().catch(console.warn));
  document.querySelector(".unstarted")?.remove();
  render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
}

// If it fails, index.html has its own notice, which needs no catalogue.
start().catch(console.warn);
