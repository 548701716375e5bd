// The player's work, with undo and redo. Every change goes through here, and is stored at once.

import { edit as editBoard, inspect } from "krakoku-engine";
import { constants } from "./module.ts";
import { complain, say } from "./status.ts";
import { load, save } from "./storage.ts";
import type { Edit, Review } from "./types.ts";

const MOST_UNDONE = 200;
const LONGEST_LABEL = 200;

export interface Work {
  /** The board's text, which only the engine reads. */
  board: string;
  label: string;
  /** The colour of each cell or candidate that has one, by its name. */
  colours: Record<string, string>;
  /** Whether the givens are being typed in. */
  isTyping: boolean;
  /** The id of the technique that is being practised, if any. */
  practised: string;
}

interface History {
  earlier: Work[];
  current: Work;
  later: Work[];
}

const BLANK: Work = {
  board: constants.empty_text,
  label: "",
  colours: {},
  isTyping: false,
  practised: "",
};

const history = load("work", checkHistory) ?? { earlier: [], current: BLANK, later: [] };
const listeners: ((hasBoardChanged: boolean) => void)[] = [];

export let work = history.current;
export let review = reviewOf(work.board);

function checkHistory({ earlier, current, later }: History): History {
  const check = (stored: Work) => {
    reviewOf(stored.board);
    return { ...BLANK, ...stored };
  };
  return { earlier: earlier.map(check), current: check(current), later: later.map(check) };
}

function reviewOf(board: string, seeksMistakes = false): Review {
  return JSON.parse(inspect(board, seeksMistakes));
}

export function findMistakes() {
  return reviewOf(work.board, true).mistakes as NonNullable<Review["mistakes"]>;
}

export function onChange(listener: (hasBoardChanged: boolean) => void) {
  listeners.push(listener);
}

/** Makes a change that can be undone. It throws, and changes nothing, if the board is malformed. */
export function change(changes: Partial<Work>) {
  const next = { ...work, ...changes };
  reviewOf(next.board);
  if (JSON.stringify(next) === JSON.stringify(work)) return;
  history.earlier = [...history.earlier, work].slice(-MOST_UNDONE);
  history.later = [];
  moveTo(next);
}

/** Edits the board, or tells the user why not. Says whether it did. */
export function edit(what: Edit, changes: Partial<Work> = {}): boolean {
  try {
    change({ board: editBoard(work.board, JSON.stringify(what)), ...changes });
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

/** Starts on another board. The old one is only an undo away. */
export function begin(fresh: Partial<Work>) {
  // Control characters and those that reorder a line could disguise what stands beside the label.
  const label = (fresh.label ?? "").replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
  change({ ...BLANK, ...fresh, label: [...label].slice(0, LONGEST_LABEL).join("") });
}

/** The text of the board that has this position, with all its candidates. */
export function boardOf(position: string): string {
  return editBoard(constants.empty_text, JSON.stringify({ position }));
}

export const canUndo = () => history.earlier.length > 0;
export const canRedo = () => history.later.length > 0;
export const undo = () => travel(history.earlier, history.later);
export const redo = () => travel(history.later, history.earlier);

function travel(from: Work[], to: Work[]) {
  const next = from.pop();
  if (!next) return;
  to.push(work);
  moveTo(next);
}

function moveTo(next: Work) {
  const hasBoardChanged = next.board !== work.board;
  work = next;
  history.current = next;
  review = reviewOf(next.board);
  say(review.is_solved ? "Solved." : "", "good");
  save("work", history);
  for (const listener of listeners) listener(hasBoardChanged);
}
