// The options of the calls. Each is the command line's option, with underscores for its hyphens.

/** Ids, everyday names or families of techniques, as a list or between commas. */
export type Techniques = string | string[];

export interface LogicOptions {
  /** The techniques to use, in the order in which they are tried. The default is all. */
  technique?: Techniques;
  without?: Techniques;
  /** The largest fish, from 2 to 7. The default is 4. */
  max_size?: number;
  max_fins?: number;
  /** The most nodes in a chain. The default is 14. */
  max_chain?: number;
  /** The richest kind of chain node. The default is `group` for `find`, and else `als`. */
  links?: "plain" | "group" | "als";
  kraken_houses?: "basic" | "franken" | "mutant";
  /** Whether steps may assume a unique solution. They may by default. */
  uniqueness?: boolean;
  /** The seconds for each position. The default is 60. */
  time_limit?: number;
}

export interface StepOptions extends LogicOptions {
  notation?: "eureka" | "long";
  /** Goes on from the filled cells alone. */
  ignore_notes?: boolean;
}

export interface SolveOptions extends StepOptions {
  path?: "simplest" | "short";
  /** How hard to search for a short path, from 1 to 1000. The default is 20. */
  effort?: number;
  /** The steps that a short path does not count. */
  free?: "basics" | "singles";
  /** Stops just before the first step of this technique. */
  until?: string;
  no_rating?: boolean;
}

export interface FindOptions extends StepOptions {
  digit?: number;
  /** Only steps that remove this candidate, such as `7r5c6`. */
  target?: string;
  /** Only steps after which these finish the puzzle. */
  finishing?: "basics" | "singles";
  /** Lists every step with an effect of its own, and not each conclusion once. */
  distinct?: boolean;
  first?: boolean;
}

export interface RateOptions extends StepOptions {
  /** Further fields of the record. */
  columns?: ("clues" | "depth" | "effort" | "minlex" | "patterns" | "solution")[];
}

export interface SeedOptions extends LogicOptions {
  /** The same seed gives the same puzzles. The default is a random one. */
  seed?: number | bigint;
}

export interface GenerateOptions extends SeedOptions {
  /** How many puzzles. The default is 1. */
  count?: number;
  symmetry?:
    | "none"
    | "rotational"
    | "quarter"
    | "mirror"
    | "flip"
    | "diagonal"
    | "anti-diagonal"
    | "dihedral";
  has?: Techniques;
  needs?: Techniques;
  uses?: Techniques;
  /** A range such as `7.5..9`. Either end may be left out. */
  rating?: string;
  /** A range of efforts, such as `20..60`. */
  effort?: string;
  /** A range of numbers of givens, such as `36..38`. */
  clues?: string | number;
  /** The cells of the givens: 81 marks, `x` for a given and `.` for a blank. */
  pattern?: string;
}
