// Has the service worker fetch this version, and later the next, and asks the browser to keep it all.
import { update } from "./state.js";

const ROOT = new URL("../../", import.meta.url).href;

/** @param {ServiceWorker} worker @param {ServiceWorkerState} wanted @returns {Promise<boolean>} false if it failed */
const reaches = (worker, wanted) =>
  new Promise((resolve) => {
    const look = () => [wanted, "redundant"].includes(worker.state) && resolve(worker.state === wanted);
    worker.addEventListener("statechange", look);
    look();
  });

/** @param {ServiceWorkerRegistration} registration */
function watchForNextVersion(registration) {
  const follow = async () => {
    const next = registration.installing ?? registration.waiting;
    if (next && (await reaches(next, "installed"))) update({ offline: "renewed" });
  };
  registration.addEventListener("updatefound", follow);
  follow();
  registration.update().catch(() => {}); // as it does in flight mode
}

async function fetchAll() {
  const found = await navigator.serviceWorker.getRegistration(ROOT);
  if (found?.active && found.scope === ROOT) {
    watchForNextVersion(found);
    return true;
  }
  update({ offline: "fetching" });
  new BroadcastChannel(ROOT).onmessage = ({ data }) => update({ percent: data });
  const { installing, waiting, active } = await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
  return reaches(/** @type {ServiceWorker} */ (installing ?? waiting ?? active), "activated");
}

/** Settles when Python's files are here, so that they are not fetched twice, or when they cannot be kept. */
export async function keepOffline() {
  update({ offline: (await fetchAll().catch(() => false)) ? "kept" : "failed" });
}

/** Some browsers ask the player, so this waits until there is a game to keep. */
export async function askToPersist() {
  update({ persistent: await navigator.storage.persist().catch(() => false) });
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  update({ offer: /** @type {any} */ (event) });
});
addEventListener("appinstalled", () => {
  update({ offer: null });
  askToPersist();
});
