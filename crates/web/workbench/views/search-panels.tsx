// The Steps, Path and Why tabs, each of which puts one question to the engine.

import { applyShown, type Scene } from "../app.ts";
import { DIGITS } from "../model/names.ts";
import { isSound } from "../model/requests.ts";
import { techniquesInUse } from "../model/settings.ts";
import { asking } from "../model/view.ts";
import type { Path } from "../model/work.ts";
import { Obstacle, Outcome } from "./answer.tsx";
import { Button, Choice, Field } from "./controls.tsx";
import { ExplainerRating } from "./explainer-rating.tsx";

export function StepsPanel({ scene }: { scene: Scene }) {
  const { session } = scene;
  const { view } = session;
  const inUse = techniquesInUse(session.settings);
  const techniques = [["", "Any technique"], ...inUse.map((id) => [id])];
  const digits = [
    ["", "Any digit"],
    ...DIGITS.map((digit) => [digit, `Removes or places ${digit}`]),
  ];
  return (
    <>
      <div class="bar fields">
        <Choice
          label="Technique"
          value={inUse.includes(view.techniqueFilter) ? view.techniqueFilter : ""}
          options={techniques}
          choose={(techniqueFilter) => session.show({ ...asking(view, {}), techniqueFilter })}
        />
        {/* A victim has its own digit, so each of these two filters takes the other's place. */}
        <Choice
          label="Digit"
          value={view.asked.victim ? "" : view.digitFilter}
          options={digits}
          choose={(digitFilter) => session.show({ ...asking(view, { victim: "" }), digitFilter })}
        />
        <Field
          label="Victim: a candidate that the step removes"
          placeholder="Victim: 7r5c6"
          value={view.asked.victim}
          write={(victim) => session.show(asking(view, { victim }))}
        />
      </div>
      <Obstacle scene={scene} />
      <Outcome scene={scene} action={{ label: "Apply", run: () => applyShown(scene) }} />
      <p class="soft">
        Pick a candidate on the board to see the steps that remove it. <mark>stte</mark> marks a
        step after which singles finish the puzzle, and <mark>btte</mark> one after which the basics
        do. Forcing chains and nets are listed only for a victim, or if you choose them.
      </p>
    </>
  );
}

export function PathPanel({ scene }: { scene: Scene }) {
  const { session, review, request, runner, answer, shown } = scene;
  const isOfThisBoard = request?.line === review.line;
  const seek = (kind: Path["kind"]) => () => {
    if (review.line === null) return;
    runner.forget();
    session.show(asking(session.view, {}));
    session.move({ type: "follow-path", path: { line: review.line, kind, frame: 0 } });
  };
  const button = (kind: Path["kind"], text: string) => (
    <Button
      once
      enabled={isSound(review)}
      pressed={isOfThisBoard && request?.options.path === kind}
      action={seek(kind)}
    >
      {text}
    </Button>
  );
  /** Puts the position before the step that is shown on the player's board. */
  const branch = () => {
    if (shown) session.move({ type: "edit", edit: { position: shown.line } });
    session.go({ tab: "play" });
  };
  return (
    <>
      <div class="bar">
        {button("simplest", "Simplest path")}
        {button("short", "Short path")}
        <span id="rating" role="status">
          {isOfThisBoard && answer?.rating && `Rating ${answer.rating}`}
        </span>
      </div>
      <Obstacle scene={scene} />
      {request && !isOfThisBoard && (
        <p class="soft">This path starts from an earlier board. Ask again for one from here.</p>
      )}
      {!request && (
        <p class="soft">
          A path leads from the board as it stands to the solution, and gives the rating. The
          simplest takes the easiest step each time. The short one has few steps beyond the basics,
          as a post would.
        </p>
      )}
      <Outcome scene={scene} action={{ label: "Branch", run: branch }} />
      <ExplainerRating scene={scene} />
    </>
  );
}

export function WhyPanel({ scene }: { scene: Scene }) {
  const { session, request } = scene;
  return (
    <>
      <div class="bar fields">
        <Field
          class="notation"
          label="Candidate"
          placeholder="7r5c6: row 5, column 6"
          value={String(request?.options.candidate ?? session.view.asked.why)}
          write={(why) => session.show(asking(session.view, { why }))}
        />
      </div>
      <Obstacle scene={scene} />
      <Outcome scene={scene} action={{ label: "Apply", run: () => applyShown(scene) }} />
      <p class="soft">
        Pick a candidate on the board, or type one. You get the simplest step that removes it, or
        are told that it is true. Type r5c6=7 for the steps that place a digit.
      </p>
    </>
  );
}
