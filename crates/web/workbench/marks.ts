// The shapes that the workbench adds to the board: colours, mistakes and the links of a chain.

import { centre, square } from "../../render/web/board.js";
import type { Shape } from "../../render/web/data.js";
import { readName } from "./names.ts";
import type { CheckedLink } from "./types.ts";

const RING_RADIUS = 10;

/** A mark on a cell or a candidate, with what a screen reader says of it. */
export interface Mark {
  name: string;
  className: string;
  remark: string;
}

/** A cell's square, or a ring round a candidate. */
export function shapeOf({ name, className }: Mark): Shape {
  const [cell, digit] = readName(name);
  if (!digit) return [className, square(cell)];
  const [x, y] = centre(cell, digit);
  const width = 2 * RING_RADIUS;
  const ring = `M${x - RING_RADIUS} ${y}a1 1 0 0 0 ${width} 0a1 1 0 0 0-${width} 0`;
  return [`${className} disc`, ring];
}

/** A straight line between the rings of a link's nodes, or none if one of them is not there. */
export function linkShapes({ from, to, is_strong, holds }: CheckedLink): Shape[] {
  if (from.length === 0 || to.length === 0 || from[0] === to[0]) return [];
  const [startX, startY] = centre(...readName(from[0]));
  const [endX, endY] = centre(...readName(to[0]));
  const share = RING_RADIUS / Math.hypot(endX - startX, endY - startY);
  const insetX = (endX - startX) * share;
  const insetY = (endY - startY) * share;
  const path = `M${startX + insetX} ${startY + insetY}L${endX - insetX} ${endY - insetY}`;
  return [[`${is_strong ? "strong" : "weak"} ${holds === false ? "broken" : "c0"}`, path]];
}
