// How far the pocket edition has come, for the parts that say so.
import { useLayoutEffect, useState } from "../core/html.js";

const state = {
  /** Python answers. */
  ready: false,
  /** A request waits for that. */
  awaited: false,
  /** Why it cannot: the end of a `pocket-trouble-` message's id. @type {string | null} */
  trouble: null,
  /** @type {"unknown" | "fetching" | "kept" | "renewed" | "failed"} */
  offline: "unknown",
  percent: 0,
  /** Whether the browser has promised not to clear the games by itself. */
  persistent: true,
  /** The browser's offer to install the app. @type {(Event & {prompt: () => Promise<unknown>}) | null} */
  offer: null,
};

/** @type {Set<() => void>} */
const watchers = new Set();

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  watchers.forEach((watcher) => watcher());
}

export function usePocket() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const watcher = () => redraw({});
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, []);
  return state;
}
