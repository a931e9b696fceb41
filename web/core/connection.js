// One phone's link to one table: its token, the newest view, and the requests still on their way.
import { recallTable, rememberTable } from "./memory.js";
import { decisionOf, Outbox } from "./outbox.js";
import { readStream } from "./stream.js";
import { t } from "./words.js";

/** @import {View} from "../table/view.js" */

const RETRY = 1000;
/** After any of these the stream may be dead, or no longer wanted. @type {[EventTarget, string][]} */
const EVENTS = [
  [document, "visibilitychange"],
  [document, "resume"],
  [window, "online"],
  [window, "offline"],
];

/** Every screen calls a namesake by their label. @template {Pick<View, "seats"> & Partial<Pick<View, "results">>} V @param {V} view */
export const labelled = (view) => ({
  ...view,
  seats: view.seats.map((seat) => (seat.label ? { ...seat, name: seat.label, typed: seat.name } : seat)),
  // A game stored in format 1 knows its players by the names that they typed.
  results:
    view.results?.map((result) => ({
      ...result,
      name: view.seats.find(({ seat }) => seat === result.seat)?.label ?? result.name,
    })) ?? null,
});

export class Connection {
  /** @type {View | null} */
  view = null;
  /** Why the table cannot be shown at all. @type {{status: number, detail: string} | null} */
  trouble = null;
  closed = false;
  #online = true;
  #abort = new AbortController();
  #timer = 0;
  /** @type {unknown[]} */
  #drawn = [];

  /** @param {string} code @param {() => void} onChange @param {(message: string) => void} onNotice */
  constructor(code, onChange, onNotice) {
    this.code = code;
    this.onChange = onChange;
    this.onNotice = onNotice;
    this.token = recallTable(code).token ?? null;
    this.outbox = new Outbox(this);
  }

  get offline() {
    return !this.#online || this.outbox.stalled;
  }

  /** What the view does not show yet. The stream often tells of a move before the move's own answer does. */
  get pending() {
    return this.outbox.requests.filter(
      (request) => !request.withdrawn && (!request.body?.decision || decisionOf(this.view, request)),
    );
  }

  /** @returns {() => void} closes it */
  open() {
    this.closed = false;
    EVENTS.forEach(([target, name]) => target.addEventListener(name, this.#watch));
    addEventListener("storage", this.#shareToken);
    this.#watch();
    this.outbox.flush();
    return () => {
      EVENTS.forEach(([target, name]) => target.removeEventListener(name, this.#watch));
      removeEventListener("storage", this.#shareToken);
      this.closed = true;
      this.#watch();
    };
  }

  /** A redraw is the dearest part of a tap on a slow phone, so there is none unless it would differ. */
  changed() {
    const now = [
      this.view,
      this.token,
      this.trouble,
      this.offline,
      this.pending.map(({ key }) => key).join(),
    ];
    if (now.some((part, index) => part !== this.#drawn[index])) this.onChange();
    this.#drawn = now;
  }

  /** @param {any} answer to a request @param {boolean} sameLanguage as when it was sent */
  answered(answer, sameLanguage) {
    if (answer.code && answer.code !== this.code) return;
    const admitted = answer.token && answer.token !== this.token;
    if (admitted) this.#setToken(answer.token);
    // After a change of language the stream has this version too, in the right words.
    if (this.view && answer.version >= this.view.version + (admitted && sameLanguage ? 0 : 1))
      this.view = labelled(answer);
  }

  /** All of a device's tabs are one phone to the table. */
  #shareToken = () => {
    const { token } = recallTable(this.code);
    if (token && token !== this.token) this.#setToken(token);
  };

  /** @param {string | null} token */
  #setToken(token) {
    // A token that has lapsed here must not wipe one that another tab has been given since.
    if (token || recallTable(this.code).token === this.token) rememberTable(this.code, { token });
    this.token = recallTable(this.code).token ?? null;
    this.#watch();
    this.changed();
  }

  // Closed while hidden: a browser's sixth open stream would block every other request.
  #watch = async () => {
    clearTimeout(this.#timer);
    this.#abort.abort();
    const abort = (this.#abort = new AbortController());
    if (this.closed || document.hidden) return;
    const refusal = await readStream(this.code, this.token, abort, this.#heard).catch((error) => error);
    if (abort !== this.#abort) return;
    if (refusal?.status === 401) {
      // With a view to compare, the screen says what was lost.
      if (!this.view) this.onNotice(t("unseated"));
      return this.#setToken(null);
    }
    this.trouble = (refusal?.status === 404 || !this.view ? refusal : null) ?? null;
    this.#online = false;
    if (refusal?.status !== 404) this.#timer = setTimeout(this.#watch, RETRY);
    this.changed();
  };

  /** @param {any} view @param {boolean} first */
  #heard = (view, first) => {
    const held = this.view;
    const moved = view.version === held?.version && view.join_url !== held?.join_url;
    // A stream's first view is the truth, even if a restored backup made it older than ours.
    if (first || !held || moved || view.version > held.version) this.view = labelled(view);
    this.#online = true;
    this.trouble = null;
    if (this.token && !view.you) this.#setToken(null);
    this.changed();
  };
}
