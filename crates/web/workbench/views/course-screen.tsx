// The list of lessons, with the learner's progress and what to learn next.

import type { App } from "../app.ts";
import { chapters, type Lesson, lessons } from "../engine.ts";
import { openLesson, progressOf } from "../learning.ts";
import { DRILLS_TO_LEARN, isLearnt, type Progress, suggestedLesson } from "../model/progress.ts";
import { practise } from "../opening.ts";
import type { Session } from "../session.ts";
import { Button } from "./controls.tsx";

/** The techniques whose proofs are too large to mark, by their ids. */
const BEYOND_THE_COURSE: Record<string, string> = {
  template: "Template",
  msls: "MSLS",
  "exocet-overlay": "Exocet Overlay",
  cases: "Cases",
  "forcing-net": "Forcing Net",
};

export function CourseScreen({ app }: { app: App }) {
  const { session } = app;
  const next = suggestedLesson(lessons(), (id) => progressOf(session, id));
  const learnt = lessons().filter(({ id }) => isLearnt(progressOf(session, id)));
  return (
    <main id="course">
      <p class="soft">
        Each lesson has a worked example, and drills that check your own reasoning. Solve{" "}
        {DRILLS_TO_LEARN} without help, and it counts as learnt. You have learnt {learnt.length} of{" "}
        {lessons().length}.
      </p>
      {next && (
        <Button primary once action={() => openLesson(session, next.id)}>
          {`Next: ${next.name}`}
        </Button>
      )}
      {chapters().map(({ title, lessons }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul class="rows">
            {lessons.map((lesson) => (
              <LessonRow key={lesson.id} session={session} lesson={lesson} />
            ))}
          </ul>
        </section>
      ))}
      <h2>Beyond the course</h2>
      <p class="soft">
        These are too large to mark. You get a position in which one is the next step, and its hint
        explains it.
      </p>
      <div class="bar">
        {Object.entries(BEYOND_THE_COURSE).map(([id, name]) => (
          <Button key={id} once action={() => practise(app, id)}>
            {name}
          </Button>
        ))}
      </div>
    </main>
  );
}

function LessonRow({ session, lesson }: { session: Session; lesson: Lesson }) {
  const progress = progressOf(session, lesson.id);
  return (
    <li>
      <Button class="row" once action={() => openLesson(session, lesson.id)}>
        {lesson.name}
      </Button>
      <span class={isLearnt(progress) ? "soft good" : "soft"}>{describeProgress(progress)}</span>
    </li>
  );
}

export function describeProgress(progress: Progress): string {
  const { unaided, helped } = progress;
  if (isLearnt(progress)) return `✓ Learnt, ${unaided + helped} solved`;
  return unaided + helped > 0 ? `${unaided} of ${DRILLS_TO_LEARN} without help` : "";
}
