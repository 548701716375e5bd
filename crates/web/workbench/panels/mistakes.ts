// Shows conflicts and mistakes, on request.

import { byId, setPressed } from "../../../render/web/dom.js";
import { onClick } from "../form.ts";
import type { Mark } from "../marks.ts";
import { repaint } from "../stage.ts";
import { findMistakes, onChange, review, work } from "../work.ts";

let isWanted = false;

export let mistakeMarks: Mark[] = [];

function cellMarks(candidates: string[], remark: string): Mark[] {
  return candidates.map((name) => ({ name: name.slice(1), className: "wrong", remark }));
}

function update() {
  const mistakes = isWanted && !work.isTyping ? findMistakes() : null;
  const removed = mistakes?.removed ?? [];
  // A conflict among the givens is a slip of the hand, and gives nothing away.
  const conflicts = isWanted || work.isTyping ? review.conflicts : [];
  mistakeMarks = [
    ...cellMarks(conflicts, "in conflict"),
    ...cellMarks(mistakes?.placed ?? [], "wrong"),
    ...removed.map((name) => ({ name, className: "wrong", remark: "struck out wrongly" })),
  ];
  const conflict = conflicts.length > 0 ? `Conflict: ${review.fault}. ` : "";
  byId("verdict").textContent = mistakes ? conflict + mistakes.words : "";
  byId("verdict").className = mistakes?.is_proper && mistakeMarks.length === 0 ? "good" : "bad";
  setPressed(byId("mistakes"), isWanted);
  repaint();
}

export function toggleMistakes() {
  isWanted = !isWanted;
  update();
}

onClick("mistakes", toggleMistakes);
onChange(update);
update();
