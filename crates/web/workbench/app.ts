// What every part of the page is given: the session, the runners, and what they come to on the board.

import type { Frame } from "../../render/web/data.js";
import type { Answer, Request, Review } from "./engine.ts";
import { requestOf, stepsAbout, WHOLE_STEP } from "./model/requests.ts";
import type { Tab } from "./model/view.ts";
import type { Work } from "./model/work.ts";
import type { Runner, Search } from "./runner.ts";
import { reviewOf, type Session } from "./session.ts";

export interface App {
  session: Session;
  /** Each tab has a runner. Of the others, one reads and makes puzzles, and one rates as Explainer. */
  runners: Record<Tab | "opening" | "rating", Runner>;
}

/** The open puzzle, and the answer of the open tab. */
export interface Scene extends App {
  work: Work;
  review: Review;
  runner: Runner;
  request: Request | null;
  search: Search | null;
  answer: Answer | null;
  /** The indexes of the answer's frames that are listed. */
  listed: number[];
  /** The frame of the answer that is drawn in place of the player's board. */
  shown: { index: number; frame: Frame; cells: string; line: string } | null;
}

/** This starts the open tab's search, unless that has been started already. */
export function sceneOf(app: App, work: Work): Scene {
  const { view, settings } = app.session;
  const review = reviewOf(work);
  const runner = app.runners[view.route.tab];
  const request = requestOf(view, work, review, settings);
  const search = request && runner.search(request);
  // Nobody waits for the answer to a question that has been withdrawn.
  if (!request && runner.running) {
    runner.forget();
    runner.cancel();
  }
  const answer = search?.state === "answered" ? search.answer : null;
  const scene = { ...app, work, review, runner, request, search, answer, listed: [], shown: null };
  const isHeldBack = request?.command === "hint" && view.asked.hintDegree < WHOLE_STEP;
  const isRefuted = request?.command === "check" && !answer?.chain_holds;
  // The path of a finished puzzle is only summed up.
  const isSummary = request?.command === "solve" && view.route.tab === "play";
  if (!answer || answer.effects.length === 0 || isHeldBack || isRefuted || isSummary) return scene;

  const { frames, boards } = answer.walk;
  const isFiltered = request?.command === "find" && !request.options.target;
  const listed = isFiltered ? stepsAbout(answer, view.digitFilter) : [...frames.keys()];
  const isOwnPath = request?.command === "solve" && !view.asked.linked;
  const wanted = isOwnPath && work.path ? work.path.frame : view.asked.frame;
  const index = listed.includes(wanted) ? wanted : listed.at(0);
  if (index === undefined) return scene;
  const frame = frames[index];
  return { ...scene, listed, shown: { index, frame, ...boards[frame.board] } };
}

/** Carries out the step that is shown, on the player's board. */
export function applyShown({ session, answer, shown }: Scene) {
  const step = shown && answer?.effects[shown.index];
  if (step) session.move({ type: "edit", edit: { step } });
}
