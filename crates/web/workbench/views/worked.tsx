// A drill's worked answer, which a lesson shows as its example.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { StepView } from "../../../render/web/step.js";
import { constants, type Lesson, type WorkedDrill } from "../engine.ts";
import { withoutNotes } from "../model/names.ts";
import { Embedded } from "./controls.tsx";

/** Singles are learnt without notes. */
export function cellsOf(lesson: Lesson, { walk }: WorkedDrill): string {
  const [{ cells }] = walk.boards;
  return lesson.marking === "nothing" ? withoutNotes(cells) : cells;
}

export function Paragraphs({ texts }: { texts: string[] }) {
  return (
    <>
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </>
  );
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
      <Paragraphs texts={drill.words} />
      <Embedded element={view.element} />
    </div>
  );
}
