// The `table` that every screen of a game is given.
import { call } from "../core/api.js";
import { Connection } from "../core/connection.js";
import { useEffect, useMemo, useRef, useState } from "../core/html.js";
import { rememberTable } from "../core/memory.js";
import { language } from "../core/words.js";
import { shieldLastTap } from "../ui/shield.js";
import { toast } from "../ui/toast.js";

/** @typedef {import("./view.js").Table} Table */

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
  const { view, token, outbox, pending } = connection;
  const materials = useMaterials(code, view);
  const [seat, setSeat] = useSeat(view?.you);
  useEffect(() => {
    if (view) rememberTable(code, { game: view.game, status: view.status, names: view.seats.map((it) => it.name), at: Date.now() });
  }, [view?.status, view?.seats.length]);
  if (!view || !materials) return [connection, null];

  const you = token ? view.you : null;
  const send = (method, path, body) => (shieldLastTap(), outbox.send(method, path, body));
  const act = (method, path, body) => send(method, path, body).catch((error) => (toast(error.message), null));
  const sent = (decision) => decision && connection.pending.find(({ body }) => body?.decision === decision.id)?.body.move;
  const table = {
    ...{ code, token, view, you, materials, seat, setSeat, send, act, sent, pending },
    unsent: pending.filter(({ body }) => body?.move || body?.correction),
    withdraw: (request) => outbox.withdraw(request),
    state: view.state,
    host: Boolean(you?.host),
    // A new token's own view is still on its way.
    busy: pending.length > 0 || Boolean(token && !you),
    own: you?.own.find((own) => own.seat === seat),
    decision: you?.decisions.find((decision) => seat && decision.seat === seat),
    hostDecision: you?.decisions.find((decision) => decision.seat === null),
    name: (seat) => view.seats.find((each) => each.seat === seat)?.name ?? "",
    move: async (decision, move) => (sent(decision) ? null : act("POST", "/moves", { decision: decision.id, move })),
    correct: (correction) => act("POST", "/corrections", { correction }),
  };
  return [connection, table];
}
