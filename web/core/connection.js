// One phone's link to one table: the newest view, and the requests still on their way.
import { call, newKey } from "./api.js";
import { recall, recallTable, remember, rememberTable } from "./memory.js";
import { readStream } from "./stream.js";
import { language, t } from "./words.js";

const RETRY = 1000;

export class Connection {
  /** @type {object | null} */ view = null;
  /** @type {import("./api.js").Problem | null} why the table cannot be shown at all */ trouble = null;
  online = true;
  #abort = null;
  #timer = 0;
  #sending = false;
  #closed = false;
  #waiting = new Map();

  /** @param {string} code @param {() => void} onChange @param {(message: string) => void} onNotice */
  constructor(code, onChange, onNotice) {
    Object.assign(this, { code, onChange, onNotice, token: recallTable(code).token ?? null });
    // Kept across a reload. Each has its key, so one that did arrive is not played twice.
    this.outbox = recall(`draft:${code}:outbox`, []);
  }

  open() {
    this.#closed = false;
    const events = [[document, "visibilitychange"], [window, "online"], [window, "offline"]];
    events.forEach(([target, name]) => target.addEventListener(name, this.#watch));
    this.#watch();
    this.#flush();
    return () => {
      events.forEach(([target, name]) => target.removeEventListener(name, this.#watch));
      this.#closed = true;
      this.#watch();
    };
  }

  /** @param {string | null} token */
  setToken(token) {
    if (token === this.token) return;
    rememberTable(this.code, { token });
    this.token = token;
    this.#watch();
    this.onChange();
  }

  // Closed while hidden: a browser's sixth open stream would block every other request.
  #watch = async () => {
    clearTimeout(this.#timer);
    this.#abort?.abort();
    const abort = (this.#abort = new AbortController());
    if (this.#closed || document.hidden) return;
    const refusal = await readStream(this.code, this.token, abort, this.#heard).catch((error) => error);
    if (abort !== this.#abort) return;
    if (refusal?.status === 401) return this.#unseated();
    this.trouble = refusal?.status === 404 || !this.view ? refusal : null;
    this.online = false;
    if (refusal?.status !== 404) this.#timer = setTimeout(this.#watch, RETRY);
    this.onChange();
  };

  #heard = (view, first) => {
    // A stream's first view is the truth, even if a restored backup made it older than ours.
    if (first || view.version >= this.view.version) this.view = view;
    Object.assign(this, { online: true, trouble: null });
    if (this.token && !view.you) this.#unseated();
    this.onChange();
  };

  #unseated() {
    this.onNotice(t("unseated"));
    this.setToken(null);
  }

  /**
   * Sends in order, and keeps trying while there is no answer. A refusal is thrown.
   * @param {string} method @param {string} path under the table @param {object} [body]
   */
  send(method, path, body) {
    const key = newKey();
    this.#queue([...this.outbox, { method, path, body, key }]);
    this.#flush();
    return new Promise((resolve, reject) => this.#waiting.set(key, { resolve, reject }));
  }

  #queue(outbox) {
    this.outbox = outbox;
    remember(`draft:${this.code}:outbox`, outbox.length ? outbox : null);
    this.onChange();
  }

  async #flush() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.outbox.length && !this.#closed) {
      const { method, path, body, key } = this.outbox[0];
      const options = { body, key, token: this.token, tries: 1, wait: 8000 };
      const asked = language();
      const answer = await call(method, `/tables/${this.code}${path}`, options).catch((error) => error);
      const failed = answer instanceof Error;
      this.stalled = failed && !answer.status;
      if (this.stalled) {
        this.onChange();
        await new Promise((resolve) => setTimeout(resolve, RETRY));
        continue;
      }
      if (!failed) this.#answered(answer, asked === language());
      this.#queue(this.outbox.slice(1));
      if (this.#waiting.has(key)) this.#waiting.get(key)[failed ? "reject" : "resolve"](answer);
      else if (failed) this.onNotice(answer.detail);
      this.#waiting.delete(key);
    }
    this.#sending = false;
  }

  #answered(answer, sameLanguage) {
    if (answer.code && answer.code !== this.code) return;
    if (answer.token) this.setToken(answer.token);
    // After a change of language the stream has this version too, in the right words.
    if (!sameLanguage && answer.version === this.view?.version) return;
    if (answer.version >= this.view?.version) this.view = answer;
  }
}
