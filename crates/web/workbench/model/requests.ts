// The question that the open tab puts to the engine. It follows from the state alone, so an answer
// to an earlier board, chain or setting can never stay on the screen.

import { type Answer, constants, type Options, type Request, type Review } from "../engine.ts";
import { hasLink } from "./chain.ts";
import { type Settings, searchOptions, techniquesInUse } from "./settings.ts";
import type { Tab, View } from "./view.ts";
import type { Work } from "./work.ts";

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
  const { line } = review;
  if (line === null || !isSound(review)) return null;
  switch (route.tab) {
    case "play":
      return asked.hintDegree > 0 ? ask("hint", line) : null;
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
