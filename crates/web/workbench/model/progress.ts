// What a learner has done in each lesson, and the drill that they are at. Every function here is pure.

import type { Lesson } from "../engine.ts";
import { isName } from "./names.ts";

/** A lesson is learnt once so many of its drills have been solved without help. */
export const DRILLS_TO_LEARN = 3;

export const CLUTTERS = ["low", "medium", "high"] as const;
export type Clutter = (typeof CLUTTERS)[number];

/** The names of the candidates that the learner has marked, in each role. */
export interface Marks {
  pattern: string[];
  eliminations: string[];
  placements: string[];
}
export type Role = keyof Marks;

export const NO_MARKS: Marks = { pattern: [], eliminations: [], placements: [] };

export interface Drill {
  /** Its position. */
  line: string;
  clutter: Clutter;
  marks: Marks;
  /** Whether the clue or the answer has been shown. */
  isHelped: boolean;
  /** A drill counts only once, however often it is restarted. */
  isSolved: boolean;
}

export interface Progress {
  kind: "progress";
  /** The lesson's id. */
  id: string;
  /** How many drills have been solved without help, and with it. */
  unaided: number;
  helped: number;
  drill: Drill | null;
  /** In milliseconds since 1970. */
  lastUsed: number;
}

export const progressKey = (id: string) => `progress ${id}`;

export function noProgress(id: string): Progress {
  return { kind: "progress", id, unaided: 0, helped: 0, drill: null, lastUsed: 0 };
}

export const isLearnt = ({ unaided }: Progress) => unaided >= DRILLS_TO_LEARN;

/** Each drill that is solved without help brings more clutter to the next. */
export function suggestedClutter({ unaided }: Progress): Clutter {
  return CLUTTERS[Math.min(unaided, CLUTTERS.length - 1)];
}

/** The first lesson that is not yet learnt, counting from the one that was worked on last. */
export function suggestedLesson(lessons: Lesson[], progressOf: (id: string) => Progress) {
  const times = lessons.map(({ id }) => progressOf(id).lastUsed);
  const last = times.indexOf(Math.max(...times));
  const inTurn = [...lessons.slice(last), ...lessons.slice(0, last)];
  return inTurn.find(({ id }) => !isLearnt(progressOf(id)));
}

export function withNewDrill(progress: Progress, line: string, clutter: Clutter): Progress {
  const drill = { line, clutter, marks: NO_MARKS, isHelped: false, isSolved: false };
  return { ...progress, drill };
}

/** Changes the drill with this position. Another tab may have gone on to the next one. */
export function inDrill(progress: Progress, line: string, changes: Partial<Drill>): Progress {
  const { drill } = progress;
  if (drill?.line !== line) return progress;
  const changed = { ...progress, drill: { ...drill, ...changes } };
  if (drill.isSolved || !changes.isSolved) return changed;
  const count = drill.isHelped ? "helped" : "unaided";
  return { ...changed, [count]: progress[count] + 1 };
}

/** Gives some candidates a role, or takes it from them if they have it. */
export function toggling(marks: Marks, role: Role, names: string[]): Marks {
  const others = (marked: string[]) => marked.filter((name) => !names.includes(name));
  const isMarked = names.some((name) => marks[role].includes(name));
  if (isMarked) return { ...marks, [role]: others(marks[role]) };
  if (role === "pattern") return { ...marks, pattern: [...marks.pattern, ...names] };
  // A candidate may be part of the pattern and a conclusion, but not both false and true.
  const { pattern, eliminations, placements } = marks;
  const cleared = { pattern, eliminations: others(eliminations), placements: others(placements) };
  return { ...cleared, [role]: [...cleared[role], ...names] };
}

/** The progress of two libraries together. The drill is ours, if we have one. */
export function merged(own: Progress, other: Progress): Progress {
  return {
    ...own,
    unaided: Math.max(own.unaided, other.unaided),
    helped: Math.max(own.helped, other.helped),
    drill: own.drill ?? other.drill,
    lastUsed: Math.max(own.lastUsed, other.lastUsed),
  };
}

/** Progress from a file, without any field that it should not have. It throws if it is malformed. */
export function readProgress({ id, unaided, helped, drill, lastUsed }: Progress): Progress {
  const isCount = (count: number) => Number.isSafeInteger(count) && count >= 0;
  if (typeof id !== "string" || ![unaided, helped, lastUsed].every(isCount)) {
    throw new Error("it is malformed");
  }
  return { kind: "progress", id, unaided, helped, drill: drill && readDrill(drill), lastUsed };
}

function readDrill({ line, clutter, marks, isHelped, isSolved }: Drill): Drill {
  const { pattern, eliminations, placements } = marks;
  const areNames = [pattern, eliminations, placements].every((names) => names.every(isName));
  if (typeof line !== "string" || !CLUTTERS.includes(clutter) || !areNames) {
    throw new Error("its drill is malformed");
  }
  const flags = { isHelped: isHelped === true, isSolved: isSolved === true };
  return { line, clutter, marks: { pattern, eliminations, placements }, ...flags };
}
