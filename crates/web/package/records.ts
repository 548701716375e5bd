// The records of JSON schema 1. `krakoku schema` describes every field, the parts of each kind of
// pattern too. Candidates are written as `7r5c6`.

export type Status =
  | "solved"
  | "stuck"
  | "stopped"
  | "timeout"
  | "no-solution"
  | "several-solutions"
  | "found"
  | "none";

export interface Step {
  /** The technique's id, such as `kraken-fish`. */
  technique: string;
  name: string;
  rating: number;
  /** The pattern, as the forums write it. */
  notation: string;
  /** Why it holds. */
  words: string;
  eliminations: string[];
  placements: string[];
  assumes_unique: boolean;
  /** The proof. */
  truths: string[];
  /** The parts of its pattern, such as `fish`, `chains` or `exocet`. */
  [part: string]: unknown;
}

interface Answer {
  schema: number;
  source: string;
  line: number;
  label?: string;
  /** The position that was asked about, as a HoDoKu library line. */
  position: string;
  /** The version of the rating scale. */
  scale: number;
  status: Status;
}

export interface Report extends Answer {
  steps: Step[];
  /** Where a path ends. */
  end_position?: string;
  /** The 81 digits, if a path fills the grid. */
  solution?: string;
  /** The name of a path's hardest step. */
  hardest?: string;
  /** A path's number of steps of each technique. */
  counts?: Record<string, number>;
  rating?: number;
  exocets?: Record<string, unknown>[];
  mistakes?: ({ placed: string } | { removed: string })[];
  notes?: { kind: string; words: string }[];
}

export interface Rating extends Answer {
  rating: number | null;
  /** The id and the name of the hardest step that the puzzle needs. */
  technique?: string;
  name?: string;
  /** These are there if `columns` names them. One that has no value, or ran out of time, is null. */
  clues?: number;
  depth?: number | null;
  effort?: number | null;
  minlex?: string;
  patterns?: string[] | null;
  solution?: string | null;
  /** The columns that are null because the time ran out. */
  timed_out?: string[];
}

export type Verdict =
  | { schema: number; status: "verified"; steps_checked: number; unchecked: string[] }
  | { schema: number; status: "rejected" | "timeout"; error: string };

/** A puzzle of an input, or a part of the input that cannot be read. */
export type Entry =
  { line: number; label: string; position: string } | { line: number | null; error: string };

export interface Technique {
  schema: number;
  id: string;
  family: string | null;
  summary: string;
  /** Other names by which it can be asked for. */
  names: string[];
}
