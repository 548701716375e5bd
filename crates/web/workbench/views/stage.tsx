// The board of a puzzle: the player's work, or the step that the open panel shows.

import { readCells } from "../../../render/web/board.js";
import type { Scene } from "../app.ts";
import { selectedCell } from "../model/input.ts";
import { withoutNotes } from "../model/names.ts";
import { Grid } from "./grid.tsx";
import { linksOf, marksOf } from "./marks.ts";

export function Stage({ scene }: { scene: Scene }) {
  const { session, work, review, shown } = scene;
  const { view } = session;
  const isTyping = work.now.cursor !== null;
  // While the givens are typed, the candidates would only flicker.
  const ownCells = isTyping ? withoutNotes(review.cells) : review.cells;
  const step = shown && {
    cells: cellsOfStep(scene, shown),
    step: shown.frame.step,
    line: view.asked.chain,
  };
  const drawn = step && (view.asked.inCase ?? step);
  return (
    <Grid
      cells={drawn?.cells ?? ownCells}
      highlight={view.highlight}
      step={drawn?.step ?? null}
      line={drawn?.line ?? null}
      marks={marksOf(scene)}
      shapes={linksOf(scene)}
      selected={selectedCell(view, work)}
      isPreview={shown !== null}
      select={(selected) => session.set({ selected })}
      point={(_, input) => session.input(input)}
    />
  );
}

/** A step is drawn with all candidates. But a player can follow a single with their own notes. */
function cellsOfStep({ session, review, answer }: Scene, shown: NonNullable<Scene["shown"]>) {
  const isSingle = !shown.frame.step?.hard && answer?.effects[shown.index]?.placements.length;
  if (!isSingle || session.view.route.tab !== "play") return shown.cells;
  const notes = readCells(review.cells).map((it) => (it.kind === "candidate" ? it.digits : ""));
  const withOwnNotes = readCells(shown.cells).map(({ kind, digits }, cell) =>
    kind === "candidate"
      ? [...digits].filter((digit) => notes[cell].includes(digit)).join("")
      : `${kind[0]}${digits}`,
  );
  return withOwnNotes.join(" ");
}
