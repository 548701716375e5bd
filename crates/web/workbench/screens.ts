// Switches between the first screen, on which a puzzle is opened, and the board.

import { byId } from "../../render/web/dom.js";
import { cells } from "./stage.ts";
import { openTab } from "./tabs.ts";
import { begin, review, type Work, work } from "./work.ts";

export const isStarting = () => document.body.classList.contains("starting");
export const hasWork = () => !review.is_empty || work.isTyping;

export function showStart() {
  document.body.classList.add("starting");
  byId("resume").hidden = !hasWork();
  // On a phone the focus would bring up a keyboard, over half of the screen.
  if (matchMedia("(hover: hover)").matches) byId("paste").focus();
}

export function showBoard() {
  document.body.classList.remove("starting");
  cells.select(cells.selected, true);
}

/** Starts work on a new board. It throws, and changes nothing, if the board is malformed. */
export function openBoard(fresh: Partial<Work>) {
  begin(fresh);
  openTab("play");
  cells.select(0, false);
  showBoard();
}
