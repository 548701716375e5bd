// Chooses between a lesson and its drill.

import { useMemo } from "preact/hooks";
import { type Lesson, type WorkedDrill, workedDrill } from "../engine.ts";
import { openNewDrill, progressOf } from "../learning.ts";
import type { Session } from "../session.ts";
import { Button } from "./controls.tsx";
import { DrillScreen } from "./drill-screen.tsx";
import { LessonScreen } from "./lesson-screen.tsx";

export function Studying({ session, lesson }: { session: Session; lesson: Lesson }) {
  const { drill } = progressOf(session, lesson.id);
  const worked = useMemo(() => drill && tryWorking(lesson, drill.line), [lesson, drill?.line]);
  if (session.view.route.screen === "lesson" || !drill) {
    return <LessonScreen key={lesson.id} session={session} lesson={lesson} />;
  }
  if (!worked) {
    return (
      <main>
        <p class="bad">The stored drill has no {lesson.name}.</p>
        <Button action={() => openNewDrill(session, lesson.id)}>Another drill</Button>
      </main>
    );
  }
  const props = { session, lesson, drill, worked };
  return <DrillScreen key={drill.line} {...props} />;
}

/** A drill from an imported library may be damaged. */
function tryWorking(lesson: Lesson, line: string): WorkedDrill | null {
  try {
    return workedDrill(lesson.id, line);
  } catch {
    return null;
  }
}
