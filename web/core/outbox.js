// One table's requests that are still on their way. They go in order, and are tried until they are answered.
import { call, newKey } from "./api.js";
import { recall, remember } from "./memory.js";
import { language } from "./words.js";

/** @import {Outgoing, View} from "../table/view.js" */
/** @import {Connection} from "./connection.js" */

const RETRY = 1000;

/** @param {View | null} view @param {Outgoing} request */
export const decisionOf = (view, request) =>
  view?.you?.decisions.find((decision) => decision.id === request.body?.decision);

export class Outbox {
  stalled = false;
  #sending = false;
  /** @type {Map<string, {resolve: (answer: any) => void, reject: (refusal: Error) => void}>} */
  #waiting = new Map();

  /** @param {Connection} link */
  constructor(link) {
    this.link = link;
    /** Kept across a reload. Each has its key, so one that did arrive is not played twice. @type {Outgoing[]} */
    this.requests = recall(`draft:${link.code}:outbox`, []);
  }

  /** A refusal is thrown. @param {string} method @param {string} path under the table @param {object} [body] */
  send(method, path, body) {
    const key = newKey();
    this.#keep([...this.requests, { method, path, body, key }]);
    this.flush();
    return new Promise((resolve, reject) => this.#waiting.set(key, { resolve, reject }));
  }

  /** @param {Outgoing} request a move or a correction */
  withdraw(request) {
    const withdrawn = { seat: decisionOf(this.link.view, request)?.seat };
    this.#keep(this.requests.map((each) => (each.key === request.key ? { ...each, withdrawn } : each)));
  }

  /** @param {Outgoing[]} requests */
  #keep(requests) {
    this.requests = requests;
    remember(`draft:${this.link.code}:outbox`, requests.length ? requests : null);
    this.link.changed();
  }

  /** @param {Outgoing} request */
  #call({ method, path, body, key }) {
    const { code, token } = this.link;
    return call(method, `/tables/${code}${path}`, { body, key, token, tries: 1, wait: 8000 });
  }

  /** A request with no answer may have arrived or not. If it did it is undone, and if not it is never sent. @param {Outgoing} request */
  async #takeBack(request) {
    const now = await this.#call({ method: "GET", path: "", key: "" });
    if (decisionOf(now, request)) return now;
    const entry = (await this.#call(request)).version;
    /** @type {View} */
    const undone = await this.#call({
      method: "POST",
      path: "/undo",
      body: { entry },
      key: `${request.key}u`,
    });
    // The move that was made in its place answers the decision that the undo has opened again.
    const again = undone.you?.decisions.find(({ seat }) => seat === request.withdrawn?.seat);
    for (const { body } of this.requests.slice(1))
      if (again && body?.decision === request.body.decision) body.decision = again.id;
    return undone;
  }

  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.requests.length && !this.link.closed) {
      const [request, asked] = [this.requests[0], language()];
      const answer = await (request.withdrawn ? this.#takeBack(request) : this.#call(request)).catch(
        (error) => error,
      );
      const failed = answer instanceof Error;
      this.stalled = failed && !("status" in answer);
      if (this.stalled) {
        this.link.changed();
        await new Promise((resolve) => setTimeout(resolve, RETRY));
        continue;
      }
      if (request !== this.requests[0]) continue; // withdrawn while it was on its way
      if (!failed) this.link.answered(answer, asked === language());
      this.#keep(this.requests.slice(1));
      const waiting = this.#waiting.get(request.key);
      this.#waiting.delete(request.key);
      if (!failed) waiting?.resolve(request.withdrawn ? null : answer);
      else if (waiting) waiting.reject(answer);
      else this.link.onNotice(answer.message);
    }
    this.#sending = false;
  }
}
