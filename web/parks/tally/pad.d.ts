// The score pad's own types.
import type { Decision, Table } from "../../table/view.js";

export type Park = string | { points: number; cost?: object };

/** The fields of a tally. What has not been said is null, or left out. */
export interface Draft {
  parks?: Park[] | null;
  park_points?: number | null;
  park_count?: number | null;
  photos?: number | null;
  year?: string | null;
  year_points?: number | null;
  year_count?: number | null;
  gear_cost?: number | null;
  extra?: number | null;
}

/** The rows that are drawn, then two questions that belong to one: the Year card's count and a tie's. */
export type Row = "name" | "parks" | "photos" | "year" | "marker" | "extra" | "count" | "tie";

export interface Cell {
  seat: number;
  row: Row;
}

export interface Column {
  seat: number;
  name: string;
  mine: boolean;
  /** The server has this player's result. */
  done: boolean;
  /** This phone may see the figures, and change them. */
  shown: boolean;
  editable: boolean;
  /** The server's tally, where this phone may see it. */
  saved: Draft | null;
  /** That, or what was tracked, under what has been entered here since. */
  draft: Draft;
  unsaved: boolean;
  decision?: Decision;
  result?: any;
}

export interface Fault extends Cell {
  detail: string;
  /** Found only on sending, against a tally that this phone cannot see, so it may be tried again. */
  late?: boolean;
}

/** What the server says of the drafts. */
export interface Checks {
  faults: Fault[];
  years: Map<number, { year: number; year_reason: string }>;
}

export interface Pad {
  columns: Column[];
  checks: Checks;
  /** The cell whose question is open. */
  cell: Cell | null;
  /** It was opened by a tap, and not for being the next blank. */
  chosen: boolean;
  /** A player is being added, or tallies are on their way. */
  waiting: boolean;
  open(cell: Cell | null): void;
  enter(cell: Cell, fields: Draft): void;
  /** Enters any last `fields`, and goes on to the next blank, or saves. */
  finishCell(cell: Cell, fields?: Draft): void;
  addPlayer(row: Row): Promise<void>;
  nextPlayer(seat: number): void;
  giveMarker(seat: number | null): Promise<void>;
  /** Sends this phone's tallies, after asking for the marker if nobody has answered yet. */
  handIn(): void;
  discard(): void;
}

export interface EditorProps {
  table: Table;
  pad: Pad;
  cell: Cell;
  column: Column;
}
