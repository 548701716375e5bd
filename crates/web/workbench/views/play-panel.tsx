// The Play tab, in which the player types the givens and fills the board in.

import { TWO_CANDIDATES } from "../../../render/web/board.js";
import type { Scene } from "../app.ts";
import { constants } from "../engine.ts";
import { DIGITS } from "../model/names.ts";
import { highlighting, type Mode } from "../model/view.ts";
import { COLOURS } from "../model/work.ts";
import { practise } from "../opening.ts";
import { Button, Choice, useShortcuts } from "./controls.tsx";
import { Help } from "./help.tsx";

const MODES: [mode: Mode, name: string, shortcut: string][] = [
  ["digit", "Digit", "d"],
  ["note", "Candidate", "n"],
  ["highlight", "Highlight", "f"],
  ["colour", "Colour", "p"],
];

const KEYS = [
  ["← ↑ ↓ →", "Move to another cell"],
  [
    "1–9, Delete",
    "Enter a digit, erase. With Shift it is a candidate. In Steps, Why and Chain it picks the cell's candidate",
  ],
  ["Double click, right click", "Place that candidate; note it or strike it out"],
  ["D N F P", "Digits are placed, noted, highlighted or coloured. Space colours the cell"],
  ["H, A", "A hint, and more of it; show the step, and then apply it"],
  ["J", "Was my last move justified?"],
  ["S, M, B", "Fill in singles; look for mistakes; cells with two candidates"],
  [", .", "The previous step of a list, the next"],
  ["X C", "The previous chain or line of a step, the next"],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
  ["O, Ctrl+V", "My puzzles; paste a puzzle"],
  ["Esc", "Cancel a search, or hide the hint and the highlight"],
];

export function PlayPanel({ scene }: { scene: Scene }) {
  return scene.work.now.cursor === null ? <Playing scene={scene} /> : <Typing scene={scene} />;
}

function Typing({ scene }: { scene: Scene }) {
  const { session } = scene;
  const finish = () => session.move({ type: "finish-typing" });
  useShortcuts({ enter: finish, ".": () => session.input({ type: "erase" }) });
  return (
    <>
      <p class="soft">Type the givens row by row. 0 leaves a blank.</p>
      <Pad scene={scene} mode="digit" eraser="0" />
      <div class="bar">
        <Button primary once action={finish}>
          Done
        </Button>
        <Button action={() => session.input({ type: "backspace" })}>Take back</Button>
      </div>
    </>
  );
}

function Playing({ scene }: { scene: Scene }) {
  const { session, work } = scene;
  const { view } = session;
  useShortcuts(
    Object.fromEntries(MODES.map(([mode, , key]) => [key, () => session.set({ mode })])),
  );
  const practised = constants().techniques.find(({ id }) => id === work.practised);
  return (
    <>
      <fieldset class="bar even" aria-label="What a digit does">
        {MODES.map(([mode, name, key]) => (
          <Button
            key={mode}
            shortcut={key}
            pressed={mode === view.mode}
            action={() => session.set({ mode })}
          >
            {name}
          </Button>
        ))}
      </fieldset>
      <Pad scene={scene} mode={view.mode} eraser="⌫" />
      {view.mode === "colour" && <Palette scene={scene} />}
      <Help scene={scene} />
      {practised && (
        <p>
          Find the {practised.id}. {practised.summary}.
        </p>
      )}
      {work.hasUnknownGivens && (
        <p id="unknown-givens" class="soft">
          These pencil marks do not say which digits are givens, so all of them are kept as givens.
        </p>
      )}
      <div class="bar">
        <Button action={() => session.move({ type: "edit", edit: "all-notes" })}>
          All candidates
        </Button>
        <Button action={() => session.move({ type: "edit", edit: "no-notes" })}>
          No candidates
        </Button>
        <Button
          shortcut="B"
          pressed={view.highlight === TWO_CANDIDATES}
          action={() => session.show(highlighting(view, TWO_CANDIDATES))}
        >
          Cells with two candidates
        </Button>
        <Button once action={() => session.move({ type: "restart" })}>
          Restart
        </Button>
        <Button once action={() => session.move({ type: "start-typing" })}>
          Edit the givens
        </Button>
        {practised && (
          <Button once action={() => practise(scene, practised.id)}>
            Another to practise
          </Button>
        )}
      </div>
      <details class="keys">
        <summary>Keyboard and mouse</summary>
        <dl class="soft">
          {KEYS.flatMap(([keys, meaning]) => [
            <dt key={keys}>{keys}</dt>,
            <dd key={meaning}>{meaning}</dd>,
          ])}
        </dl>
      </details>
    </>
  );
}

function Pad({ scene: { session }, mode, eraser }: { scene: Scene; mode: Mode; eraser: string }) {
  return (
    <fieldset id="pad" class="bar even" aria-label="Digits" data-mode={mode}>
      {DIGITS.map((digit) => (
        <Button
          key={digit}
          pressed={mode === "highlight" ? digit === session.view.highlight : undefined}
          action={() => session.input({ type: "digit", digit, isShifted: false })}
        >
          {digit}
        </Button>
      ))}
      <Button label="Erase" action={() => session.input({ type: "erase" })}>
        {eraser}
      </Button>
    </fieldset>
  );
}

function Palette({ scene: { session } }: { scene: Scene }) {
  const { view } = session;
  return (
    <div class="bar">
      <fieldset id="palette" aria-label="Colour">
        {COLOURS.map((colour) => (
          <Button
            key={colour}
            class={colour}
            label={colour}
            pressed={colour === view.colour}
            action={() => session.set({ colour })}
          />
        ))}
      </fieldset>
      <Choice
        label="What a click on the board colours"
        value={view.paintsCandidates ? "Candidates" : "Cells"}
        options={[["Cells"], ["Candidates"]]}
        choose={(target) => session.set({ paintsCandidates: target === "Candidates" })}
      />
      <Button action={() => session.move({ type: "unpaint", cell: "" })}>Clear colours</Button>
    </div>
  );
}
