// The `table` that every screen of a game is given.
import { call } from "../core/api.js";
import { Connection } from "../core/connection.js";
import { useEffect, useMemo, useRef, useState } from "../core/html.js";
import { rememberTable } from "../core/memory.js";
import { language } from "../core/words.js";
import { shieldLastTap } from "../ui/shield.js";
import { toast } from "../ui/toast.js";

/**
 * @typedef {object} Table
 * @property {string} code
 * @property {string | null} token
 * @property {object} view the API's view; `state` and `you` are its parts
 * @property {object} state
 * @property {object | null} you
 * @property {object} materials
 * @property {boolean} host
 * @property {number | null} seat the seat that this phone is entering for
 * @property {(seat: number) => void} setSeat
 * @property {object | undefined} own that seat's own things
 * @property {object | undefined} decision that seat's open decision
 * @property {object | undefined} hostDecision
 * @property {(decision?: object) => object | undefined} sent the move on its way for a decision, to draw at once
 * @property {boolean} busy whether any request is on its way
 * @property {(seat: number) => string} name
 * @property {(method: string, path: string, body?: object) => Promise<object>} send throws a refusal
 * @property {(method: string, path: string, body?: object) => Promise<object | null>} act shows a refusal, and gives null
 * @property {(decision: object, move: object) => Promise<object | null>} move
 * @property {(correction: object) => Promise<object | null>} correct
 */

/** Stays with a seat until it has answered, then goes on to the phone's next seat that is waited for. @param {object | null} [you] */
function useSeat(you) {
  const [, redraw] = useState();
  const kept = useRef({ seat: null, asked: "" }).current;
  const seats = you?.seats ?? [];
  const due = you?.decisions.filter((decision) => decision.seat) ?? [];
  const asked = due.map((decision) => decision.id).join();
  const idle = !due.some((decision) => decision.seat === kept.seat);
  if (!seats.includes(kept.seat) || (asked !== kept.asked && idle && due.length)) {
    kept.seat = (due.find((decision) => decision.seat > kept.seat) ?? due[0])?.seat ?? seats[0] ?? null;
  }
  kept.asked = asked;
  return [kept.seat, (seat) => ((kept.seat = seat), redraw({}))];
}

/** Fetched once, and again if the language or the game's `materials_tag` changes, with new tries after a failure. @param {string} code @param {object | null} view */
function useMaterials(code, view) {
  const [materials, setMaterials] = useState(null);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!view) return;
    // An answer in the language before must not overtake the present one.
    let wanted = true;
    call("GET", `/tables/${code}/materials`).then(
      (answer) => wanted && setMaterials(answer.materials),
      () => wanted && setTimeout(setFailures, 1000, failures + 1),
    );
    return () => (wanted = false);
  }, [Boolean(view), view?.state.materials_tag, language().tag, failures]);
  return materials;
}

/** @param {string} code @returns {[Connection, Table | null]} the table is null until it has loaded */
export function useTable(code) {
  const [, redraw] = useState();
  const connection = useMemo(() => new Connection(code, () => redraw({}), toast), [code]);
  useEffect(() => connection.open(), [connection, language().tag]);
  const { view, token, outbox } = connection;
  const materials = useMaterials(code, view);
  const [seat, setSeat] = useSeat(view?.you);
  useEffect(() => {
    if (view) rememberTable(code, { game: view.game, status: view.status, names: view.seats.map((it) => it.name), at: Date.now() });
  }, [view?.status, view?.seats.length]);
  if (!view || !materials) return [connection, null];

  const you = token ? view.you : null;
  const send = (method, path, body) => (shieldLastTap(), connection.send(method, path, body));
  const act = (method, path, body) => send(method, path, body).catch((error) => (toast(error.message), null));
  const sent = (decision) => decision && connection.outbox.find(({ body }) => body?.decision === decision.id)?.body.move;
  const table = {
    ...{ code, token, view, you, materials, seat, setSeat, send, act, sent },
    state: view.state,
    host: Boolean(you?.host),
    // A new token's own view is still on its way.
    busy: outbox.length > 0 || Boolean(token && !you),
    own: you?.own.find((own) => own.seat === seat),
    decision: you?.decisions.find((decision) => seat && decision.seat === seat),
    hostDecision: you?.decisions.find((decision) => decision.seat === null),
    name: (seat) => view.seats.find((each) => each.seat === seat)?.name ?? "",
    move: async (decision, move) => (sent(decision) ? null : act("POST", "/moves", { decision: decision.id, move })),
    correct: (correction) => act("POST", "/corrections", { correction }),
  };
  return [connection, table];
}
