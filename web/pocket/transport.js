// Carries requests to the API in pocket/worker.js, and gives its answers as `fetch` would.
import { language } from "../core/words.js";
import { memoryKept } from "./keepsake.js";
import { askToPersist } from "./offline.js";
import { update } from "./state.js";

/** @typedef {[status: number, headers: [string, string][], body?: Uint8Array<ArrayBuffer>]} Answer a stream has no body yet */
/** @typedef {{number?: number, answer?: Answer, news?: Uint8Array, trouble?: string | null}} Reply */

/** @type {Map<number, (answer: Answer) => void>} */
const asking = new Map();
/** @type {Map<number, ReadableStreamDefaultController>} */
const streams = new Map();
/** @type {(worker: Worker) => void} */
let started;
/** @type {Promise<Worker>} */
const starting = new Promise((resolve) => (started = resolve));
let [count, ready, changed] = [0, false, false];

/** @param {Worker} worker @param {number} number */
function endStream(worker, number) {
  streams.get(number)?.close();
  if (streams.delete(number)) worker.postMessage({ number });
}

export function startWorker() {
  const worker = new Worker(new URL("../../worker.js", import.meta.url), {
    type: "module",
    name: language().tag,
  });
  worker.onerror = () => update({ trouble: ready ? "stopped" : "unstarted" });
  worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data: { number = 0, answer, news, trouble } }) => {
    if (answer) return asking.get(number)?.(answer);
    if (news) return news.length ? streams.get(number)?.enqueue(news) : endStream(worker, number);
    if (trouble) {
      worker.terminate();
      return update({ trouble });
    }
    ready = true;
    performance.mark("pocket-ready");
    update({ ready });
    started(worker);
  };
}

/**
 * `signal` ends only a stream. The worker loses no answer, so a slow one is waited for.
 * @param {string} path @param {RequestInit} init @returns {Promise<Response>}
 */
export async function send(path, { method, headers, body: sent, signal }) {
  if (!ready) update({ awaited: true });
  const worker = await starting;
  const body =
    sent instanceof Blob
      ? new Uint8Array(await sent.arrayBuffer())
      : new TextEncoder().encode(String(sent ?? ""));
  const number = ++count;
  const stream = new ReadableStream({ start: (controller) => void streams.set(number, controller) });
  /** @type {Promise<Answer>} */
  const answering = new Promise((resolve) => asking.set(number, resolve));
  const kept = memoryKept();
  worker.postMessage({ number, method, path, headers, body });
  const [[status, answered, content]] = await Promise.all([answering, kept]);
  asking.delete(number);
  if (method !== "GET" && !changed) {
    changed = true;
    askToPersist();
  }
  if (content) streams.delete(number);
  else if (signal?.aborted) endStream(worker, number);
  else signal?.addEventListener("abort", () => endStream(worker, number));
  return new Response(status === 204 ? null : (content ?? stream), { status, headers: answered });
}
