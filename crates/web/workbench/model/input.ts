// What a key or a click on the board means, in each tab and mode. Every function here is pure.

import { withGroupMember, withNode, withoutLastPick } from "./chain.ts";
import { nameOf } from "./names.ts";
import { asking, highlighting, type View } from "./view.ts";
import type { Move, Work } from "./work.ts";

/** Each applies to the selected cell. */
export type Input =
  | { type: "digit"; digit: string; isShifted: boolean }
  | { type: "erase" }
  | { type: "backspace" }
  | { type: "space" }
  /** `slot` is the digit whose place is nearest, and `candidate` the nearest that is shown. */
  | { type: "click" | "dblclick" | "contextmenu"; slot: string; candidate?: string };

export interface Response {
  view?: View;
  move?: Move;
}

export const selectedCell = (view: View, work: Work) => view.selected ?? work.now.cursor ?? 0;

/** It throws the reason if the input is refused. */
export function respond(view: View, work: Work, input: Input): Response {
  const cell = selectedCell(view, work);
  if (view.route.tab === "play") {
    return work.now.cursor === null ? play(view, cell, input) : typeGivens(view, cell, input);
  }
  if (input.type === "digit") return pick(view, work, nameOf(cell, input.digit));
  if (input.type === "click") return pick(view, work, nameOf(cell, input.candidate ?? input.slot));
  if (input.type === "backspace" && view.route.tab === "chain") {
    return { move: { type: "write-chain", text: withoutLastPick(work.chain) } };
  }
  return {};
}

function typeGivens(view: View, cell: number, input: Input): Response {
  const type = (cell: number, digit: string, next: number): Response => ({
    view: { ...view, selected: null },
    move: { type: "type", cell, digit, next },
  });
  switch (input.type) {
    case "digit":
      return type(cell, input.digit, cell + 1);
    case "erase":
    case "space":
      return type(cell, "", cell + 1);
    case "backspace":
      return cell > 0 ? type(cell - 1, "", cell - 1) : {};
    default:
      return {};
  }
}

function play(view: View, cell: number, input: Input): Response {
  const { mode, colour } = view;
  const paint = (digit = ""): Response => ({
    move: { type: "paint", name: nameOf(cell, digit), colour },
  });
  const edit = (kind: "digit" | "note", digit: string): Response => {
    const name = nameOf(cell, digit);
    return { move: { type: "edit", edit: kind === "digit" ? { digit: name } : { note: name } } };
  };
  switch (input.type) {
    case "digit":
      if (input.isShifted) return edit("note", input.digit);
      if (mode === "highlight") return { view: highlighting(view, input.digit) };
      return mode === "colour" ? paint(input.digit) : edit(mode, input.digit);
    case "erase":
    case "backspace":
      if (mode === "highlight") return { view: highlighting(view, "") };
      if (mode === "colour") return { move: { type: "unpaint", cell: nameOf(cell) } };
      return { move: { type: "edit", edit: { erase: nameOf(cell) } } };
    case "space":
      return mode === "colour" ? paint() : {};
    case "click":
      if (mode !== "colour") return {};
      if (!view.paintsCandidates) return paint();
      return input.candidate ? paint(input.candidate) : {};
    case "dblclick":
      return mode === "digit" && input.candidate ? edit("digit", input.candidate) : {};
    case "contextmenu":
      return edit("note", input.slot);
  }
}

/** In the tabs that ask about candidates, a click or a digit picks one. */
function pick(view: View, work: Work, candidate: string): Response {
  switch (view.route.tab) {
    case "steps":
      return { view: asking(view, { victim: view.asked.victim === candidate ? "" : candidate }) };
    case "why":
      return { view: asking(view, { why: candidate }) };
    case "chain": {
      const text = (view.isGrouping ? withGroupMember : withNode)(work.chain, candidate);
      const next = { ...asking(view, {}), isGrouping: false };
      return { view: next, move: { type: "write-chain", text } };
    }
    default:
      return {};
  }
}
