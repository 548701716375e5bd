// The hint, which gives the next step away by degrees.

import { byId } from "../../../render/web/dom.js";
import { onClick } from "../form.ts";
import { type Answer, search } from "../search.ts";
import { Viewer } from "../viewer.ts";
import { edit } from "../work.ts";

/** What the button offers, by how many degrees have been given. */
const OFFERS = ["Hint", "Which technique?", "Show the step", "Apply"];
const WHOLE_STEP = OFFERS.length - 1;

export const hintViewer = new Viewer("hint-viewer", null);

let answer: Answer | null = null;
let degree = 0;

function show() {
  const clues = answer?.effects[0]?.clues ?? [];
  const isWhole = degree === WHOLE_STEP;
  byId("clues").textContent = isWhole ? "" : clues.slice(0, degree).join(" ");
  byId("hint").textContent = OFFERS[degree];
  byId("apply-hint").hidden = degree === 0 || isWhole;
  byId("close-hint").hidden = answer === null;
  // The hint's buttons take the place of these, so that a phone needs no second row.
  for (const id of ["singles", "mistakes"]) byId(id).hidden = degree > 0;
  // An answer without a step says what is in the way, such as a mistake.
  hintViewer.show(isWhole || clues.length === 0 ? answer : null);
  if (hintViewer.answer) byId("helping").scrollIntoView({ block: "nearest" });
}

async function findHint() {
  answer ??= await search("hint", {}, "Seeking a hint");
  return answer?.effects[0];
}

/** Gives one degree more, or applies the step once it has been shown. */
export async function moreHint() {
  if (degree === WHOLE_STEP) return applyHint();
  if (await findHint()) degree++;
  show();
}

export async function applyHint() {
  const step = await findHint();
  show();
  if (step) edit({ step });
}

export function closeHint() {
  answer = null;
  degree = 0;
  show();
}

onClick("hint", moreHint);
onClick("apply-hint", applyHint);
onClick("close-hint", closeHint);
