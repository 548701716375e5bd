// How a learner's marks, and what a verdict points at, look on a drill's board.

import { readCells } from "../../../render/web/board.js";
import type { Lesson, Verdict } from "../engine.ts";
import { nameOf, readName } from "../model/names.ts";
import type { Marks } from "../model/progress.ts";
import { type Mark, mark } from "./marks.ts";

export function drillMarks(lesson: Lesson, cells: string, marks: Marks, verdict: Verdict | null) {
  const contents = readCells(cells);
  const cellOf = (name: string) => nameOf(readName(name)[0]);
  // A candidate that is not written on the board is shown by its cell.
  const visible = (name: string) => {
    const [cell, digit] = readName(name);
    const { kind, digits } = contents[cell];
    return kind === "candidate" && digits.includes(digit) ? name : cellOf(name);
  };
  const all = (names: string[], className: string, remark: string): Mark[] =>
    [...new Set(names)].map((name) => mark(name, className, remark));
  const asMarked = lesson.marking === "cells" ? cellOf : visible;
  // A single is written in its cell, and is not green before it has been checked.
  const placements = lesson.marking === "nothing" ? [] : marks.placements;
  return [
    ...all(marks.pattern.map(asMarked), "paint blue", "in the pattern"),
    ...all(marks.eliminations, "doomed", "removed"),
    ...all(placements, "sure", "placed"),
    ...all((verdict?.shown ?? []).map(visible), "boxed", "named in the verdict"),
  ];
}

/** The cells, with the digit that the learner has put in as a single. */
export function withPlacedDigit(cells: string, { placements }: Marks): string {
  const texts = cells.split(" ");
  for (const [cell, digit] of placements.map(readName)) texts[cell] = `s${digit}`;
  return texts.join(" ");
}
