// Types a puzzle's givens in.

import { onClick } from "../form.ts";
import { nameOf } from "../names.ts";
import { cells } from "../stage.ts";
import { say } from "../status.ts";
import { change, edit, findMistakes } from "../work.ts";

/** Puts a given in the selected cell, or with no digit a blank, and goes on to the next cell. */
export function typeGiven(digit: string) {
  const name = nameOf(cells.selected, digit);
  edit(digit ? { given: name } : { "erase-given": name });
  cells.select(cells.selected + 1, true);
}

/** Goes back a cell and empties it, as Backspace does in a text. */
export function takeGivenBack() {
  cells.select(cells.selected - 1, true);
  edit({ "erase-given": nameOf(cells.selected) });
}

export function finishTyping() {
  edit("all-notes", { isTyping: false });
  const { is_proper, words } = findMistakes();
  if (is_proper) say("The puzzle has one solution.", "good");
  else say(`${words} To mend that, choose “Edit the givens”.`, "bad");
}

onClick("typed", finishTyping);
onClick("edit-givens", () => change({ isTyping: true }));
