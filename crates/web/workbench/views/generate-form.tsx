// The form that makes a new puzzle.

import { useState } from "preact/hooks";
import type { App } from "../app.ts";
import { generate } from "../opening.ts";
import { Button, Choice } from "./controls.tsx";

const DIFFICULTIES = [
  ["..2.3", "Easy: singles"],
  ["2.6..5.4", "Medium: subsets, fish and wings"],
  ["5.6..7.9", "Hard: chains"],
  ["8..", "Extreme: sets and krakens"],
];

export function GenerateForm({ app }: { app: App }) {
  const [rating, setRating] = useState(DIFFICULTIES[2][0]);
  const [isSymmetric, setSymmetric] = useState(true);
  const [grade] = DIFFICULTIES.find(([range]) => range === rating)?.[1].split(":") ?? [];
  const wishes = { rating, symmetry: isSymmetric ? "rotational" : "none" };
  return (
    <>
      <h2>Or make one</h2>
      <div class="bar">
        <Choice label="Difficulty" value={rating} options={DIFFICULTIES} choose={setRating} />
        <label>
          <input
            type="checkbox"
            checked={isSymmetric}
            onChange={() => setSymmetric(!isSymmetric)}
          />{" "}
          Symmetric
        </label>
        <Button once action={() => generate(app, wishes, `Generated: ${grade}`)}>
          Generate
        </Button>
      </div>
    </>
  );
}
