// The Play tab, in which the player fills the board in.

import { TWO_CANDIDATES } from "../../../render/web/board.js";
import { button, byId, setPressed } from "../../../render/web/dom.js";
import type { Gesture, Spot } from "../cells.ts";
import { field, onClick } from "../form.ts";
import { DIGITS, nameOf } from "../names.ts";
import { cells, highlighted, onHighlight, toggleHighlight } from "../stage.ts";
import { addPanel } from "../tabs.ts";
import { edit, onChange, work } from "../work.ts";
import { paint, unpaintCell } from "./colours.ts";
import { finishTyping, takeGivenBack, typeGiven } from "./givens.ts";
import { applyHint, closeHint, hintViewer, moreHint } from "./hint.ts";
import { mistakeMarks, toggleMistakes } from "./mistakes.ts";

/** What a digit does. */
type Mode = "digit" | "note" | "highlight" | "colour";

const modeButtons = [...byId("modes").children] as HTMLButtonElement[];
const digitButtons = DIGITS.map((digit) => button(digit, () => pressDigit(digit, false)));

let mode: Mode = "digit";

const selected = (digit = "") => nameOf(cells.selected, digit);

function setMode(next: Mode) {
  mode = next;
  showControls();
}

function showControls() {
  for (const element of modeButtons) setPressed(element, element.value === mode);
  for (const [index, element] of digitButtons.entries()) {
    if (mode === "highlight") setPressed(element, DIGITS[index] === highlighted);
    else element.removeAttribute("aria-pressed");
  }
  setPressed(byId("bivalue"), highlighted === TWO_CANDIDATES);
  byId("pad").dataset.mode = work.isTyping ? "digit" : mode;
  byId("typing").hidden = !work.isTyping;
  byId("modes").hidden = work.isTyping;
  byId("helping").hidden = work.isTyping;
  byId("painting").hidden = work.isTyping || mode !== "colour";
  byId("practise-again").hidden = !work.practised;
  eraser.textContent = work.isTyping ? "0" : "⌫";
}

function pressDigit(digit: string, isShifted: boolean) {
  if (work.isTyping) typeGiven(digit);
  else if (isShifted || mode === "note") edit({ note: selected(digit) });
  else if (mode === "digit") edit({ digit: selected(digit) });
  else if (mode === "colour") paint(selected(digit));
  else toggleHighlight(digit);
}

function erase() {
  if (work.isTyping) typeGiven("");
  else if (mode === "highlight") toggleHighlight("");
  else if (mode === "colour") unpaintCell(selected());
  else edit({ erase: selected() });
}

function point(gesture: Gesture, { slot, candidate }: Spot) {
  if (work.isTyping) return;
  if (gesture === "contextmenu") {
    edit({ note: selected(slot) });
  } else if (mode !== "colour") {
    if (gesture === "dblclick" && candidate) edit({ digit: selected(candidate) });
  } else if (gesture === "click") {
    if (field("paint-target").value === "cell") paint(selected());
    else if (candidate) paint(selected(candidate));
  }
}

function pressSpace() {
  if (work.isTyping) typeGiven("");
  else if (mode === "colour") paint(selected());
}

const eraser = button("", erase, { "aria-label": "Erase" });
byId("pad").append(...digitButtons, eraser);
for (const element of modeButtons) {
  element.addEventListener("click", () => setMode(element.value as Mode));
}
onClick("singles", () => edit("singles"));
onClick("all-notes", () => edit("all-notes"));
onClick("no-notes", () => edit("no-notes"));
onClick("restart", () => edit("restart", { colours: {} }));
onClick("bivalue", () => toggleHighlight(TWO_CANDIDATES));
onHighlight(showControls);
onChange(showControls);
showControls();

addPanel("play", {
  viewer: hintViewer,
  forget: closeHint,
  marks: () => mistakeMarks,
  pressDigit,
  point,
  keys: {
    d: () => setMode("digit"),
    n: () => setMode("note"),
    f: () => setMode("highlight"),
    p: () => setMode("colour"),
    h: moreHint,
    a: applyHint,
    s: () => edit("singles"),
    m: toggleMistakes,
    " ": pressSpace,
    "0": erase,
    ".": () => work.isTyping && typeGiven(""),
    delete: erase,
    backspace: () => (work.isTyping ? takeGivenBack() : erase()),
    enter: () => work.isTyping && finishTyping(),
    escape() {
      closeHint();
      toggleHighlight("");
    },
  },
});
