// Filling in the pad: which cell is open, where a finished one leads, and sending what was entered.
import { useEffect, useState } from "../../core/html.js";
import { remember, useRemembered } from "../../core/memory.js";
import { numberedName } from "../../core/unnamed.js";
import { t } from "../../core/words.js";
import { shieldLastTap } from "../../ui/shield.js";
import { toast } from "../../ui/toast.js";
import { useChecks } from "./checks.js";
import { columnsOf, nameKey, typedName } from "./columns.js";
import { blanks, cellKey, changes, editsOf, keepEdits, tallyOf } from "./drafts.js";
import { markerAwaited } from "./outcome.js";

/** @import {Table} from "../../table/view.js" */
/** @import {Cell, Column, Fault, Pad} from "./pad.js" */

/** @param {Table} table @param {Column} column @returns {Cell | undefined} */
function firstBlank(table, { seat, draft, saved, decision }) {
  if (table.state.tracking === "full") return decision && { seat, row: "year" };
  // Tracking may have stopped before the end, so its Parks and Photos are only where their questions start.
  const { parks, photos } = saved ? draft : (editsOf(table, seat) ?? {});
  const [row] = blanks({ ...draft, parks, photos }, table.materials);
  return row && { seat, row };
}

/** What this phone is asked when it has opened nothing itself. @param {Table} table @param {Column[]} columns @returns {Cell | undefined} */
function asked(table, columns) {
  const due = columns.filter(({ mine, done, unsaved }) => unsaved || (mine && !done && !table.view.results));
  const blank = due.map((column) => firstBlank(table, column)).find(Boolean);
  if (blank || !table.view.results) return blank;
  if (markerAwaited(table)) return table.you ? { seat: columns[0].seat, row: "marker" } : undefined;
  const tied = columns.find(({ mine, result, unsaved }) => mine && result.needs_park_count && !unsaved);
  return tied && { seat: tied.seat, row: "tie" };
}

/** A name is sent once its cell is left, so that no tap waits for it or is lost to it. @param {Table} table @param {Cell | null} cell */
function useNamesSent(table, cell) {
  useEffect(() => {
    for (const { seat } of table.view.seats) {
      const name = typedName(table, seat);
      if (name === undefined || (cell?.seat === seat && cell.row === "name")) continue;
      const rename = name && name !== table.name(seat) && table.act("POST", `/seats/${seat}/name`, { name });
      Promise.resolve(rename).then(
        () => typedName(table, seat) === name && remember(nameKey(table, seat), null),
      );
    }
  }, [cell?.row === "name" && cell.seat]);
}

/** @param {Table} table @returns {Pad} */
export function usePad(table) {
  const { materials: cards, state, view } = table;
  const [, redraw] = useState({});
  const [chosen, choose] = useRemembered(cellKey(table), /** @type {Cell | null} */ (null));
  const [adding, setAdding] = useState(/** @type {number | null} */ (null));
  const [sending, setSending] = useState(false);
  const [markerFirst, setMarkerFirst] = useState(false);
  const [refused, setRefused] = useState(/** @type {Fault | null} */ (null));
  const columns = columnsOf(table);
  const checks = useChecks(table, columns);
  // A new seat reaches this phone's view a moment after the answer that names it.
  const arriving = adding !== null && !table.you?.seats.includes(adding);
  const allowed = (/** @type {Column} */ { seat, editable }) =>
    seat === chosen?.seat && (editable || chosen.row === "marker" || (chosen.row === "name" && table.host));
  const opened = columns.some(allowed) ? chosen : null;
  const cell = arriving ? null : (opened ?? asked(table, columns) ?? null);
  useNamesSent(table, cell);
  useEffect(() => {
    if (!arriving) setAdding(null);
    // Edits that the server now has would otherwise hide a later correction from another phone.
    for (const { seat, saved, unsaved } of columns) {
      if (saved && !unsaved && editsOf(table, seat) && cell?.seat !== seat) keepEdits(table, seat, null);
    }
  });

  /** @param {Column} column */
  async function send({ seat, name, draft, saved, decision }) {
    const [type, tally] = saved
      ? ["tally_part", changes(draft, saved, cards)]
      : ["tally", tallyOf(draft, cards)];
    try {
      if (decision) await table.send("POST", "/moves", { decision: decision.id, move: { type, ...tally } });
      else await table.send("POST", "/corrections", { correction: { type, seat, ...tally } });
      if (!decision) toast(t("parks-pad-saved-for", { name }));
    } catch (error) {
      const { message, rule } = /** @type {Error & {rule?: string}} */ (error);
      setRefused({ seat, row: rule?.startsWith("year") ? "year" : "parks", detail: message });
    }
  }

  /** @param {Column[]} ready */
  async function sendAll(ready) {
    setRefused(null);
    setSending(true);
    await Promise.all(ready.map(send));
    setSending(false);
  }

  /** @type {Pad["open"]} */
  const open = (wanted) => {
    setMarkerFirst(false);
    choose(wanted);
  };

  /** @type {Pad["enter"]} */
  const enter = (at, fields) => {
    keepEdits(table, at.seat, { ...editsOf(table, at.seat), ...fields });
    if (refused?.seat === at.seat) setRefused(null);
    open(at);
    redraw({});
  };

  /** @type {Pad["finishCell"]} */
  const finishCell = (at, fields) => {
    if (fields) enter(at, fields);
    shieldLastTap();
    const column = /** @type {Column} */ (columnsOf(table).find(({ seat }) => seat === at.seat));
    const blank = column.editable && (column.unsaved || !column.done) ? firstBlank(table, column) : undefined;
    open(blank ?? null);
    if (!blank && column.unsaved && (column.done || view.results)) sendAll([column]);
  };

  const handIn = () => {
    shieldLastTap();
    if (!markerAwaited(table))
      return sendAll(columns.filter((it) => it.unsaved || (it.decision && !it.done)));
    choose({ seat: columns[0].seat, row: "marker" });
    setMarkerFirst(true);
  };
  useEffect(() => {
    if (!markerFirst || markerAwaited(table)) return;
    open(null);
    handIn();
  }, [markerFirst, state.final_marker?.answered]);

  /** @type {Pad["addPlayer"]} */
  const addPlayer = async (row) => {
    if (arriving) return;
    setAdding(0);
    const name = numberedName((view.seats.at(-1)?.seat ?? 0) + 1);
    const added = await table.act("POST", "/seats", { name });
    if (added) open({ seat: added.seat, row });
    setAdding(added?.seat ?? null);
  };

  return {
    ...{ columns, cell, open, enter, finishCell, handIn, addPlayer },
    checks: { ...checks, faults: refused ? [...checks.faults, { ...refused, late: true }] : checks.faults },
    chosen: Boolean(opened),
    waiting: arriving || sending,
    nextPlayer(seat) {
      const next = columns.slice(columns.findIndex((it) => it.seat === seat) + 1).find((it) => it.editable);
      shieldLastTap();
      if (next) open({ seat: next.seat, row: "parks" });
      else addPlayer("parks");
    },
    async giveMarker(seat) {
      // Tallies that wait for this answer are sent once the view has it.
      if ((await table.correct({ type: "first_hiker", seat })) && !markerFirst) choose(null);
    },
    discard() {
      columns.filter(({ done }) => done || view.results).forEach(({ seat }) => keepEdits(table, seat, null));
      setRefused(null);
      open(null);
      redraw({});
    },
  };
}
