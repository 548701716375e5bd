// The file to which a library is exported. Every later release must go on reading each version.

import {
  type Contents,
  collectionOf,
  type Entry,
  entries,
  type Library,
  SETTINGS_KEY,
} from "./library.ts";
import { type Progress, readProgress } from "./progress.ts";
import { completeSettings } from "./settings.ts";
import { begin } from "./work.ts";

const KIND = "krakoku-library";
const VERSION = 2;

export function writeLibrary(library: Library): string {
  const all = [...entries(library, "work"), ...entries(library, "collection")];
  const settings = library.get(SETTINGS_KEY) ?? null;
  const progress = [...library.values()].filter((item) => item.kind === "progress");
  const contents = { entries: all.map(([, entry]) => entry), progress, settings };
  return JSON.stringify({ kind: KIND, version: VERSION, ...contents });
}

/** Whether a file that begins with this text is an exported library. */
export const isLibrary = (beginning: string) => beginning.includes(`"${KIND}"`);

/** It throws, with the place and the cause, if any part of the file cannot be read. */
export function readLibrary(text: string): Contents {
  const file = reading("the library", () => JSON.parse(text));
  const { version, entries, progress = [], settings } = file;
  if (version > VERSION) throw new Error("the library was exported by a later release");
  if (version !== VERSION || !Array.isArray(entries)) throw new Error("the library is damaged");
  return {
    entries: entries.map((entry, index) => reading(`entry ${index + 1}`, () => readEntry(entry))),
    progress: reading("the course's progress", () => (progress as Progress[]).map(readProgress)),
    settings: settings ? reading("the list of settings", () => completeSettings(settings)) : null,
  };
}

function readEntry(entry: Entry): Entry {
  const use = { lastUsed: Number(entry.lastUsed) || 0, isDeleted: entry.isDeleted === true };
  if (entry.kind === "work") return begin(entry.start, { ...entry, ...use });
  return { ...collectionOf(entry.name, JSON.parse(entry.puzzles)), ...use };
}

/** Names the part in what `read` throws. The browser's own messages would mean nothing to a user. */
function reading<T>(part: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const isBrowsers = error instanceof TypeError || error instanceof SyntaxError;
    throw new Error(isBrowsers ? `${part} is damaged` : `${part}: ${(error as Error).message}`);
  }
}
