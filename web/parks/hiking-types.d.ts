// What the screens of a Season read of a table. The API reference has each shape in full.

export type Weather = "sun" | "water";

export interface Tile {
  site: string;
  weather?: Weather | null;
}

export type Sites = Record<string, { name: string; gives: string; tokens?: Record<string, number> }>;

/** A Hiker, or with no seat a Ranger. */
export interface Standing {
  seat: number | null;
  at: number;
  lifted?: boolean;
}

export interface Move {
  type: string;
  from?: number;
  to?: number;
  at?: number;
  site?: string;
}

export interface Choice {
  label: string;
  move: Move;
}

export interface Decision {
  id: string;
  seat: number | null;
  kind: string;
  prompt: string;
  choices: Choice[];
}

export interface RangerMove {
  season: number;
  from: number;
  to: number;
  brief: string[];
  steps: string[];
  why: string;
  sentence: string;
  weather: Weather | null;
}

export interface Season {
  season: number;
  season_card: string | null;
  season_name: string;
  season_effect: string;
  trail: Tile[];
  season_end: string[];
}

export interface ClosedSeason {
  entry: number;
  season: number;
  trail: Tile[];
  rangers: number[];
  ranger_move: RangerMove | null;
  brief: string[];
}

export interface State extends Season {
  tracking: string | null;
  options: { rangers_start: boolean };
  phase: "lobby" | "hiking" | "scoring";
  solo: boolean;
  order: number[];
  colours: { seat: number; colour: string; picked: boolean }[];
  laying: boolean;
  first_game: string[];
  season_change: string[];
  season_untouched?: boolean;
  players?: { seat: number; hikers: number[] }[];
  turn?: number | null;
  step?: string | null;
  first_hiker?: number | null;
  last_turn?: { seat: number; line: string } | null;
  rangers?: number[];
  ranger_colour?: string;
  ranger_move?: RangerMove | null;
  ranger_news?: { entry: number; brief: string[]; moved: boolean } | null;
  closed_season?: ClosedSeason | null;
  tracker?: Record<Weather, number>;
  piles?: unknown[];
  trail_end?: object;
  camera?: number | null;
  event?: { row: Weather; at: number } | null;
}

export interface Table {
  code: string;
  view: { status: string; latest: string[] };
  state: State;
  you: { seats: number[] } | null;
  materials: { sites: Sites };
  host: boolean;
  seat: number | null;
  own: { campfire_sites: number[]; blocked: { from: number; to: number; why: string }[] };
  decision?: Decision;
  hostDecision?: Decision;
  name(seat: number | null): string;
  sent(decision?: Decision): Move | undefined;
  move(decision: Decision, move: Move): Promise<unknown>;
  correct(correction: object): Promise<unknown>;
}
