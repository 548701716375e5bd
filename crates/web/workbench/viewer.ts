// Shows the engine's answer in a panel: its steps, one of them in full, and what can be done with it.

import { button, byId, make } from "../../render/web/dom.js";
import { StepList } from "../../render/web/list.js";
import { StepView } from "../../render/web/step.js";
import { copy, type ImageFormat, saveFigure } from "./export.ts";
import { run } from "./jobs.ts";
import { constants } from "./module.ts";
import type { Answer } from "./search.ts";
import { type Preview, repaint } from "./stage.ts";
import { edit } from "./work.ts";

/** The main thing to do with the step that is shown, such as to apply it. */
export interface Action {
  label: string;
  run(): void;
}

export class Viewer {
  answer: Answer | null = null;
  readonly list = new StepList(() => this.#showFrame());
  readonly view = new StepView(constants.empty_board.legend, repaint);

  #root: HTMLElement;
  #action: HTMLElement | null;
  #ending = make("p", { class: "ending", role: "status" });
  #fillNotes = button("Fill in all candidates", () => edit("all-notes"));
  #postAll = button("Copy all as a post", () => this.#copyPost(undefined));
  #exports = make(
    "div",
    { class: "bar" },
    button("Copy as a post", () => this.#copyPost(this.list.current)),
    button("Save as SVG", () => this.#saveFigure("svg")),
    button("Save as PNG", () => this.#saveFigure("png")),
    this.#postAll,
    this.list.sorter,
  );

  /** Fills the element with this id. */
  constructor(id: string, action: Action | null) {
    this.#action = action && button(action.label, action.run, { class: "primary action" });
    this.#action?.setAttribute("aria-keyshortcuts", "A");
    if (this.#action) this.list.bar.append(this.#action);
    this.#root = byId(id);
    this.#root.classList.add("viewer");
    const { bar, element: steps } = this.list;
    this.#root.append(bar, steps, this.view.element, this.#ending, this.#fillNotes, this.#exports);
    this.show(null);
  }

  show(answer: Answer | null) {
    this.answer = answer;
    this.#root.hidden = answer === null;
    if (answer === null) {
      repaint();
      return;
    }
    const { frames } = answer.walk;
    const hasSteps = answer.effects.length > 0;
    const isList = frames.length > 1;
    this.list.bar.hidden = !hasSteps || (!isList && !this.#action);
    this.view.element.hidden = !hasSteps;
    this.#fillNotes.hidden = !answer.has_partial_notes;
    for (const part of [this.list.element, this.list.sorter, this.#postAll]) part.hidden = !isList;
    this.list.fill(
      frames,
      answer.effects.map(({ finish }) => finish),
    );
    this.list.moveToFirst();
  }

  /** The position of the frame that is shown, before its step. */
  get position() {
    const walk = this.answer?.walk;
    return walk?.boards[walk.frames[this.list.current].board];
  }

  preview(): Preview | null {
    if (!this.position || this.answer?.effects.length === 0) return null;
    return { cells: this.position.cells, step: this.view.step, line: this.view.line };
  }

  /** Carries out the step that is shown, on the player's board. */
  apply() {
    const step = this.answer?.effects[this.list.current];
    if (step) edit({ step });
  }

  #showFrame() {
    if (!this.answer) return;
    const { walk, effects } = this.answer;
    const frame = walk.frames[this.list.current];
    this.view.show(frame, effects[this.list.current]?.finish ?? undefined);
    // The ending of a path has the solution, so it waits for the path's last frame.
    const hasLastFrame = !walk.frames.at(-1)?.step;
    this.#ending.textContent = hasLastFrame && frame.step ? "" : walk.ending;
    this.#exports.hidden = !frame.step;
    repaint();
  }

  async #copyPost(step: number | undefined) {
    if (!this.answer) return;
    const post = await run({ kind: "post", request: this.answer.request, step }, "Writing");
    if (post !== null) await copy(post, "the post");
  }

  async #saveFigure(format: ImageFormat) {
    if (!this.answer) return;
    const step = this.list.current;
    const { name } = this.answer.walk.frames[step];
    const figure = await run({ kind: "figure", request: this.answer.request, step }, "Drawing");
    if (figure !== null) await saveFigure(figure, name, format);
  }
}
