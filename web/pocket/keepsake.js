// A copy of the phone's memory in IndexedDB. A browser writes localStorage to disk seconds late, so being killed
// could cost a table's token though the table itself was stored.
import { recall, remember, watchMemory } from "../core/memory.js";

const STORE = "memory";

/** @type {Promise<unknown>} */
let copying = Promise.resolve();

/** Settles once all that has been remembered so far is stored. */
export const memoryKept = () => copying;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBDatabase} database @param {string} key @param {unknown} value @returns {Promise<unknown>} */
function copy(database, key, value) {
  const transaction = database.transaction(STORE, "readwrite");
  if (value == null) transaction.objectStore(STORE).delete(key);
  else transaction.objectStore(STORE).put({ key, value });
  return new Promise((resolve) => {
    transaction.oncomplete = resolve;
    // An old copy must not come back over the newer value.
    transaction.onabort = () => resolve(value == null || copy(database, key, null));
  });
}

/** Brings back what was lost, and copies each change from then on. */
export async function keepMemory() {
  try {
    const opening = indexedDB.open("table-companion");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "key" });
    const database = await outcome(opening);
    for (const { key, value } of await outcome(database.transaction(STORE).objectStore(STORE).getAll())) {
      if (JSON.stringify(recall(key)) !== JSON.stringify(value)) remember(key, value);
    }
    /** @param {string} key */
    const changed = (key) => {
      // What is in the outbox has not been acknowledged, and it changes twice for every tap.
      if (!key.endsWith(":outbox")) copying = copy(database, key, recall(key));
    };
    watchMemory(changed);
    // Safari closes it when a page has been hidden for long.
    database.onclose = () => location.reload();
  } catch (error) {
    console.warn(error); // the worker finds the storage blocked too, and says so
  }
}
