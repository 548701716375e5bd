// The other ways to a puzzle: the example, typing, generating and practice.

import { byId } from "../../render/web/dom.js";
import { addOptions, field, onClick } from "./form.ts";
import { run } from "./jobs.ts";
import { constants } from "./module.ts";
import { openBoard } from "./screens.ts";
import { searchOptions } from "./settings.ts";
import { say } from "./status.ts";
import { boardOf, work } from "./work.ts";

/** A puzzle that AICs do not finish, and kraken fish do. */
const EXAMPLE = ".....24.8..9..73...4..3..7...7.....98..6..1...5..8....13...............2....59.6.";

const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

async function generate() {
  const symmetry = (byId("symmetric") as HTMLInputElement).checked ? "rotational" : "none";
  const rating = field("difficulty").value;
  const options = { ...searchOptions(), rating, symmetry, seed: randomSeed() };
  const position = await run({ kind: "generate", options }, "Generating");
  if (position !== null) openBoard({ board: boardOf(position), label: "A new puzzle" });
}

async function practise(technique: string) {
  const options = { ...searchOptions(), seed: randomSeed() };
  const position = await run({ kind: "practice", technique, options }, "Seeking a position");
  if (position === null) return;
  openBoard({ board: boardOf(position), label: `Practice: ${technique}`, practised: technique });
  const summary = constants.techniques.find(({ id }) => id === technique)?.summary;
  say(`Find the ${technique}. ${summary}.`);
}

addOptions(
  "practice-technique",
  constants.techniques.map(({ id }) => id),
);
field("practice-technique").value = "kraken-fish";
onClick("example", () => openBoard({ board: boardOf(EXAMPLE), label: "An example" }));
onClick("type-in", () => openBoard({ isTyping: true }));
onClick("generate", generate);
onClick("practise", () => practise(field("practice-technique").value));
onClick("practise-again", () => practise(work.practised));
