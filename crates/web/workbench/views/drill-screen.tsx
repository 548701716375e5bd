// A drill: the learner marks a pattern and its conclusion, and the engine judges them.

import { useMemo, useState } from "preact/hooks";
import { readCells } from "../../../render/web/board.js";
import { judge, type Lesson, lessons, type Verdict, type WorkedDrill } from "../engine.ts";
import { changeProgress, openLesson, openNewDrill, progressOf } from "../learning.ts";
import type { Input } from "../model/input.ts";
import { workOn } from "../model/library.ts";
import { marking, marksCells } from "../model/marking.ts";
import { DIGITS } from "../model/names.ts";
import {
  CLUTTERS,
  type Clutter,
  type Drill,
  inDrill,
  isLearnt,
  type Marks,
  NO_MARKS,
  type Role,
  suggestedLesson,
} from "../model/progress.ts";
import type { Session } from "../session.ts";
import { Button, Choice, useShortcuts } from "./controls.tsx";
import { describeProgress } from "./course-screen.tsx";
import { drillMarks, withPlacedDigit } from "./drill-marks.ts";
import { Grid } from "./grid.tsx";
import { cellsOf, Worked } from "./worked.tsx";

const ROLES: [role: Role, name: string, key: string][] = [
  ["pattern", "Pattern", "p"],
  ["eliminations", "Remove", "r"],
  ["placements", "Place", "d"],
];

const CLUTTER_NAMES: Record<Clutter, string> = {
  low: "Little clutter",
  medium: "Some clutter",
  high: "Much clutter",
};

/** How much of the worked answer is shown. */
type Help = "none" | "clue" | "answer";

interface DrillProps {
  session: Session;
  lesson: Lesson;
  drill: Drill;
  worked: WorkedDrill;
}

export function DrillScreen(props: DrillProps) {
  const { session, lesson, drill, worked } = props;
  const isSingle = lesson.marking === "nothing";
  const [role, setRole] = useState<Role>(isSingle ? "placements" : "pattern");
  const [digit, setDigit] = useState("");
  const [selected, select] = useState<number | null>(null);
  const [help, setHelp] = useState<Help>("none");
  const [line, setLine] = useState<number | null>(null);
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const contents = useMemo(() => readCells(worked.walk.boards[0].cells), [worked]);

  const change = (changes: Partial<Drill>) =>
    changeProgress(session, lesson.id, (progress) => inDrill(progress, drill.line, changes));
  const setMarks = (marks: Marks) => {
    change({ marks });
    setVerdict(null);
    if (help === "answer") setHelp("none");
  };
  const mark = (cell: number | null, digit?: string) => {
    if (cell === null) return;
    const { kind, digits } = contents[cell];
    const spot = { cell, digits, isFilled: kind !== "candidate" };
    setMarks(marking(lesson, drill.marks, role, spot, digit));
  };
  const point = (cell: number, input: Input) => {
    if (input.type === "click" && !isSingle) mark(cell, digit || input.candidate);
  };
  /** For a single, the pad fills the selected cell. Otherwise it chooses what a click marks. */
  const pressPad = (pressed: string) => {
    const fills = isSingle && selected !== null && contents[selected].kind === "candidate";
    if (fills) mark(selected, pressed);
    else setDigit(pressed === digit ? "" : pressed);
  };
  const check = () => {
    const verdict = judge(lesson.id, drill.line, drill.marks);
    setVerdict(verdict);
    if (help === "answer") setHelp("none");
    if (verdict.outcome === "right") change({ isSolved: true });
  };
  const showHelp = (help: Help) => {
    setHelp(help);
    setVerdict(null);
    change({ isHelped: true });
  };
  useShortcuts({
    ...Object.fromEntries(DIGITS.map((digit) => [digit, () => mark(selected, digit)])),
    ...Object.fromEntries(ROLES.map(([role, , key]) => [key, !isSingle && (() => setRole(role))])),
    " ": () => mark(selected),
    enter: check,
  });

  const isAnswerShown = help === "answer";
  const cells = cellsOf(lesson, worked, drill.clutter);
  return (
    <>
      <header>
        <h1>{lesson.name}</h1>
        <Button once action={() => openLesson(session, lesson.id)}>
          Lesson
        </Button>
        <Button once action={() => session.go({ screen: "course" })}>
          All lessons
        </Button>
      </header>
      <Grid
        cells={isSingle && !isAnswerShown ? withPlacedDigit(cells, drill.marks) : cells}
        highlight={isAnswerShown ? "" : digit}
        unfaded={drill.clutter === "low" && !isSingle ? worked.digits : undefined}
        step={isAnswerShown ? worked.walk.frames[0].step : null}
        line={line}
        marks={isAnswerShown ? [] : drillMarks(lesson, cells, drill.marks, verdict)}
        selected={selected}
        select={select}
        point={point}
      />
      <div id="controls">
        <fieldset id="pad" class="bar even" aria-label="Digits">
          {DIGITS.map((it) => (
            <Button key={it} pressed={it === digit} action={() => pressPad(it)}>
              {it}
            </Button>
          ))}
        </fieldset>
        <fieldset class="bar even" aria-label="What a click marks">
          {!isSingle &&
            ROLES.map(([it, name, key]) => (
              <Button key={it} shortcut={key} pressed={it === role} action={() => setRole(it)}>
                {name}
              </Button>
            ))}
          <Button primary shortcut="Enter" action={check}>
            Check
          </Button>
        </fieldset>
      </div>
      <main id="drill">
        <p id="verdict" role="status" class={verdict ? `verdict ${verdict.outcome}` : ""}>
          {verdict?.reason}
        </p>
        {verdict?.outcome === "right" ? (
          <Onward {...props} />
        ) : isAnswerShown ? (
          <Worked drill={worked} pick={setLine} />
        ) : (
          <>
            <p>{lesson.task}</p>
            {help === "clue" && <p id="clues">{worked.clue}</p>}
            <p class="soft">{howToMark(lesson, role, digit)}</p>
          </>
        )}
        <div class="bar">
          {help === "none" && <Button action={() => showHelp("clue")}>Clue</Button>}
          {help === "clue" && <Button action={() => showHelp("answer")}>Show the answer</Button>}
          <Button action={() => setMarks(NO_MARKS)}>Restart</Button>
          <Button
            once
            class="another"
            action={() => openNewDrill(session, lesson.id, drill.clutter)}
          >
            Another drill
          </Button>
          <Choice
            label="Clutter"
            value={drill.clutter}
            options={CLUTTERS.map((clutter) => [clutter, CLUTTER_NAMES[clutter]])}
            choose={(clutter) => openNewDrill(session, lesson.id, clutter as Clutter)}
          />
          <Button once action={() => playOn(props)}>
            Play this puzzle
          </Button>
        </div>
      </main>
    </>
  );
}

function howToMark(lesson: Lesson, role: Role, digit: string): string {
  if (lesson.marking === "nothing") return "Tap the cell, then its digit, then Check.";
  const what = marksCells(lesson, role) ? "a cell" : digit ? `a cell with ${digit}` : "a candidate";
  const sentences = {
    pattern: `Tap ${what} to add it to the pattern. Then choose Remove or Place.`,
    eliminations: `Tap ${what} to remove it.`,
    placements: `Tap ${what} to place it.`,
  };
  const aim = marksCells(lesson, role) || digit ? "" : " To aim better, press its digit first.";
  return `${sentences[role]} Tap again to undo.${aim}`;
}

/** The ways on from a drill that has been solved. */
function Onward({ session, lesson }: DrillProps) {
  const progress = progressOf(session, lesson.id);
  const next = suggestedLesson(lessons(), (id) => progressOf(session, id));
  const movesOn = isLearnt(progress) && next;
  return (
    <div class="bar">
      {movesOn && (
        <Button primary once action={() => openLesson(session, next.id)}>
          {`Next: ${next.name}`}
        </Button>
      )}
      <Button primary={!movesOn} once action={() => openNewDrill(session, lesson.id)}>
        Next drill
      </Button>
      <span class="soft">{describeProgress(progress)}</span>
    </div>
  );
}

function playOn({ session, lesson, drill }: DrillProps) {
  session.open(workOn(drill.line, { name: `Drill: ${lesson.name}`, practised: lesson.id }));
}
