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

const LEVELS: Record<Clutter, string> = {
  low: "Level 1: little clutter",
  medium: "Level 2: some clutter",
  high: "Level 3: much clutter",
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
  const isFaded = drill.clutter === "low" && !isSingle;
  const firstRole = isSingle ? "placements" : "pattern";
  const roles = isSingle ? [] : ROLES.filter(([it]) => it !== "placements" || lesson.may_place);
  const [role, setRole] = useState<Role>(firstRole);
  // Where only one digit is dark, a tap can mean no other.
  const [digit, setDigit] = useState(isFaded && worked.digits.length === 1 ? worked.digits : "");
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
    if (input.type !== "click") return;
    if (!isSingle) mark(cell, digit || input.candidate);
    else if (digit && contents[cell].kind === "candidate") fill(cell, digit);
  };
  const fill = (cell: number, digit: string) => {
    mark(cell, digit);
    setDigit("");
  };
  const restart = () => {
    setMarks(NO_MARKS);
    setRole(firstRole);
    select(null);
  };
  /** For a single, the pad fills the selected cell. Otherwise it chooses what a click marks. */
  const pressPad = (pressed: string) => {
    const fills = isSingle && selected !== null && contents[selected].kind === "candidate";
    if (fills) fill(selected, pressed);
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
    ...Object.fromEntries(roles.map(([role, , key]) => [key, () => setRole(role)])),
    " ": () => mark(selected),
    enter: check,
  });

  const isAnswerShown = help === "answer";
  const isRight = verdict?.outcome === "right";
  const cells = cellsOf(lesson, worked);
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
        unfaded={isFaded ? worked.digits : undefined}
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
          {roles.map(([it, name, key]) => (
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
        {(isRight || isAnswerShown) && <Onward {...props} />}
        {isAnswerShown && <Worked drill={worked} pick={setLine} />}
        {!isRight && !isAnswerShown && (
          <>
            <p id="clues">{help === "clue" && worked.clue}</p>
            <p>
              {lesson.task} {howToMark(lesson, role, digit)}
            </p>
            <p class="soft">{isFaded && "At this level, the digits of one answer are dark."}</p>
          </>
        )}
        <div class="bar">
          {!isRight && help === "none" && <Button action={() => showHelp("clue")}>Clue</Button>}
          {!isRight && help === "clue" && (
            <Button action={() => showHelp("answer")}>Show the answer</Button>
          )}
          <Button action={restart}>Restart</Button>
          {!isRight && !isAnswerShown && (
            <Button
              once
              class="another"
              action={() => openNewDrill(session, lesson.id, drill.clutter)}
            >
              Skip
            </Button>
          )}
          <Button once action={() => playOn(props)}>
            Play this puzzle
          </Button>
        </div>
        <div class="bar">
          <Choice
            label="Clutter"
            value={drill.clutter}
            options={CLUTTERS.map((clutter) => [clutter, LEVELS[clutter]])}
            choose={(clutter) => openNewDrill(session, lesson.id, clutter as Clutter)}
          />
          <span class="soft">
            Each drill that you solve without help raises the level. A new level is a new drill.
          </span>
        </div>
      </main>
    </>
  );
}

function howToMark(lesson: Lesson, role: Role, digit: string): string {
  if (lesson.marking === "nothing") return "Tap the cell and its digit, and then Check.";
  const tap = marksCells(lesson, role)
    ? "Tap the cells"
    : digit
      ? `Tap the cells whose ${digit} you mean`
      : "Press a digit above, and tap its cells";
  return `${tap}, and then press ${role === "pattern" ? "Remove" : "Check"}.`;
}

/** The ways on from a drill that has been solved or given up. */
function Onward({ session, lesson, drill }: DrillProps) {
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
      <span class="soft">
        {drill.isHelped ? "This drill had help, so it does not count." : describeProgress(progress)}
      </span>
    </div>
  );
}

function playOn({ session, lesson, drill }: DrillProps) {
  session.open(workOn(drill.line, { name: `Drill: ${lesson.name}`, practised: lesson.id }));
}
