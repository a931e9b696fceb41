// Starts the pocket edition: the same page, with the API in a worker. The server edition never loads this folder.
import { edition } from "../core/edition.js";
import { html, render } from "../core/html.js";
import { watchWords } from "../core/words.js";
import { options } from "../vendor/preact.js";
import { keepMemory } from "./keepsake.js";
import { Notices } from "./notices.js";
import { keepOffline } from "./offline.js";
import { update } from "./state.js";
import { onlyTab } from "./tabs.js";
import { send, startWorker } from "./transport.js";

// A plain host knows no screen's path, so that goes after the #.
Object.assign(edition, {
  onePhone: true,
  owner: "this-phone",
  send,
  address: (/** @type {string} */ path) => `#${path}`,
  here: () => location.hash.slice(1) || "/",
});

options.vnode = ({ type, props }) => {
  const link = /** @type {{href?: string}} */ (props);
  if (type === "a" && link.href?.startsWith("/")) link.href = edition.address(link.href);
};

const notices = document.body.appendChild(document.createElement("div"));
watchWords(() => render(html`<${Notices} />`, notices));

const spoken = new Promise((resolve) => watchWords(() => resolve(null)));

async function startApi() {
  if (!isSecureContext) return update({ trouble: "insecure" });
  await Promise.all([onlyTab(), keepOffline(), spoken]);
  startWorker();
}

startApi().catch(() => update({ trouble: "blocked" }));
keepMemory().then(() => import("../main.js"));
