// The 81 cells that lie over the drawing. They take the mouse, the finger and the focus, and they
// are what a screen reader reads.

import { CELL, centre, readCells, SIDE } from "../../render/web/board.js";
import { make } from "../../render/web/dom.js";
import { columnOf, DIGITS, rowOf } from "./names.ts";

const COUNT = SIDE * SIDE;

/** Where in the selected cell the user has pointed. */
export interface Spot {
  /** The digit whose place in the cell is nearest. */
  slot: string;
  /** The nearest of the candidates that the cell shows, if it shows any. */
  candidate: string | undefined;
}

export type Gesture = "click" | "dblclick" | "contextmenu";

export class Cells {
  readonly element = make("div", { id: "cells", role: "grid", "aria-label": "Board" });
  selected = 0;

  #elements: HTMLElement[] = [];
  #contents: ReturnType<typeof readCells> = [];

  constructor(onPoint: (gesture: Gesture, spot: Spot) => void) {
    for (let cell = 0; cell < COUNT; cell++) {
      const element = make("div", { role: "gridcell", tabindex: -1, "aria-selected": false });
      for (const gesture of ["click", "dblclick", "contextmenu"] as const) {
        element.addEventListener(gesture, (event) => {
          event.preventDefault();
          this.select(cell, true);
          onPoint(gesture, this.#spotOf(event));
        });
      }
      if (columnOf(cell) === 0) this.element.append(make("div", { role: "row" }));
      this.element.lastElementChild?.append(element);
      this.#elements.push(element);
    }
    this.select(0, false);
  }

  /** Labels the cells. `remarks` has what else is to be said of a cell, such as its colour. */
  show(cells: string, remarks: Map<number, string[]>) {
    this.#contents = readCells(cells);
    for (const [cell, { kind, digits }] of this.#contents.entries()) {
      const notes = digits ? `candidates ${[...digits].join(" ")}` : "empty";
      const content = kind === "candidate" ? notes : `${kind} ${digits}`;
      const place = `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
      const label = [`${place}: ${content}`, ...(remarks.get(cell) ?? [])].join(", ");
      this.#elements[cell].setAttribute("aria-label", label);
    }
  }

  select(cell: number, takesFocus: boolean) {
    this.#elements[this.selected].tabIndex = -1;
    this.#elements[this.selected].setAttribute("aria-selected", "false");
    this.selected = (cell + COUNT) % COUNT;
    const element = this.#elements[this.selected];
    element.tabIndex = 0;
    element.setAttribute("aria-selected", "true");
    if (takesFocus) element.focus();
  }

  /** Moves the selection. It goes round at the edges. */
  move(down: number, right: number) {
    const row = (rowOf(this.selected) + down + SIDE) % SIDE;
    const column = (columnOf(this.selected) + right + SIDE) % SIDE;
    this.select(row * SIDE + column, true);
  }

  #spotOf(event: MouseEvent): Spot {
    const box = this.#elements[this.selected].getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * CELL;
    const y = ((event.clientY - box.top) / box.height) * CELL;
    const distance = (digit: string) => {
      const [digitX, digitY] = centre(0, digit);
      return Math.hypot(digitX - x, digitY - y);
    };
    const nearestFirst = [...DIGITS].sort((a, b) => distance(a) - distance(b));
    const { kind, digits } = this.#contents[this.selected];
    const candidates = kind === "candidate" ? digits : "";
    const candidate = nearestFirst.find((digit) => candidates.includes(digit));
    return { slot: nearestFirst[0], candidate };
  }
}
