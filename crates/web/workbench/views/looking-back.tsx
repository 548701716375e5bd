// What the Play tab says afterwards: of the player's last move, and of a finished puzzle.

import type { Frame } from "../../../render/web/data.js";
import type { Scene } from "../app.ts";
import { Outcome } from "./answer.tsx";

/** The verdict on the last move, and under it the steps from which the move follows. */
export function Judgement({ scene }: { scene: Scene }) {
  const { request, answer, shown } = scene;
  if (!request) {
    return (
      <p id="judgement" class="bad" role="status">
        Your board had a mistake before that move, so nothing followed from it.
      </p>
    );
  }
  const tone = answer?.judgement === "justified" ? "good" : "bad";
  return (
    <>
      <p id="judgement" class={tone} role="status">
        {answer?.walk.ending}
      </p>
      {(shown || !answer) && <Outcome scene={scene} />}
    </>
  );
}

/** The techniques on the path that the hints would have taken. */
export function TechniquesNeeded({ scene }: { scene: Scene }) {
  const { answer, review } = scene;
  if (!answer) return <Outcome scene={scene} />;
  const { frames, boards } = answer.walk;
  if (answer.effects.length === 0 && review.puzzle === review.line) return null;
  const isWhole = boards.at(-1)?.cells === review.cells;
  return (
    <section id="needed" aria-label="Review">
      <p>
        {isWhole
          ? "Taking the easiest digit each time, this puzzle needs:"
          : "The techniques and the time in Settings do not finish this puzzle. They get as far as:"}
      </p>
      <ul>
        {countByName(frames).map(([name, count]) => (
          <li key={name}>
            {name} × {count}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** How many steps there are of each technique, the easiest first. Numbered types count as one. */
function countByName(frames: Frame[]): [name: string, count: number][] {
  const steps = frames.flatMap(({ name, step }) => (step ? [{ name, rating: step.rating }] : []));
  const counts = new Map<string, number>();
  for (const { name } of steps.sort((a, b) => a.rating - b.rating)) {
    const technique = name.replace(/ \(?Type \d\)?/, "");
    counts.set(technique, (counts.get(technique) ?? 0) + 1);
  }
  return [...counts];
}
