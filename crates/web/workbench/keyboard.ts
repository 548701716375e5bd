// The shortcuts. Those of the open panel come before the ones here.

import { TWO_CANDIDATES } from "../../render/web/board.js";
import { cancel } from "./jobs.ts";
import { hasWork, isStarting, showBoard, showStart } from "./screens.ts";
import { cells, pressDigit, toggleHighlight } from "./stage.ts";
import { say } from "./status.ts";
import { openPanel } from "./tabs.ts";
import { redo, undo } from "./work.ts";

type Shortcuts = Record<string, (() => unknown) | undefined>;

const SHORTCUTS: Shortcuts = {
  arrowup: () => cells.move(-1, 0),
  arrowdown: () => cells.move(1, 0),
  arrowleft: () => cells.move(0, -1),
  arrowright: () => cells.move(0, 1),
  ",": () => openPanel.viewer?.list.move(-1),
  ".": () => openPanel.viewer?.list.move(1),
  x: () => openPanel.viewer?.view.moveLine(-1),
  c: () => openPanel.viewer?.view.moveLine(1),
  b: () => toggleHighlight(TWO_CANDIDATES),
  o: showStart,
  escape() {
    openPanel.viewer?.view.pickLine(null);
    toggleHighlight("");
  },
};

const FIELDS = "input:not([type=checkbox]), textarea, select";
const PRESSABLE = "button, summary, input";

function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
  const key = event.key.toLowerCase();
  const target = event.target as Element;
  if (isStarting()) return key === "escape" && hasWork() ? showBoard : undefined;
  if (event.altKey || target.matches(FIELDS)) return undefined;
  if ((key === " " || key === "enter") && target.matches(PRESSABLE)) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const withControl: Shortcuts = { z: event.shiftKey ? redo : undo, y: redo };
    return withControl[key];
  }
  // Shift changes a digit key's character, so the key is known by its place on the keyboard.
  const digit = /^Digit([1-9])$/.exec(event.code)?.[1] ?? /^[1-9]$/.exec(key)?.[0];
  if (digit) return () => pressDigit(digit, event.shiftKey);
  return openPanel.keys?.[key] ?? SHORTCUTS[key];
}

addEventListener("keydown", (event) => {
  if (event.defaultPrevented) return;
  if (event.key === "Escape" && cancel()) {
    say("Cancelled.");
    return;
  }
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
