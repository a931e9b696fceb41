// Reads a table's live stream. `EventSource` cannot send the token's header.
import { request } from "./api.js";
import { edition } from "./edition.js";

const SILENCE = 12000; // two missed heartbeats: a sleeping phone's socket dies without a sign

/**
 * Calls `onView` with each whole view until the stream ends or is aborted. Throws a refusal.
 * @param {string} code @param {string | null} token @param {AbortController} abort
 * @param {(view: object, first: boolean) => void} onView
 */
export async function readStream(code, token, abort, onView) {
  let [timer, text, shared, you, first] = [0, "", null, null, true];
  const heard = () => (clearTimeout(timer), (timer = edition.onePhone ? 0 : setTimeout(() => abort.abort(), SILENCE)));
  try {
    heard();
    const reader = (await request("GET", `/tables/${code}/events`, { token, signal: abort.signal })).body.getReader();
    const decoder = new TextDecoder();
    for (let chunk; !(chunk = await reader.read()).done && !abort.signal.aborted; heard()) {
      const messages = (text + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      text = messages.pop();
      for (const message of messages) {
        const [head, data] = message.split("\ndata: ");
        if (data === undefined) continue;
        if (head.startsWith("event: you")) you = JSON.parse(data);
        else shared = JSON.parse(data);
        if (head.includes(": you follows")) continue;
        onView({ ...shared, you }, first);
        first = false;
      }
    }
  } catch (error) {
    if (error.status) throw error;
  } finally {
    clearTimeout(timer);
  }
}
