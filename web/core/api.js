// Calls to the REST API.
import { edition } from "./edition.js";
import { language, t } from "./words.js";

/** A refusal from the server, with the fields of its problem details. No `status` means no answer. */
export class Problem extends Error {
  /** @param {{detail: string, status?: number, type?: string}} fields */
  constructor(fields) {
    super(fields.errors?.[0].detail ?? fields.detail); // a player has no use for the field's name
    Object.assign(this, fields);
    this.rule = fields.type?.split("/").pop();
  }
}

const noAnswer = () => ({ detail: t("no-answer") });

/** An idempotency key. `crypto.randomUUID` does not exist over plain HTTP. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");

/**
 * The raw answer, or a `Problem` thrown.
 * @param {string} method @param {string} path under /api/v1
 * @param {{body?: object | Blob, token?: string | null, key?: string, signal?: AbortSignal}} [options]
 */
export async function request(method, path, { body, token, key, signal } = {}) {
  const headers = { "Accept-Language": language().tag };
  if (body) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  const sent = body instanceof Blob ? body : body && JSON.stringify(body);
  const response = await edition.send(`/api/v1${path}`, { method, headers, body: sent, signal }).catch(() => null);
  if (response?.ok) return response;
  throw new Problem((await response?.json().catch(() => null)) ?? noAnswer());
}

/**
 * The answer's JSON. A lost answer is asked for again with the same key, so nothing is done twice.
 * @param {string} method @param {string} path
 * @param {{body?: object | Blob, token?: string | null, key?: string, tries?: number, wait?: number}} [options]
 */
export async function call(method, path, { tries = 2, wait = 20000, key = newKey(), ...options } = {}) {
  for (;;) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), wait);
    try {
      const response = await request(method, path, { ...options, key: method !== "GET" && key, signal: abort.signal });
      return await response.json();
    } catch (error) {
      if (error.status) throw error;
      if (--tries < 1) throw new Problem(noAnswer());
    } finally {
      clearTimeout(timer);
    }
  }
}
