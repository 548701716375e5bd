// The help in the Play tab: hints and mistakes, each given away by degrees, and the verdict on a move.

import { useLayoutEffect, useRef } from "preact/hooks";
import { applyShown, type Scene } from "../app.ts";
import { isSound, WHOLE_STEP } from "../model/requests.ts";
import { asking } from "../model/view.ts";
import { lastMoveOf } from "../model/work.ts";
import { Outcome } from "./answer.tsx";
import { Button, useShortcuts } from "./controls.tsx";
import { Judgement, TechniquesNeeded } from "./looking-back.tsx";

/** What the main button offers, by how many degrees have been given. */
const HINT_OFFERS = ["Hint", "Which technique?", "Show the step", "Apply"];
const MISTAKE_OFFERS = ["Hint", "Which box?", "Which cell?", "Show the answer"];

export function Help({ scene }: { scene: Scene }) {
  const { session, work, review, request } = scene;
  const { hintDegree, mistakeDegree, isJudging } = session.view.asked;
  const isHint = request?.command === "hint";
  const answer = isHint ? scene.answer : null;
  const shown = isHint ? scene.shown : null;
  const ask = (hintDegree: number, mistakeDegree: number) =>
    session.show(asking(session.view, { hintDegree, mistakeDegree, isJudging: false }));

  // A hint for a board with a mistake points at the mistake.
  const isBlocked = !isSound(review);
  const hasMore = isBlocked
    ? mistakeDegree === 0 || mistakeDegree < (review.mistake?.clues.length ?? 0)
    : hintDegree === 0 || answer?.effects.length !== 0;
  const more = () => {
    if (isBlocked) ask(0, mistakeDegree + 1);
    else if (shown) applyShown(scene);
    else ask(Math.min(hintDegree + 1, WHOLE_STEP), 0);
  };
  // No step is applied before it has been seen.
  const showOrApply = () => (isBlocked || shown ? hasMore && more() : ask(WHOLE_STEP, 0));
  const fillSingles = () =>
    isBlocked ? ask(0, 1) : session.move({ type: "edit", edit: "singles" });
  const checkBoard = () => ask(0, mistakeDegree > 0 ? 0 : 1);
  const canJudge = Boolean(lastMoveOf(work)?.claim);
  const judge = () =>
    session.show(asking(session.view, { hintDegree: 0, mistakeDegree: 0, isJudging: true }));
  useShortcuts({
    h: hasMore && more,
    a: showOrApply,
    s: fillSingles,
    m: checkBoard,
    j: canJudge && judge,
  });

  const isOpen = hintDegree + mistakeDegree > 0 || isJudging;
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isOpen) top.current?.scrollIntoView({ block: "nearest" });
  }, [hintDegree, mistakeDegree, isJudging, scene.answer]);

  const clues = answer?.effects[0]?.clues ?? [];
  return (
    <div id="help" ref={top}>
      <div class="bar">
        {hasMore && (
          <Button primary once shortcut="H" action={more}>
            {isBlocked ? MISTAKE_OFFERS[mistakeDegree] : HINT_OFFERS[hintDegree]}
          </Button>
        )}
        {isOpen ? (
          <Button once shortcut="Escape" action={() => ask(0, 0)}>
            Hide
          </Button>
        ) : (
          <>
            <Button once shortcut="S" action={fillSingles}>
              Fill in singles
            </Button>
            <Button once shortcut="M" action={checkBoard}>
              Mistakes
            </Button>
            {canJudge && (
              <Button once shortcut="J" action={judge}>
                Was that justified?
              </Button>
            )}
          </>
        )}
      </div>
      <Verdict scene={scene} />
      <p id="clues" role="status">
        {!shown && clues.slice(0, hintDegree).join(" ")}
      </p>
      <p id="aim" class="soft" role="status">
        {answer?.aims[hintDegree - 1]}
      </p>
      {isHint && (shown || clues.length === 0) && <Outcome scene={scene} />}
      {isJudging && <Judgement scene={scene} />}
      {request?.command === "solve" && <TechniquesNeeded scene={scene} />}
    </div>
  );
}

/** A full board is judged unasked, but only as right or not. */
function Verdict({ scene: { session, review } }: { scene: Scene }) {
  const degree = session.view.asked.mistakeDegree;
  const isRight = isSound(review);
  const words = () => {
    if (review.is_full && isRight) return "Solved.";
    if (degree === 0) return review.is_full ? "The board is full, but it is not right." : "";
    if (review.mistake) return review.mistake.clues[degree - 1];
    if (review.fault) return `The board breaks a rule: ${review.fault}.`;
    return review.flaw
      ? "No rule is broken, but this puzzle has no one answer to check."
      : "No mistakes.";
  };
  return (
    <p id="verdict" class={isRight && !review.flaw ? "good" : "bad"} role="status">
      {words()}
    </p>
  );
}
