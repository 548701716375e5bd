// The types of the JSON that `src/workbench/` reads and writes. Cells and candidates go by their
// names, such as `r5c6` and `7r5c6`.

import type { EmptyBoard, Walk } from "../../render/web/data.js";

export interface Constants {
  empty_board: EmptyBoard;
  /** The text of a board with nothing on it. */
  empty_text: string;
  /** In the default order. One that is not listed would conclude something nearly everywhere. */
  techniques: { id: string; summary: string; is_listed: boolean }[];
  formats: string[];
  max_size: number;
  max_chain: number;
  time_limit: number;
}

export type Edit =
  | { digit: string }
  | { given: string }
  | { note: string }
  | { erase: string }
  | { "erase-given": string }
  | { step: { eliminations: string[]; placements: string[] } }
  | { position: string }
  | "all-notes"
  | "no-notes"
  | "singles"
  | "restart";

export interface Review {
  cells: string;
  /** The position as the engine reads it. If the board breaks a rule, there is a `fault` instead. */
  line: string | null;
  fault: string | null;
  is_solved: boolean;
  is_empty: boolean;
  conflicts: string[];
  mistakes: { placed: string[]; removed: string[]; is_proper: boolean; words: string } | null;
}

export type Options = Record<string, string | number | boolean | string[] | null>;

export interface Request {
  command: "solve" | "hint" | "find" | "why" | "check";
  line: string;
  label: string;
  options: Options;
}

export interface Effect {
  eliminations: string[];
  placements: string[];
  clues: string[];
  finish: "stte" | "btte" | null;
}

export interface CheckedLink {
  text: string;
  from: string[];
  to: string[];
  is_strong: boolean;
  /** The links after one that fails are not checked. */
  holds: boolean | null;
}

export interface Shown {
  walk: Walk;
  effects: Effect[];
  rating: string | null;
  has_partial_notes: boolean;
  links: CheckedLink[];
}

export interface Puzzle {
  line: number;
  label: string;
  position: string;
}

export type Entry = Puzzle | { line: number | null; error: string };

/** What the page asks of its worker. Each job answers with a text. */
export type Job =
  | { kind: "show"; request: Request }
  | { kind: "figure"; request: Request; step: number }
  | { kind: "post"; request: Request; step?: number }
  | { kind: "read"; file: Blob; most: number }
  | { kind: "generate"; options: Options }
  | { kind: "practice"; technique: string; options: Options };

export type Reply = { steps: number } | { answer: string } | { error: string; isCrash: boolean };
