// A lesson: its words, and a worked example on the board.

import { useMemo, useState } from "preact/hooks";
import { type Lesson, newDrill, workedDrill } from "../engine.ts";
import { openDrill } from "../learning.ts";
import type { Session } from "../session.ts";
import { Button } from "./controls.tsx";
import { Grid } from "./grid.tsx";
import { cellsOf, Paragraphs, Worked } from "./worked.tsx";

export function LessonScreen({ session, lesson }: { session: Session; lesson: Lesson }) {
  const [seed, setSeed] = useState(0);
  const [line, setLine] = useState<number | null>(null);
  const example = useMemo(() => workedDrill(lesson.id, newDrill(lesson.id, "low", seed)), [seed]);
  const another = () => {
    setLine(null);
    setSeed(seed + 1);
  };
  // The example of a naked single shows what notes are.
  const hasNotes = lesson.id === "naked-single";
  return (
    <>
      <header>
        <h1>{lesson.name}</h1>
        <Button once action={() => session.go({ screen: "course" })}>
          All lessons
        </Button>
      </header>
      <Grid
        cells={hasNotes ? example.walk.boards[0].cells : cellsOf(lesson, example)}
        unfaded={example.digits}
        step={example.walk.frames[0].step}
        line={line}
      />
      <div id="controls" class="bar even">
        <Button action={another}>Another example</Button>
        <Button primary once action={() => openDrill(session, lesson.id)}>
          Try it yourself
        </Button>
      </div>
      <main id="lesson">
        <Paragraphs texts={lesson.rule.split("\n")} />
        <h2>On this board</h2>
        <Worked drill={example} pick={setLine} />
        <h2>What to look for</h2>
        <p>{lesson.look_for}</p>
      </main>
    </>
  );
}
