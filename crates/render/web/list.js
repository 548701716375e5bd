// Lists the steps of a walk, with the buttons that move through them in the listed order.

/** @import { Frame } from "./data.js" */
import { button, make, reveal, setEnabled, setPressed } from "./dom.js";

export class StepList {
  /** The index of the frame that is shown. */
  current = 0;

  /** @type {Frame[]} */
  #frames = [];
  /** @type {HTMLElement[]} The row of each frame. */
  #rows = [];
  /** @type {number[]} The indexes of the frames, as they are listed. */
  #order = [];
  #isHardestFirst = false;
  #onMove;

  #back = button("← Back", () => this.move(-1));
  #next = button("Next →", () => this.move(1));
  #hard = button("Next hard", () => this.moveToHard());
  #count = make("span", { class: "count" });

  bar = make("nav", { class: "bar moves", "aria-label": "Steps" });
  sorter = button("Hardest first", () => this.reorder(), { "aria-pressed": false });
  element = make("ol", { class: "steps", "aria-label": "All steps" });

  /** @param {() => void} onMove Called when another frame is to be shown. */
  constructor(onMove) {
    this.#onMove = onMove;
    this.bar.append(this.#back, this.#count, this.#next, this.#hard);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
      event.preventDefault();
      this.move(event.key === "ArrowDown" ? 1 : -1);
      this.#rows[this.current].focus();
    });
  }

  /**
   * Lists other frames. The caller then goes to one of them.
   * @param {Frame[]} frames
   * @param {(string | null)[]} badges A word to stand beside each step.
   */
  fill(frames, badges = []) {
    this.#frames = frames;
    this.#rows = frames.map(({ name, step }, index) => {
      const row = button("", () => this.go(index), { tabindex: -1 });
      const badge = badges[index];
      row.classList.toggle("hard", step?.hard ?? false);
      row.replaceChildren(
        make("span", { class: "figure" }, step ? `${index + 1}` : ""),
        make("span", { class: "text" }, step ? `${name} ⇒ ${step.conclusions}` : name),
        badge ? make("mark", {}, badge) : "",
        make("span", { class: "figure" }, step?.rating.toFixed(1) ?? ""),
      );
      return row;
    });
    this.current = 0;
    this.#arrange();
  }

  /** @param {number | undefined} index A frame that does not exist is ignored. */
  go(index) {
    if (index === undefined || !this.#frames[index]) return;
    this.#rows[this.current].removeAttribute("aria-current");
    this.#rows[this.current].tabIndex = -1;
    this.current = index;
    this.#rows[index].setAttribute("aria-current", "step");
    this.#rows[index].tabIndex = 0;

    const steps = this.#frames.filter((frame) => frame.step).length;
    this.#count.textContent = this.#frames[index].step ? `${index + 1} of ${steps}` : "End";
    setEnabled(this.#back, this.#neighbour(-1) !== undefined);
    setEnabled(this.#next, this.#neighbour(1) !== undefined);
    setEnabled(this.#hard, this.#nextHard() !== undefined);
    this.#onMove();
    reveal(this.element, this.#rows[index]);
  }

  /** @param {1 | -1} way */
  move(way) {
    this.go(this.#neighbour(way));
  }

  moveToHard() {
    this.go(this.#nextHard());
  }

  moveToFirst() {
    this.go(this.#order.at(0));
  }

  moveToLast() {
    this.go(this.#order.at(-1));
  }

  /** Lists the hardest steps first and shows the hardest, or goes back to their own order. */
  reorder() {
    this.#isHardestFirst = !this.#isHardestFirst;
    setPressed(this.sorter, this.#isHardestFirst);
    this.#arrange();
    this.go(this.#isHardestFirst ? this.#order[0] : this.current);
  }

  #arrange() {
    /** @param {number} index */
    const rating = (index) => this.#frames[index].step?.rating ?? 0;
    this.#order = [...this.#frames.keys()];
    if (this.#isHardestFirst) this.#order.sort((a, b) => rating(b) - rating(a));
    this.element.replaceChildren(...this.#order.map((index) => make("li", {}, this.#rows[index])));
  }

  /**
   * @param {1 | -1} way
   * @returns {number | undefined}
   */
  #neighbour(way) {
    return this.#order[this.#order.indexOf(this.current) + way];
  }

  #nextHard() {
    const later = this.#order.slice(this.#order.indexOf(this.current) + 1);
    return later.find((index) => this.#frames[index].step?.hard);
  }
}
