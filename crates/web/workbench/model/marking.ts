// What a click or a key means on a drill's board. Every function here is pure.

import type { Lesson } from "../engine.ts";
import { nameOf } from "./names.ts";
import { type Marks, NO_MARKS, type Role, toggling } from "./progress.ts";

/** The cell that is pointed at, with its digit or its candidates. */
export interface Spot {
  cell: number;
  digits: string;
  isFilled: boolean;
}

/** Whether a click marks a whole cell, and not one of its candidates. */
export const marksCells = (lesson: Lesson, role: Role) =>
  lesson.marking === "cells" && role === "pattern";

/** The marks after a click or a key that picks this digit, if any, in a cell. */
export function marking(lesson: Lesson, marks: Marks, role: Role, spot: Spot, digit = ""): Marks {
  const { cell, digits, isFilled } = spot;
  if (marksCells(lesson, role)) {
    const names = [...digits].map((digit) => nameOf(cell, digit));
    return toggling(marks, role, names);
  }
  if (isFilled || !digit) return marks;
  const name = nameOf(cell, digit);
  // A single is one digit, and may be any: the check says what rules it out.
  if (lesson.marking === "nothing") {
    return marks.placements.includes(name) ? NO_MARKS : { ...NO_MARKS, placements: [name] };
  }
  return digits.includes(digit) ? toggling(marks, role, [name]) : marks;
}
