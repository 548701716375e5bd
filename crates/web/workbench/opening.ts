// Opens what the user pastes, drops, picks, links to or has made. All of it adds to the library.

import type { App } from "./app.ts";
import { BLANK_BOARD, type Options } from "./engine.ts";
import {
  collectionOf,
  type Entry,
  MOST_PUZZLES_IN_A_COLLECTION,
  type Puzzle,
  workOn,
} from "./model/library.ts";
import { isLibrary, readLibrary } from "./model/library-file.ts";
import { findLinks, type Linked, readLink } from "./model/link.ts";
import { TAB_OF_COMMAND, WHOLE_STEP } from "./model/requests.ts";
import { searchOptions } from "./model/settings.ts";
import { asking } from "./model/view.ts";
import { begin } from "./model/work.ts";
import { sentence } from "./session.ts";

const BYTES_IN_A_MEGABYTE = 1 << 20;
/** 100,000 Sukakus with their labels take nearly this. */
const MOST_MEGABYTES = 96;
/** A library's file says what it is within so many bytes. */
const BYTES_OF_A_BEGINNING = 64;
/** So many parts of an input may be faulty, beside a full collection. */
const MOST_FAULTS = 1000;

type Read = Puzzle | { line: number | null; error: string };

/** What some inputs came to. */
interface Haul {
  entries: Entry[];
  faults: string[];
  remarks: string[];
}

/** Opens a text, which may hold links to the workbench, and anything that the engine reads. */
export async function openText(app: App, text: string) {
  const links = findLinks(text);
  if (links.length === 0) return openFiles(app, [new File([text], "")]);
  const haul: Haul = { entries: [], faults: [], remarks: [] };
  const linked = links.flatMap((link) => {
    try {
      return [readLink(link)];
    } catch (error) {
      haul.faults.push(`the link cannot be read: ${(error as Error).message}`);
      return [];
    }
  });
  haul.entries.push(...linked.map(({ work }) => work));
  const rest = text.replace(/\S*#board=\S*/g, "");
  const mayHavePuzzle = rest.replace(/[^\d.]/g, "").length >= 81;
  if (mayHavePuzzle) await readFile(app, new File([rest], ""), haul).catch(noteFault(haul, ""));
  const hasOnlyOneLink = haul.entries.length === 1 && linked.length === 1;
  if (hasOnlyOneLink && haul.faults.length === 0) showLinked(app, linked[0]);
  else showHaul(app, haul);
}

/** The link's step or chain is shown too, unless the user has gone on from that board before. */
function showLinked({ session }: App, { work, step }: Linked) {
  session.open(work);
  if (session.work?.now.board !== work.now.board) return;
  if (step) {
    const { request: linked, frame, chain } = step;
    session.go({ tab: TAB_OF_COMMAND[linked.command] });
    const hintDegree = linked.command === "hint" ? WHOLE_STEP : 0;
    session.show(asking(session.view, { linked, frame, chain, hintDegree }));
  } else if (work.chain) {
    session.go({ tab: "chain" });
  }
}

export async function openFiles(app: App, files: File[]) {
  const haul: Haul = { entries: [], faults: [], remarks: [] };
  app.session.set({ isOpening: true });
  for (const file of files) await readFile(app, file, haul).catch(noteFault(haul, file.name));
  app.session.set({ isOpening: false });
  showHaul(app, haul);
}

const noteFault = (haul: Haul, name: string) => (error: Error) => {
  haul.faults.push([name, error.message].filter(Boolean).join(": "));
};

async function readFile({ session, runners }: App, file: File, haul: Haul) {
  if (isLibrary(await file.slice(0, BYTES_OF_A_BEGINNING).text())) {
    const contents = readLibrary(await file.text());
    const added = session.merge(contents);
    haul.remarks.push(tallyOf("Imported", added, contents.entries.length));
    if (contents.progress?.length) haul.remarks.push("Its progress in the course is here too.");
    return;
  }
  if (file.size > MOST_MEGABYTES * BYTES_IN_A_MEGABYTE) {
    throw new Error(`the workbench opens at most ${MOST_MEGABYTES} MB; split the file`);
  }
  const most = MOST_PUZZLES_IN_A_COLLECTION + MOST_FAULTS + 1;
  const job = { kind: "read", bytes: await file.arrayBuffer(), most } as const;
  const all: Read[] = JSON.parse(await runners.opening.run(job, "Reading"));
  const puzzles = all.filter((it) => "position" in it);
  const faults = all.filter((it) => "error" in it);
  if (all.length === most && faults.length > MOST_FAULTS) {
    throw new Error(`more than ${MOST_FAULTS} lines cannot be read; the first: ${faults[0].error}`);
  }
  if (puzzles.length > 1) {
    const pasted = `Pasted on ${new Date().toLocaleDateString()}`;
    haul.entries.push(collectionOf(file.name || pasted, puzzles));
  } else if (puzzles.length === 1) {
    const [{ position, label }] = puzzles;
    haul.entries.push(workOn(position, { label, name: label || file.name }));
  }
  for (const { line, error } of faults) {
    const place = [file.name, line && `line ${line}`].filter(Boolean).join(", ");
    haul.faults.push(place ? `${place}: ${error}` : error);
  }
}

/** One puzzle or collection is opened, and several are shown in the library. */
function showHaul({ session }: App, { entries, faults, remarks }: Haul) {
  if (entries.length === 1 && remarks.length === 0) {
    session.open(entries[0]);
  } else if (entries.length + remarks.length > 0) {
    const sizeBefore = session.library.size;
    for (const entry of entries) session.add(entry);
    const added = session.library.size - sizeBefore;
    session.go({ screen: "library" });
    const tally = entries.length > 0 ? [tallyOf("Added", added, entries.length)] : [];
    session.say([...tally, ...remarks].join(" "), "good");
  }
  session.set({ faults: faults.map(sentence) });
}

function tallyOf(verb: string, added: number, offered: number): string {
  const rest = added < offered ? "; the rest were here already" : "";
  return `${verb} ${added} of ${offered}${rest}.`;
}

export function typeIn({ session }: App) {
  const now = { board: BLANK_BOARD, colours: {}, cursor: 0 };
  session.open(begin(BLANK_BOARD, { name: "Typed in", now }));
}

function seededOptions({ session }: App): Options {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { ...searchOptions(session.settings), seed };
}

export function generate(app: App, wishes: Options, name: string) {
  const options = { ...seededOptions(app), ...wishes };
  app.runners.opening.run({ kind: "generate", options }, "Generating").then(
    (position) => app.session.open(workOn(position, { name })),
    (error) => app.session.complain(error),
  );
}

export function practise(app: App, technique: string) {
  const job = { kind: "practice", technique, options: seededOptions(app) } as const;
  const details = { name: `Practice: ${technique}`, practised: technique };
  app.runners.opening.run(job, "Seeking a position").then(
    (position) => app.session.open(workOn(position, details)),
    (error) => app.session.complain(error),
  );
}
