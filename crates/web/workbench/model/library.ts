// All that the workbench keeps, and the ways to add to it. Every function here is pure.

import { boardOf } from "../engine.ts";
import { merged, type Progress, progressKey } from "./progress.ts";
import { completeSettings, type Settings } from "./settings.ts";
import {
  begin,
  fingerprint,
  givensOf,
  history,
  lacksGivens,
  tidyName,
  type Work,
  withDigitsAsGivens,
} from "./work.ts";

export const MOST_PUZZLES_IN_A_COLLECTION = 100_000;
export const SETTINGS_KEY = "settings";

export interface Puzzle {
  line: number;
  label: string;
  position: string;
}

export interface Collection {
  kind: "collection";
  name: string;
  count: number;
  /** The JSON of its puzzles. One long text is stored and loaded far faster than many objects. */
  puzzles: string;
  lastUsed: number;
  isDeleted: boolean;
}

/** What has been taken over from the first version's storage, so that it is not taken twice. */
export interface Migrated {
  kind: "migrated";
  texts: (string | null)[];
}

export type Entry = Work | Collection;
export type Item = Entry | Settings | Progress | Migrated;
export type Library = ReadonlyMap<string, Item>;

/**
 * A change to one item. It is a function of the item as it is stored at that moment, so it builds on
 * what another tab has written. It gives `undefined` to remove the item.
 */
export interface Change {
  key: string;
  apply(stored: Item | undefined): Item | undefined;
}

/** The items of one kind with their keys, the last used first. */
export function entries<K extends Entry["kind"]>(library: Library, kind: K) {
  const ofKind = [...library].filter(([, item]) => item.kind === kind);
  const typed = ofKind as [string, Extract<Entry, { kind: K }>][];
  return typed.sort(([, a], [, b]) => b.lastUsed - a.lastUsed);
}

export function settingsOf(library: Library): Settings {
  return completeSettings(library.get(SETTINGS_KEY) as Settings | undefined);
}

/** Changes an entry. If another tab has removed it meanwhile, this tab's copy comes back. */
export function updating<T extends Entry>(key: string, own: T, update: (entry: T) => T): Change {
  return { key, apply: (stored) => update((stored as T | undefined) ?? own) };
}

export function changingSettings(update: (settings: Settings) => Settings): Change {
  const apply = (stored?: Item) => update(completeSettings(stored as Settings | undefined));
  return { key: SETTINGS_KEY, apply };
}

/** The work with which a puzzle that the engine has read begins. */
export function workOn(position: string, details: Partial<Work> = {}): Work {
  const board = boardOf(position);
  // Pencil marks have filled cells and no givens. Those cells are the puzzle, so they are fixed.
  const hasUnknownGivens = lacksGivens(board);
  const start = hasUnknownGivens ? withDigitsAsGivens(board) : board;
  return begin(start, { hasUnknownGivens, ...details });
}

export function collectionOf(name: string, puzzles: Puzzle[]): Collection {
  if (puzzles.length > MOST_PUZZLES_IN_A_COLLECTION) {
    const most = MOST_PUZZLES_IN_A_COLLECTION.toLocaleString("en");
    throw new Error(`a collection holds at most ${most} puzzles, and this has more; split it`);
  }
  const plain = puzzles.map(({ line, label, position }) => {
    if (!Number.isInteger(line) || typeof label !== "string" || typeof position !== "string") {
      throw new Error("a puzzle is malformed");
    }
    return { line, label, position };
  });
  const fields = { name: tidyName(name), count: plain.length, puzzles: JSON.stringify(plain) };
  return { kind: "collection", ...fields, lastUsed: 0, isDeleted: false };
}

/**
 * The key under which an entry is opened: that of the earlier work on the same puzzle, or of the
 * same collection, if there is one. Two tabs that open one puzzle get the same key.
 */
export function keyFor(library: Library, fresh: Entry): string {
  if (fresh.kind === "collection") {
    const isSame = (item?: Item) => item?.kind === fresh.kind && item.puzzles === fresh.puzzles;
    return firstKey(library, `collection ${fresh.count} ${fresh.puzzles.slice(0, 200)}`, isSame);
  }
  // The givens of the earlier work may have been edited, and then it is another puzzle.
  const isSame = (item?: Item) =>
    item?.kind === "work" && givensOf(item.now.board) === givensOf(fresh.now.board);
  const begun = fresh.past[0] ?? fresh.now;
  const isBlank = begun.cursor !== null;
  const stem = `work ${fresh.start} ${fresh.chain} ${JSON.stringify(begun.colours)}`;
  return firstKey(library, stem, isBlank ? () => false : isSame);
}

/** The first of the numbered keys with this stem that is free, or whose item fits. */
function firstKey(library: Library, stem: string, fits: (item?: Item) => boolean): string {
  for (let number = 1; ; number++) {
    const key = `${stem} ${number}`;
    if (!library.has(key) || fits(library.get(key))) return key;
  }
}

/** Adds an entry, or else brings back the one that is there already. It replaces nothing. */
export function opening(key: string, fresh: Entry, time: number): Change {
  return updating(key, fresh, (entry) => ({ ...entry, lastUsed: time, isDeleted: false }));
}

/** Whether one piece of work has all that another has: every board, and every chain. */
function covers(whole: Work, part: Work): boolean {
  if (whole.start !== part.start) return false;
  const snapshots = new Set(history(whole).map(fingerprint));
  const chains = ["", whole.chain, ...whole.chains];
  return (
    history(part).every((snapshot) => snapshots.has(fingerprint(snapshot))) &&
    [part.chain, ...part.chains].every((chain) => chains.includes(chain))
  );
}

function isCovered(entry: Entry, by: Item | undefined): boolean {
  if (entry.kind === "work") return by?.kind === "work" && covers(by, entry);
  return by?.kind === "collection" && by.puzzles === entry.puzzles;
}

/**
 * The change that adds an entry from another library, or none if this one has it already. Work that
 * goes on from ours takes its place. Work that went another way is kept beside it.
 */
export function importing(library: Library, entry: Entry): Change | null {
  const covering = [...library].find(([, item]) => isCovered(entry, item));
  if (covering) {
    const [key, own] = covering as [string, Entry];
    const isRestored = own.isDeleted && !entry.isDeleted;
    return isRestored ? opening(key, own, own.lastUsed) : null;
  }
  const isOutgrown = (item?: Item) => item?.kind === "work" && isCovered(item, entry);
  const stem = keyFor(new Map(), entry.kind === "work" ? { ...entry, chain: "" } : entry);
  const key = firstKey(library, stem.replace(/ 1$/, ""), isOutgrown);
  const apply = (stored?: Item) => {
    if (!stored) return entry;
    return isOutgrown(stored) ? inPlaceOf(stored as Work, entry as Work) : stored;
  };
  return { key, apply };
}

/** Work that goes on from ours brings its moves, but neither renames nor deletes ours. */
function inPlaceOf(own: Work, further: Work): Work {
  return {
    ...further,
    name: own.name || further.name,
    path: further.path ?? own.path,
    lastUsed: Math.max(own.lastUsed, further.lastUsed),
    isDeleted: own.isDeleted && further.isDeleted,
  };
}

export function importingProgress(other: Progress): Change {
  const apply = (stored?: Item) => (stored ? merged(stored as Progress, other) : other);
  return { key: progressKey(other.id), apply };
}

/** What another library holds. */
export interface Contents {
  entries: Entry[];
  progress?: Progress[];
  settings: Partial<Settings> | null;
}
