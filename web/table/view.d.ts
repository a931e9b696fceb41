// The API's view of a table, and the `table` that every screen is given. What is a game's own is `any`.

export interface Seat {
  seat: number;
  name: string;
  paper?: boolean;
  /** Beside a namesake, `name` is the API's `label`, and this is the name as it was given. */
  typed?: string;
  label?: string;
}

export interface Decision {
  id: string;
  seat: number | null;
  kind: string;
  prompt: string;
  choices: { label: string; move: any; points?: number; price?: number }[];
  form?: string;
}

export interface You {
  host: boolean;
  seats: number[];
  undo: { entry: number; label: string }[];
  decisions: Decision[];
  own: any[];
  /** At a table with a rival, what this phone may see of its play. */
  rival?: any;
  claims: { claim: number; seat: number; mine: boolean }[];
  host_claims: { claim: number; mine: boolean }[];
}

export interface View {
  code: string;
  join_url: string;
  game: string;
  status: "lobby" | "playing" | "finished";
  version: number;
  seats: Seat[];
  state: any;
  results: any[] | null;
  latest: string[];
  imported: boolean;
  date: string | null;
  played_at: string;
  next_table: string | null;
  you: You | null;
}

/** A request that waits for the server's answer. */
export interface Outgoing {
  method: string;
  path: string;
  body?: any;
  key: string;
  /** Taken back before it was answered, with the seat whose decision it answers. */
  withdrawn?: { seat?: number | null };
}

export interface Table {
  code: string;
  token: string | null;
  view: View;
  state: any;
  you: You | null;
  materials: any;
  host: boolean;
  /** The seat that this phone is entering for. */
  seat: number | null;
  setSeat(seat: number): void;
  /** That seat's own things. */
  own: any;
  /** That seat's open decision. */
  decision?: Decision;
  hostDecision?: Decision;
  /** The move on its way for a decision, to draw at once. */
  sent(decision?: { id: string }): any;
  /** Whether any request is on its way. */
  busy: boolean;
  pending: Outgoing[];
  /** The pending moves and corrections, which `withdraw` takes back. */
  unsent: Outgoing[];
  withdraw(request: Outgoing): void;
  name(seat: number): string;
  /** Throws a refusal. */
  send(method: string, path: string, body?: object): Promise<any>;
  /** Shows a refusal, and gives null. */
  act(method: string, path: string, body?: object): Promise<any>;
  move(decision: { id: string }, move: object): Promise<any>;
  correct(correction: object): Promise<any>;
  /** The code of the table that was set to play again, once it is known to be there. */
  next: string | null;
  /** Goes to the next table. If there is none, the host's call sets it, with any `options` changed. */
  playAgain(options?: object): Promise<void>;
}

/** A game's table.js: see docs/page.md. */
export type Game = Record<string, any>;
