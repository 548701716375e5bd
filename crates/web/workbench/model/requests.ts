// The question that the open tab puts to the engine. It follows from the state alone, so an answer
// to an earlier board, chain or setting can never stay on the screen.

import {
  type Answer,
  constants,
  type Options,
  type Request,
  type Review,
  review as reviewBoard,
} from "../engine.ts";
import { hasLink } from "./chain.ts";
import { type Settings, searchOptions, techniquesInUse } from "./settings.ts";
import type { Tab, View } from "./view.ts";
import { lastMoveOf, type Work } from "./work.ts";

/** The degrees of a hint are where to look, the technique, and this one. */
export const WHOLE_STEP = 3;

export const TAB_OF_COMMAND: Record<Request["command"], Tab> = {
  hint: "play",
  find: "steps",
  solve: "path",
  why: "why",
  check: "chain",
};

/** Whether the engine can reason from the board. It cannot from one that has a mistake. */
export const isSound = (review: Review) => review.line !== null && review.mistake === null;

export function requestOf(
  view: View,
  work: Work,
  review: Review,
  settings: Settings,
): Request | null {
  const { asked, route } = view;
  if (asked.linked) return asked.linked;
  const ask = (command: Request["command"], line: string, own: Options = {}): Request => {
    const options = { ...searchOptions(settings), notation: settings.limits.notation, ...own };
    return { command, line, options };
  };
  if (route.tab === "path") {
    return work.path && ask("solve", work.path.line, { path: work.path.kind });
  }
  if (route.tab === "play" && asked.isJudging) {
    const move = moveToJudge(work);
    return move && ask("why", move.line, { candidate: move.claim, justify: true });
  }
  const { line } = review;
  if (line === null || !isSound(review)) return null;
  switch (route.tab) {
    case "play":
      if (asked.hintDegree > 0) return ask("hint", line, hintOptions(work));
      if (!review.is_full || review.flaw || !review.puzzle) return null;
      return ask("solve", review.puzzle, { path: "hints", no_rating: true });
    case "steps":
      return ask("find", line, listingOptions(view, settings));
    case "why":
      return asked.why.trim() ? ask("why", line, { candidate: asked.why }) : null;
    case "chain":
      return hasLink(work.chain) ? ask("check", line, { chain: work.chain }) : null;
    default:
      return null;
  }
}

/** The last move and the position before it, unless that had a mistake already. */
function moveToJudge(work: Work): { claim: string; line: string } | null {
  const move = lastMoveOf(work);
  if (!move?.claim) return null;
  const { line, mistake } = reviewBoard(move.before, work.start);
  return line === null || mistake ? null : { claim: move.claim, line };
}

function hintOptions(work: Work): Options {
  // An exercise is about its technique, even if the next digit can do without that.
  const simplest = work.practised !== "" && work.now.board === work.start;
  return { simplest, near: lastMoveOf(work)?.cell ?? null };
}

function listingOptions({ asked, techniqueFilter }: View, settings: Settings): Options {
  const target = asked.victim.trim() || null;
  const inUse = techniquesInUse(settings);
  const isListed = (id: string) =>
    constants().techniques.some((it) => it.id === id && it.is_listed);
  // Forcing chains and nets are listed only for a victim, or if they are chosen.
  const unfiltered = target ? inUse : inUse.filter(isListed);
  const technique = inUse.includes(techniqueFilter) ? [techniqueFilter] : unfiltered;
  return { distinct: true, target, technique };
}

/** The indexes of the listed steps that eliminate or place this digit. */
export function stepsAbout(answer: Answer, digit: string): number[] {
  const concerns = (index: number) => {
    const { eliminations, placements } = answer.effects[index];
    return [...eliminations, ...placements].some((name) => name.startsWith(digit));
  };
  return [...answer.effects.keys()].filter(concerns);
}
