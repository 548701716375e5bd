// Colours cells and candidates.

import { button, byId, setPressed } from "../../../render/web/dom.js";
import { onClick } from "../form.ts";
import { change, work } from "../work.ts";

/** Each is a class of the style sheet. */
const COLOURS = ["blue", "orange", "green", "pink", "yellow", "purple"];

let chosen = COLOURS[0];

const swatches = COLOURS.map((colour) =>
  button("", () => choose(colour), { class: colour, "aria-label": colour }),
);

function choose(colour: string) {
  chosen = colour;
  for (const [index, swatch] of swatches.entries()) setPressed(swatch, COLOURS[index] === chosen);
}

/** Gives a cell or a candidate the chosen colour, or takes that away if it has it. */
export function paint(name: string) {
  const { [name]: before, ...others } = work.colours;
  change({ colours: before === chosen ? others : { ...others, [name]: chosen } });
}

/** Takes the colours from a cell and from its candidates. */
export function unpaintCell(cell: string) {
  const kept = Object.entries(work.colours).filter(([name]) => !name.endsWith(cell));
  change({ colours: Object.fromEntries(kept) });
}

byId("palette").append(...swatches);
choose(chosen);
onClick("clear-colours", () => change({ colours: {} }));
