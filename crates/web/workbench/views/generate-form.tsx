// The form that makes a new puzzle.

import { useState } from "preact/hooks";
import type { App } from "../app.ts";
import { constants } from "../engine.ts";
import { generate } from "../opening.ts";
import { Button, Choice } from "./controls.tsx";

const USUAL_GRADE = "easy";

export function GenerateForm({ app }: { app: App }) {
  const [rating, setRating] = useState(USUAL_GRADE);
  const [isSymmetric, setSymmetric] = useState(true);
  const { grades } = constants();
  const grade = grades.find(({ id }) => id === rating) ?? grades[0];
  const options = grades.map(({ id, name }) => [id, name]);
  const wishes = { rating, symmetry: isSymmetric ? "rotational" : "none" };
  return (
    <>
      <h2>Or make one</h2>
      <div class="bar">
        <Choice label="Difficulty" value={rating} options={options} choose={setRating} />
        <label>
          <input
            type="checkbox"
            checked={isSymmetric}
            onChange={() => setSymmetric(!isSymmetric)}
          />{" "}
          Symmetric
        </label>
        <Button once action={() => generate(app, wishes, `Generated: ${grade.name}`)}>
          Generate
        </Button>
      </div>
      <p class="soft">The hardest step is one of these: {grade.techniques}.</p>
    </>
  );
}
