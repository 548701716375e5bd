// The engine's calls that take no time, with the types of the JSON that `src/workbench/` reads and
// writes. Searches run in a worker instead. Cells and candidates go by their names, such as `r5c6`
// and `7r5c6`.

import * as wasm from "krakoku-engine";
import type { EmptyBoard, Walk } from "../../render/web/data.js";
import type { Clutter, Marks } from "./model/progress.ts";

export interface Constants {
  empty_board: EmptyBoard;
  /** In the default order. One that is not listed would conclude something nearly everywhere. */
  techniques: { id: string; summary: string; is_listed: boolean }[];
  /** Easiest first, each with the techniques that it adds. */
  grades: { id: string; name: string; techniques: string }[];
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
  | { restart: string }
  | "all-notes"
  | "no-notes"
  | "singles";

/** What there is to show of a board. */
export interface Review {
  cells: string;
  /** The candidates that are struck out in cells with partial notes, where no gap would show it. */
  struck: string[];
  /** The position as the engine reads it. If the board breaks a rule, there is a `fault` instead. */
  line: string | null;
  fault: string | null;
  /** The position of the puzzle, before any move. */
  puzzle: string | null;
  /** Why the puzzle itself is no proper Sudoku, in a sentence. */
  flaw: string | null;
  is_full: boolean;
  conflicts: string[];
  /** The first of the player's mistakes, with sentences from the one that gives least away. */
  mistake: { cell: string; clues: string[] } | null;
}

export interface LastMove {
  /** Its cell, or one of them if it changed several at once, as a step can. */
  cell: string;
  /** Such as `r5c6=7` or `r5c6<>7`, unless it changed several. */
  claim: string | null;
  /** The board without it. */
  before: string;
}

export type Options = Record<string, string | number | boolean | string[] | null>;

/** A question about a position. */
export interface Request {
  command: "solve" | "hint" | "find" | "why" | "check";
  line: string;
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

export interface Answer {
  walk: Walk;
  effects: Effect[];
  rating: string | null;
  /** What a hint says of the digit that it heads for, at each degree that keeps its step back. */
  aims: (string | null)[];
  judgement: "justified" | "likely-guess" | "unexplained" | "undecided" | "wrong-move" | null;
  links: CheckedLink[];
  /** Whether the chain that was checked holds, together with all that it concludes. */
  chain_holds: boolean;
}

export interface Lesson {
  id: string;
  name: string;
  rule: string;
  look_for: string;
  task: string;
  may_place: boolean;
  /** What a learner marks as its pattern. */
  marking: "nothing" | "candidates" | "cells";
}

export interface Chapter {
  title: string;
  lessons: Lesson[];
}

/** A drill's position with one right answer, which is the walk's only step. */
export interface WorkedDrill {
  walk: Walk;
  /** The digits of that step, and where to look for it. */
  digits: string;
  clue: string;
  /** The paragraphs that explain it. */
  words: string[];
}

export interface Verdict {
  outcome: "right" | "unfinished" | "other-technique" | "wrong";
  reason: string;
  /** The candidates that the reason speaks of. */
  shown: string[];
}

let knownChapters: Chapter[] | undefined;

export function chapters(): Chapter[] {
  knownChapters ??= JSON.parse(wasm.chapters()) as Chapter[];
  return knownChapters;
}

export const lessons = () => chapters().flatMap((chapter) => chapter.lessons);

/** The position of a new drill. */
export const newDrill = (id: string, clutter: Clutter, seed: number) =>
  wasm.new_drill(id, clutter, seed);

/** It throws if the position lacks the lesson's technique. */
export const workedDrill = (id: string, line: string): WorkedDrill =>
  JSON.parse(wasm.drill(id, line));

export const judge = (id: string, line: string, marks: Marks): Verdict =>
  JSON.parse(wasm.judge(id, line, JSON.stringify(marks)));

let knownConstants: Constants | undefined;

export function constants(): Constants {
  knownConstants ??= JSON.parse(wasm.constants()) as Constants;
  return knownConstants;
}

/** The text of a board with every candidate and no digit. */
export const BLANK_BOARD = Array(81).fill("-").join(".");

/** The text of a board after an edit. It throws the reason if the edit cannot be made. */
export const edit = (board: string, what: Edit) => wasm.edit(board, JSON.stringify(what));

/** The text of the board that has this position, with all its candidates noted. */
export const boardOf = (position: string) => edit(BLANK_BOARD, { position });

/** `start` is the board as it was opened. It throws if either text is malformed. */
export function review(board: string, start: string): Review {
  return JSON.parse(wasm.review(board, start));
}

/** The last digit or struck candidate that a board has. `history` has the latest board first. */
export function lastMove(board: string, history: string[]): LastMove | null {
  return JSON.parse(wasm.last_move(board, history.join("\n")));
}
