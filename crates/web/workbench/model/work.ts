// A person's work on one puzzle, and the moves that change it. Every function here is pure.

import { type Edit, edit, type LastMove, lastMove, review } from "../engine.ts";
import { CELLS, isName, nameOf } from "./names.ts";

const MOST_UNDOS = 1000;
/** The last move is sought among so many changes, most of which may be to notes and colours. */
const MOST_CHANGES_SINCE_MOVE = 100;
const LONGEST_NAME = 200;

/** Each is a class of the style sheet. */
export const COLOURS = ["blue", "orange", "green", "pink", "yellow", "purple"];

/** The colour of each cell or candidate that has one, by its name. */
export type Colours = Record<string, string>;

/** What Undo goes back to. */
export interface Snapshot {
  /** The givens, the placed digits and the notes, as `src/workbench/board.rs` writes them. */
  board: string;
  colours: Colours;
  /** While the givens are being typed in, the cell that the next key fills. It is 81 at the end. */
  cursor: number | null;
}

/** A path is found again when it is shown, so only its question is kept. */
export interface Path {
  /** The position from which it starts. */
  line: string;
  kind: "simplest" | "short";
  /** The index of the step that is shown. */
  frame: number;
}

export interface Work {
  kind: "work";
  /** What the library calls it. This may be a file's name, so it is never shared. */
  name: string;
  /** The label that came with the puzzle's own text, which links and pictures carry. */
  label: string;
  /** The board as it was opened. */
  start: string;
  /** Whether the text that it came from did not tell givens from placed digits. */
  hasUnknownGivens: boolean;
  /** The id of the technique that it is an exercise in, if any. */
  practised: string;
  past: Snapshot[];
  now: Snapshot;
  future: Snapshot[];
  /** The chain that is being written, and the earlier ones. */
  chain: string;
  chains: string[];
  path: Path | null;
  /** In milliseconds since 1970. */
  lastUsed: number;
  isDeleted: boolean;
}

export type Move =
  | { type: "edit"; edit: Edit }
  | { type: "restart" }
  /** Gives a cell or a candidate a colour, or takes that away if it has it. */
  | { type: "paint"; name: string; colour: string }
  /** Takes the colours from a cell and its candidates, or with no cell from the whole board. */
  | { type: "unpaint"; cell: string }
  | { type: "start-typing" }
  /** Types a given, or with no digit a blank, and puts the cursor in the cell `next`. */
  | { type: "type"; cell: number; digit: string; next: number }
  | { type: "finish-typing" }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "write-chain"; text: string }
  /** Puts the chain that is being written among the earlier ones, and goes on with this text. */
  | { type: "switch-chain"; text: string }
  | { type: "delete-chain"; text: string }
  | { type: "follow-path"; path: Path };

/** The work after a move. It throws the reason if the move cannot be made. */
export function advance(work: Work, move: Move): Work {
  const { board, colours } = work.now;
  switch (move.type) {
    case "edit":
      return change(work, { board: edit(board, move.edit) });
    case "restart": {
      const fresh = work.practised ? work.start : edit(board, { restart: work.start });
      return change(work, { board: fresh, colours: {} });
    }
    case "paint": {
      const { [move.name]: before, ...others } = colours;
      const painted = { ...others, [move.name]: move.colour };
      return change(work, { colours: before === move.colour ? others : painted });
    }
    case "unpaint": {
      const kept = Object.entries(colours).filter(([name]) => !name.endsWith(move.cell));
      return change(work, { colours: Object.fromEntries(kept) });
    }
    case "start-typing":
      return change(work, { cursor: 0 });
    case "type": {
      if (move.cell >= CELLS) throw new Error("all 81 cells are typed; choose Done, or a cell");
      const name = nameOf(move.cell, move.digit);
      const typed = edit(board, move.digit ? { given: name } : { "erase-given": name });
      return change(work, { board: typed, cursor: move.next });
    }
    case "finish-typing":
      return change(work, { cursor: null });
    case "undo": {
      const now = work.past.at(-1);
      if (!now) return work;
      return { ...work, past: work.past.slice(0, -1), now, future: [work.now, ...work.future] };
    }
    case "redo": {
      const [now, ...future] = work.future;
      return now ? { ...work, past: [...work.past, work.now], now, future } : work;
    }
    case "write-chain":
      return { ...work, chain: move.text };
    case "switch-chain": {
      const all = new Set([work.chain.trim(), ...work.chains]);
      const chains = [...all].filter((text) => text && text !== move.text);
      return { ...work, chain: move.text, chains };
    }
    case "delete-chain":
      return { ...work, chains: work.chains.filter((text) => text !== move.text) };
    case "follow-path":
      return { ...work, path: move.path };
  }
}

/** Makes a change that can be undone. */
function change(work: Work, changes: Partial<Snapshot>): Work {
  const now = { ...work.now, ...changes };
  if (fingerprint(now) === fingerprint(work.now)) return work;
  return { ...work, past: [...work.past, work.now].slice(-MOST_UNDOS), now, future: [] };
}

/** A text that equal snapshots share. */
export function fingerprint({ board, colours, cursor }: Snapshot): string {
  return JSON.stringify([board, Object.entries(colours).sort(), cursor]);
}

/** Work that has just begun on a board. It throws if the board's text is malformed. */
export function begin(board: string, details: Partial<Work> = {}): Work {
  return checked({
    kind: "work",
    name: "",
    label: "",
    start: board,
    hasUnknownGivens: false,
    practised: "",
    past: [],
    now: { board, colours: {}, cursor: null },
    future: [],
    chain: "",
    chains: [],
    path: null,
    lastUsed: 0,
    isDeleted: false,
    ...details,
  });
}

/** Work from outside, such as from a file. It throws if a part of it is malformed. */
function checked(work: Work): Work {
  const lists = [work.past, work.future, work.chains];
  if (!lists.every(Array.isArray)) throw new Error("a list is malformed");
  for (const { board, colours, cursor } of history(work)) {
    review(board, work.start);
    const isColour = ([name, colour]: string[]) => isName(name) && COLOURS.includes(colour);
    if (!Object.entries(colours).every(isColour)) throw new Error("a colour is malformed");
    const isOnBoard =
      cursor === null || (Number.isInteger(cursor) && cursor >= 0 && cursor <= CELLS);
    if (!isOnBoard) throw new Error("the cursor is outside the board");
  }
  const texts = [work.practised, work.chain, ...work.chains, work.path?.line ?? ""];
  if (texts.some((text) => typeof text !== "string")) throw new Error("a text is malformed");
  return { ...work, name: tidyName(work.name), label: tidyName(work.label) };
}

/** Control characters, and those that reorder a line, could disguise what stands beside a name. */
export function tidyName(name: string): string {
  return [...name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ")].slice(0, LONGEST_NAME).join("");
}

export const history = (work: Work) => [...work.past, work.now, ...work.future];

export function lastMoveOf({ now, past }: Work): LastMove | null {
  const recent = past.slice(-MOST_CHANGES_SINCE_MOVE).map(({ board }) => board);
  return lastMove(now.board, recent.reverse());
}

/** The givens of a board, in 81 characters. */
export function givensOf(board: string): string {
  const given = (cell: string) => (cell.startsWith("g") ? cell[1] : ".");
  return board.split(".").map(given).join("");
}

/** Whether a board has filled cells and no givens, as pencil marks do. */
export const lacksGivens = (board: string) => !board.includes("g") && board.includes("s");

/** Makes givens of the placed digits that the board has in common with its start. */
export function withDigitsAsGivens(board: string, start = board): string {
  const first = start.split(".");
  const isFromStart = (cell: string, index: number) => first[index]?.startsWith(cell.slice(0, 2));
  const fix = (cell: string, index: number) =>
    isFromStart(cell, index) ? cell.replace("s", "g") : cell;
  return board.split(".").map(fix).join(".");
}

/** How far the player has come, in a few words. */
export function progress({ now, start }: Work): string {
  if (now.cursor !== null) return "being typed in";
  const count = (kind: string) => now.board.split(kind).length - 1;
  const placed = count("s");
  const open = CELLS - count("g");
  if (placed < open) return `${placed} of ${open} cells`;
  return review(now.board, start).fault ? "full, but not right" : "solved";
}
