// The puzzles of the last collection that was opened, listed by label.

import { button, byId, make } from "../../render/web/dom.js";
import { field } from "./form.ts";
import { openBoard } from "./screens.ts";
import { load, save } from "./storage.ts";
import type { Puzzle } from "./types.ts";
import { boardOf } from "./work.ts";

/** More rows would make the list slow. The filter finds the others. */
const MOST_ROWS = 200;

interface Collection {
  puzzles: Puzzle[];
}

const filter = field("collection-filter");

let puzzles = load("collection", checkCollection)?.puzzles ?? [];
let lastOpened: Puzzle | undefined;

function checkCollection(stored: Collection): Collection {
  const isWhole = (it: Puzzle) => typeof it.label === "string" && typeof it.position === "string";
  if (!stored.puzzles.every(isWhole)) throw new Error("a puzzle is damaged");
  return stored;
}

const titleOf = ({ label, line }: Puzzle) => label || `Line ${line}`;

function row(puzzle: Puzzle) {
  const element = button(make("span", { class: "text" }, titleOf(puzzle)), () => {
    lastOpened = puzzle;
    openBoard({ board: boardOf(puzzle.position), label: titleOf(puzzle) });
    show();
  });
  if (puzzle === lastOpened) element.setAttribute("aria-current", "true");
  return make("li", {}, element);
}

function show() {
  const wanted = filter.value.trim().toLowerCase();
  const matches = puzzles.filter((puzzle) => titleOf(puzzle).toLowerCase().includes(wanted));
  const unlisted = matches.length - MOST_ROWS;
  byId("collection").hidden = puzzles.length === 0;
  byId("collection-title").textContent = `Your collection of ${puzzles.length}`;
  byId("collection-list").replaceChildren(...matches.slice(0, MOST_ROWS).map(row));
  byId("collection-more").textContent = unlisted > 0 ? `${unlisted} more: find them by label.` : "";
}

export function setCollection(next: Puzzle[]) {
  puzzles = next;
  filter.value = "";
  save("collection", { puzzles });
  show();
}

filter.addEventListener("input", show);
show();
