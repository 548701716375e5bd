// Draws a position, and a step on it.

/** @import { EmptyBoard, Shape, Step } from "./data.js" */
import { make } from "./dom.js";

/** The cells along a side of the board, and the candidates along a side of a cell. */
export const SIDE = 9;
const SLOTS = 3;
/** The side of a cell, and the distance between neighbouring candidates, as in `geometry.rs`. */
export const CELL = 72;
const PITCH = 22;

/** The highlight of the cells with two candidates. Any other is a digit, or empty for none. */
export const TWO_CANDIDATES = "two";

/** @type {Record<string, string | undefined>} */
const FILLED_CLASSES = { g: "given", s: "solved" };

/**
 * The centre of a cell, or of one of its candidates.
 * @param {number} cell Counted from 0, row by row.
 * @param {string} [digit]
 * @returns {[x: number, y: number]}
 */
export function centre(cell, digit) {
  const x = ((cell % SIDE) + 0.5) * CELL;
  const y = (Math.floor(cell / SIDE) + 0.5) * CELL;
  if (!digit) return [x, y];
  const slot = Number(digit) - 1;
  return [x + ((slot % SLOTS) - 1) * PITCH, y + (Math.floor(slot / SLOTS) - 1) * PITCH];
}

/**
 * The path round a cell.
 * @param {number} cell
 */
export function square(cell) {
  const [x, y] = centre(cell);
  return `M${x - CELL / 2} ${y - CELL / 2}h${CELL}v${CELL}h-${CELL}z`;
}

/**
 * The cells of a position. Each has a kind, which is its class, and its digit or candidates.
 * @param {string} cells
 */
export function readCells(cells) {
  return cells.split(" ").map((text) => {
    const kind = FILLED_CLASSES[text[0]];
    return kind ? { kind, digits: text.slice(1) } : { kind: "candidate", digits: text };
  });
}

/** @param {Shape[]} shapes */
export function draw(shapes = []) {
  return shapes.map((shape) =>
    shape.length === 2
      ? make("path", { class: shape[0], d: shape[1] })
      : make("text", { class: shape[0], x: shape[2], y: shape[3] }, shape[1]),
  );
}

export class Board {
  #tints = make("g", { id: "tints" });
  #spots = make("g", { id: "spots" });
  #marks = make("g", { id: "marks" });
  #layers = make("g", { id: "layers" });
  #extras = make("g", { id: "extras" });
  #digits = make("g", { id: "digits" });

  /** @param {EmptyBoard} empty */
  constructor(empty) {
    const lines = make("g", {}, ...draw(empty.lines));
    const groups = [this.#tints, lines, this.#spots, this.#extras, this.#marks, this.#layers];
    const attributes = { id: "board", class: "art", viewBox: "-24 -22 692 692" };
    this.element = make("svg", attributes, ...groups, this.#digits);
  }

  /**
   * @param {string} cells
   * @param {string} highlight
   * @param {string} [unfaded] Without a highlight, the candidates of any other digits are faded.
   */
  showCells(cells, highlight, unfaded) {
    /** @type {Shape[]} */
    const texts = [];
    let spots = "";
    for (const [cell, { kind, digits }] of readCells(cells).entries()) {
      const isEmpty = kind === "candidate";
      const hasTwo = highlight === TWO_CANDIDATES && digits.length === 2;
      for (const digit of digits) {
        const isPicked = hasTwo || digit === highlight;
        const [x, y] = isEmpty ? centre(cell, digit) : centre(cell);
        const isFaded = highlight ? !isPicked : isEmpty && unfaded?.includes(digit) === false;
        texts.push([isFaded ? `${kind} faded` : kind, digit, x, y]);
      }
      if (isEmpty && highlight && (hasTwo || digits.includes(highlight))) spots += square(cell);
    }
    this.#digits.replaceChildren(...draw(texts));
    this.#spots.replaceChildren(...draw([["spot", spots]]));
  }

  /**
   * @param {Pick<Step, "drawing" | "details"> | null} step
   * @param {number | null} line The index of the one chain or line of a net to show, if any.
   */
  showStep(step, line) {
    this.#tints.replaceChildren(...draw(step?.drawing.tints));
    this.#marks.replaceChildren(...draw(step?.drawing.marks));
    const picked = line === null ? undefined : step?.details[line];
    const [, pickedLayer, , spotlight = []] = picked ?? [];
    const layers = step?.drawing.layers ?? [];
    const shown = layers.filter((layer, index) => (picked ? index === pickedLayer : !layer.aside));
    const dim = spotlight.length > 0 ? " dim" : "";
    const groups = shown.map((layer) =>
      make("g", { class: `c${layer.color}${dim}` }, ...draw(layer.shapes)),
    );
    this.#layers.replaceChildren(...draw(spotlight), ...groups);
  }

  /**
   * Draws shapes that are no part of a step, such as a player's colours, under the digits.
   * @param {Shape[]} shapes
   */
  showExtras(shapes) {
    this.#extras.replaceChildren(...draw(shapes));
  }
}
