// The board on the screen. It shows the player's work, or the step that the open panel previews.

import { Board } from "../../render/web/board.js";
import type { Shape, Step } from "../../render/web/data.js";
import { byId } from "../../render/web/dom.js";
import { Cells, type Gesture, type Spot } from "./cells.ts";
import { type Mark, shapeOf } from "./marks.ts";
import { constants } from "./module.ts";
import { readName } from "./names.ts";
import { onChange, review, work } from "./work.ts";

export interface Preview {
  cells: string;
  step: Step | null;
  /** The index of the one chain or line of the step to draw, if any. */
  line: number | null;
}

/** What the open panel has on the board, and what it makes of the user's input there. */
export interface Tool {
  preview?(): Preview | null;
  marks?(): Mark[];
  lines?(): Shape[];
  /** A digit was pressed. Without this, the digit is highlighted. */
  pressDigit?(digit: string, isShifted: boolean): void;
  point?(gesture: Gesture, spot: Spot): void;
}

const board = new Board(constants.empty_board);
const highlightListeners: (() => void)[] = [];

let tool: Tool = {};

/** A digit, the board's `TWO_CANDIDATES`, or nothing. */
export let highlighted = "";
export const cells = new Cells((gesture, spot) => tool.point?.(gesture, spot));

export function useTool(next: Tool) {
  tool = next;
  repaint();
}

export function pressDigit(digit: string, isShifted: boolean) {
  if (tool.pressDigit) tool.pressDigit(digit, isShifted);
  else toggleHighlight(digit);
}

export function toggleHighlight(what: string) {
  highlighted = what === highlighted ? "" : what;
  repaint();
  for (const listener of highlightListeners) listener();
}

export function onHighlight(listener: () => void) {
  highlightListeners.push(listener);
}

export function repaint() {
  const preview = tool.preview?.() ?? null;
  const shownCells = preview?.cells ?? review.cells;
  // A step has colours of its own, which the player's would confuse.
  const marks = [...(preview?.step ? [] : colourMarks()), ...(tool.marks?.() ?? [])];
  board.showCells(shownCells, highlighted);
  board.showStep(preview?.step ?? null, preview?.line ?? null);
  board.showExtras([...marks.map(shapeOf), ...(tool.lines?.() ?? [])]);

  const remarks = new Map<number, string[]>();
  for (const { name, remark } of marks) {
    const [cell, digit] = readName(name);
    remarks.set(cell, [...(remarks.get(cell) ?? []), `${digit} ${remark}`.trim()]);
  }
  cells.show(shownCells, remarks);
  cells.element.classList.toggle("previewing", preview !== null);
}

/** The cells come first, so that a candidate's colour lies over that of its cell. */
function colourMarks(): Mark[] {
  const contents = review.cells.split(" ");
  const isShown = (name: string) => {
    const [cell, digit] = readName(name);
    return !digit || (/^\d/.test(contents[cell]) && contents[cell].includes(digit));
  };
  const names = Object.keys(work.colours).filter(isShown);
  names.sort((a, b) => a.length - b.length);
  return names.map((name) => {
    const colour = work.colours[name];
    return { name, className: `paint ${colour}`, remark: `coloured ${colour}` };
  });
}

board.element.setAttribute("aria-hidden", "true");
byId("stage").append(board.element, cells.element);
onChange(repaint);
