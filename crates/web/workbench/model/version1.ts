// Reads what the first version of the workbench stored. It had one undo history for all puzzles, one
// collection and the settings, each as JSON in local storage.

import { type Contents, collectionOf, type Entry, type Puzzle } from "./library.ts";
import { completeSettings } from "./settings.ts";
import {
  begin,
  type Colours,
  givensOf,
  lacksGivens,
  type Snapshot,
  type Work,
  withDigitsAsGivens,
} from "./work.ts";

export const STORAGE_KEYS = ["krakoku:work", "krakoku:collection", "krakoku:settings"];

interface OldWork {
  board: string;
  label: string;
  colours: Colours;
  isTyping: boolean;
  practised: string;
}

/** `texts` are those of the `STORAGE_KEYS`. An item that cannot be read gives a fault. */
export function readStorage(texts: (string | null)[]): Contents & { faults: string[] } {
  const faults: string[] = [];
  function read<Old, New>(index: number, convert: (stored: Old) => New): New | null {
    try {
      return texts[index] === null ? null : convert(JSON.parse(texts[index]));
    } catch (error) {
      faults.push(`${STORAGE_KEYS[index]} in local storage: ${(error as Error).message}`);
      return null;
    }
  }
  const works = read(0, splitHistory) ?? [];
  const collection = read(1, ({ puzzles }: { puzzles: Puzzle[] }) =>
    collectionOf("My collection", puzzles),
  );
  const entries: Entry[] = collection ? [...works, collection] : works;
  return { entries, settings: read(2, completeSettings), faults };
}

/**
 * That version took every candidate that a cell's notes lacked as struck out. That holds only where
 * the notes are complete, so they are marked as such if every empty cell has some.
 */
export function upgradeBoard(board: string): string {
  const cells = board.split(".");
  if (cells.includes("")) return board;
  const allBut = (notes: string) => `-${"123456789".replace(RegExp(`[${notes}]`, "g"), "")}`;
  return cells.map((cell) => cell.replace(/(?<=^([gs]\d)?)\d+$/, allBut)).join(".");
}

/** One piece of work for each puzzle that the history passes through. */
function splitHistory(stored: { earlier: OldWork[]; current: OldWork; later: OldWork[] }): Work[] {
  const { earlier, current, later } = stored;
  const runs: OldWork[][] = [];
  for (const state of [...earlier, current, ...[...later].reverse()]) {
    const run = runs.at(-1);
    if (run && continues(run[run.length - 1], state)) run.push(state);
    else runs.push([state]);
  }
  const hasContent = (state: OldWork) => /\d/.test(state.board);
  return runs.filter((run) => run.some(hasContent)).map((run) => workOf(run, current));
}

function continues(before: OldWork, after: OldWork): boolean {
  const isNewBlank = after.isTyping && !before.isTyping && !/\d/.test(after.board);
  const isSamePuzzle = before.isTyping || givensOf(before.board) === givensOf(after.board);
  return before.label === after.label && isSamePuzzle && !isNewBlank;
}

function workOf(run: OldWork[], current: OldWork): Work {
  const { board: first } = run.find(({ isTyping }) => !isTyping) ?? run[0];
  const hasUnknownGivens = lacksGivens(first);
  const fix = (board: string) => (hasUnknownGivens ? withDigitsAsGivens(board, first) : board);
  const snapshots = run.map((state) => snapshotOf({ ...state, board: fix(state.board) }));
  const isCurrent = run.includes(current);
  const place = isCurrent ? run.indexOf(current) : run.length - 1;
  return begin(upgradeBoard(fix(first)), {
    // The label may have been a file's name, so it stays private.
    name: run[0].label,
    practised: run[0].practised,
    hasUnknownGivens,
    past: snapshots.slice(0, place),
    now: snapshots[place],
    future: snapshots.slice(place + 1),
    // The time of use was not stored. This only puts the open puzzle first.
    lastUsed: isCurrent ? 1 : 0,
  });
}

function snapshotOf({ board, colours, isTyping }: OldWork): Snapshot {
  const afterLastGiven = givensOf(board).replace(/\.*$/, "").length;
  return { board: upgradeBoard(board), colours, cursor: isTyping ? afterLastGiven : null };
}
