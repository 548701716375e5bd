// The shapes that the workbench adds to the board: colours, mistakes and the links of a chain.

import { centre, square } from "../../../render/web/board.js";
import type { Shape } from "../../../render/web/data.js";
import type { Scene } from "../app.ts";
import type { CheckedLink } from "../engine.ts";
import { isName, readName } from "../model/names.ts";

const RING_RADIUS = 10;
/** The degree at which a mistake's cell is named. Before it come that there is one, and its box. */
const DEGREE_OF_THE_CELL = 3;

/** A mark on a cell or a candidate, with what a screen reader says of it. */
export interface Mark {
  name: string;
  className: string;
  remark: string;
}

/** What is marked on the player's board. A step has marks of its own, which these would confuse. */
export function marksOf(scene: Scene): Mark[] {
  if (scene.shown) return [];
  const struck = scene.review.struck.map((name) => mark(name, "struck", "struck out"));
  return [...colourMarks(scene), ...struck, ...mistakeMarks(scene), ...chainMarks(scene)];
}

/** A chain that eliminates something is drawn as its step. Any other is drawn as it was written. */
export function linksOf(scene: Scene): Shape[] {
  const links = scene.shown ? [] : (scene.answer?.links ?? []);
  return links.flatMap(linkShapes);
}

export function mark(name: string, className: string, remark: string): Mark {
  return { name, className, remark };
}

/** The cells come first, so that a candidate's colour lies over that of its cell. */
function colourMarks({ work, review }: Scene): Mark[] {
  const contents = review.cells.split(" ");
  const isShown = (name: string) => {
    const [cell, digit] = readName(name);
    return !digit || (/^\d/.test(contents[cell]) && contents[cell].includes(digit));
  };
  const shown = Object.entries(work.now.colours).filter(([name]) => isShown(name));
  shown.sort(([a], [b]) => a.length - b.length);
  return shown.map(([name, colour]) => mark(name, `paint ${colour}`, `coloured ${colour}`));
}

function mistakeMarks({ session, work, review }: Scene): Mark[] {
  const degree = session.view.asked.mistakeDegree;
  // A conflict among the givens is a slip of the hand, and gives nothing away.
  const conflicts = degree > 0 || work.now.cursor !== null ? review.conflicts : [];
  const marks = conflicts.map((name) => mark(name.slice(1), "wrong", "in conflict"));
  if (!review.mistake || degree < DEGREE_OF_THE_CELL) return marks;
  return [...marks, mark(review.mistake.cell, "wrong", "has a mistake")];
}

function chainMarks({ session, work, answer }: Scene): Mark[] {
  if (session.view.route.tab !== "chain") return [];
  const nodes = (answer?.links ?? []).flatMap(({ from, to }) => [...from, ...to]);
  if (isName(work.chain)) nodes.push(work.chain);
  return [...new Set(nodes)].map((name) => mark(name, "picked", "in the chain"));
}

/** A cell's square, or a candidate in a ring, in a box or with a line through it. */
export function markShapes({ name, className }: Mark): Shape[] {
  const [cell, digit] = readName(name);
  if (!digit) return [[className, square(cell)]];
  const [x, y] = centre(cell, digit);
  const line = `M${x - RING_RADIUS / 2} ${y + RING_RADIUS / 2}l${RING_RADIUS}-${RING_RADIUS}`;
  if (className === "struck") {
    return [
      ["candidate struck", digit, x, y],
      ["struck", line],
    ];
  }
  const width = 2 * RING_RADIUS;
  if (className === "boxed") {
    return [[className, `M${x - RING_RADIUS} ${y - RING_RADIUS}h${width}v${width}h-${width}z`]];
  }
  const ring = `M${x - RING_RADIUS} ${y}a1 1 0 0 0 ${width} 0a1 1 0 0 0-${width} 0`;
  return [[`${className} disc`, className === "doomed" ? ring + line : ring]];
}

/** A straight line between the rings of a link's nodes, or none if one of them is not there. */
function linkShapes({ from, to, is_strong, holds }: CheckedLink): Shape[] {
  if (from.length === 0 || to.length === 0 || from[0] === to[0]) return [];
  const [startX, startY] = centre(...readName(from[0]));
  const [endX, endY] = centre(...readName(to[0]));
  const share = RING_RADIUS / Math.hypot(endX - startX, endY - startY);
  const insetX = (endX - startX) * share;
  const insetY = (endY - startY) * share;
  const path = `M${startX + insetX} ${startY + insetY}L${endX - insetX} ${endY - insetY}`;
  return [[`${is_strong ? "strong" : "weak"} ${holds === false ? "broken" : "c0"}`, path]];
}
