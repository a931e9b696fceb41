// A short message that goes away by itself: mostly the server's reason for a refusal.
import { html, useLayoutEffect, useState } from "../core/html.js";
import { shieldLastTap } from "./shield.js";

const listeners = [];
let timer;

/** @param {string | null} message */
export function toast(message) {
  clearTimeout(timer);
  listeners.forEach((show, index) => show(index === listeners.length - 1 ? message : null));
  if (message) timer = setTimeout(toast, 3000 + 50 * message.length, null);
}

/** The app has one, and each open panel its own, since a panel lies above the rest. The last one speaks. */
export function Toasts() {
  const [message, show] = useState(null);
  useLayoutEffect(() => (listeners.push(show), () => listeners.splice(listeners.indexOf(show), 1)), []);
  return html`<div class="toasts" role="alert">${message && html`<p class="toast">${message}</p>`}</div>`;
}

/**
 * For a button that starts slow work: `[busy, run]`. `run(work)` shows a refusal as a toast.
 * @returns {[boolean, (work: () => Promise<unknown>) => Promise<void>]}
 */
export function useWork() {
  const [busy, setBusy] = useState(false);
  const run = async (work) => {
    if (busy) return;
    shieldLastTap();
    setBusy(true);
    await work().catch((error) => toast(error.message));
    setBusy(false);
  };
  return [busy, run];
}
