// What this phone remembers. Each table has its own key, so two tabs never overwrite each other.
import { useLayoutEffect, useState } from "./html.js";

// Holds what full or blocked storage refuses. The tab's own storage, if it works, keeps that across a reload.
const unsaved = new Map(inTab((tab) => JSON.parse(tab.getItem("unsaved"))));
const watchers = new Set();

/** @param {(tab: Storage) => *} work */
function inTab(work) {
  try {
    return work(sessionStorage);
  } catch {}
}

/** @param {string} key @param {*} [otherwise] */
export function recall(key, otherwise = null) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {*} value null forgets it */
export function remember(key, value) {
  const wasUnsaved = unsaved.delete(key);
  try {
    if (value == null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    if (value != null) unsaved.set(key, value);
  }
  if (wasUnsaved || unsaved.has(key)) inTab((tab) => tab.setItem("unsaved", JSON.stringify([...unsaved])));
  watchers.forEach((watcher) => watcher(key));
}

/** @param {(key: string) => void} watcher hears of each key that is set or forgotten */
export const watchMemory = (watcher) => void watchers.add(watcher);

/** @param {string} prefix @returns {string[]} */
export function keys(prefix) {
  let stored = [];
  try {
    stored = Object.keys(localStorage);
  } catch {}
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
}

/**
 * Like `useState`, but it outlasts a reload, and follows `key` when that changes.
 * Keep a table's drafts under `draft:CODE:…`, and they are forgotten with it.
 * @template T @param {string} key @param {T} initial @returns {[T, (value: T | null) => void]}
 */
export function useRemembered(key, initial) {
  const [, redraw] = useState();
  // Slow work may set it after the screen that began the work has been drawn anew.
  useLayoutEffect(() => {
    const watcher = (changed) => changed === key && redraw({});
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }, [key]);
  return [recall(key, initial), (value) => remember(key, value)];
}

const tableUnsaved = () => [...unsaved.keys()].some((key) => key.startsWith("table:"));

/** Whether a table's token is kept only until this tab is closed. */
export function useForgetful() {
  const [forgetful, setForgetful] = useState(tableUnsaved);
  useLayoutEffect(() => {
    const watcher = () => setForgetful(tableUnsaved());
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }, []);
  return forgetful;
}

/** @param {string} code @returns {{token?: string, watching?: boolean, seeking?: boolean, followed?: string | true, previous?: string, game?: string}} */
export const recallTable = (code) => recall(`table:${code}`, {});

/** @param {string} code @param {object} fields */
export const rememberTable = (code, fields) => remember(`table:${code}`, { ...recallTable(code), ...fields, code });

/** @param {string} code */
export const forgetTable = (code) => [`table:${code}`, ...keys(`draft:${code}:`)].forEach((key) => remember(key, null));
