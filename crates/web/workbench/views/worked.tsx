// A drill's worked answer, which a lesson shows as its example.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { StepView } from "../../../render/web/step.js";
import { constants, type Lesson, type WorkedDrill } from "../engine.ts";
import { withoutNotes } from "../model/names.ts";
import type { Clutter } from "../model/progress.ts";
import { Embedded } from "./controls.tsx";

/** Singles are learnt without notes, but the first naked singles show what notes are. */
export function cellsOf(lesson: Lesson, { walk }: WorkedDrill, clutter: Clutter): string {
  const [{ cells }] = walk.boards;
  const introducesNotes = lesson.id === "naked-single" && clutter === "low";
  return lesson.marking === "nothing" && !introducesNotes ? withoutNotes(cells) : cells;
}

interface WorkedProps {
  drill: WorkedDrill;
  /** The reader has picked one of the step's chains, or all of them. */
  pick(line: number | null): void;
}

export function Worked({ drill, pick }: WorkedProps) {
  const view = useMemo(() => {
    const view: StepView = new StepView(constants().empty_board.legend, () => pick(view.line));
    return view;
  }, []);
  useLayoutEffect(() => view.show(drill.walk.frames[0]), [drill]);
  return (
    <div class="worked">
      <Embedded element={view.element} />
    </div>
  );
}
