// Krakoku's commands as functions. A `puzzle` is a text with one position, in any format that the
// command line reads. Bad input and bad options are thrown as an `Error` that names the cause.

// `cargo xtask web` writes the types of the options and of the records, from those in Rust.

import * as engine from "./engine.js";
import type {
  FindOptions,
  GenerateOptions,
  HintOptions,
  RateOptions,
  ScanOptions,
  SeedOptions,
  SolveOptions,
  StepOptions,
  WhyOptions,
} from "./options.js";
import type { Rating, Report, Technique, Verdict } from "./records.js";

export type * from "./options.js";
export type * from "./records.js";

export type Format =
  "line" | "grid" | "pencilmarks" | "hodoku" | "sukaku" | "sudokuwiki" | "minlex";

/** A puzzle of an input, or a part of the input that cannot be read. */
export type Entry =
  { line: number; label: string; position: string } | { line: number | null; error: string };

const LARGEST_U32 = 2 ** 32 - 1;

/** The whole path, and the puzzle's rating. */
export function solve(puzzle: string, options: SolveOptions = {}): Report {
  return ask("solve", puzzle, options);
}

/** The first step towards the easiest digit, or the mistakes that are in its way. */
export function hint(puzzle: string, options: HintOptions = {}): Report {
  return ask("hint", puzzle, options);
}

/** All that the techniques conclude in the position as it is. */
export function find(puzzle: string, options: FindOptions = {}): Report {
  return ask("find", puzzle, options);
}

/** The simplest step that removes a candidate such as `7r5c6`, or the verdict on a move such as `r5c6=7`. */
export function why(candidate: string, puzzle: string, options: WhyOptions = {}): Report {
  return ask("why", puzzle, { ...options, candidate });
}

/** Checks a chain in Eureka notation. The verdict is among the report's notes. */
export function check(chain: string, puzzle: string, options: StepOptions = {}): Report {
  return ask("check", puzzle, { ...options, chain });
}

/** The difficulty of the hardest step that the puzzle needs, from 1 to 12. */
export function rate(puzzle: string, options: RateOptions = {}): Rating {
  return ask("rate", puzzle, options);
}

/** Whether the puzzle passes filters such as `has: "exocet"`. */
export function scan(puzzle: string, options: ScanOptions): boolean {
  return ask("scan", puzzle, options);
}

/** A path as a post for the forums. */
export function post(puzzle: string, options: SolveOptions = {}): string {
  return engine.post(text(puzzle), json(options));
}

/** An SVG figure of the step of a path that has this index, counted from 0. */
export function figure(puzzle: string, step: number, options: SolveOptions = {}): string {
  return engine.figure_of_step(text(puzzle), json(options), step);
}

/** Every puzzle of a text, or of a file's bytes. Reading goes on after a fault. */
export function read(input: string | Uint8Array): Entry[] {
  const bytes = input instanceof Uint8Array ? input : new TextEncoder().encode(text(input));
  return JSON.parse(engine.read(bytes, LARGEST_U32));
}

/** The position in another format. */
export function convert(puzzle: string, format: Format): string {
  return engine.convert(text(puzzle), text(format));
}

/** New puzzles with one solution, each as a line. */
export function generate({ count = 1, ...options }: GenerateOptions = {}): string[] {
  if (!Number.isInteger(Number(count)) || count < 0) {
    throw new Error(`option count: ${count} is not a whole number`);
  }
  const series = json(seeded(options));
  return Array.from({ length: Number(count) }, (_, place) =>
    engine.call("generate", `${place}`, series),
  );
}

/** A position in which this technique is the next step. */
export function practice(technique: string, options: SeedOptions = {}): string {
  return engine.call("practice", text(technique), json(seeded(options)));
}

/** Checks a report: the proof of every step, and all else that it claims. */
export function verify(
  report: Report | string,
  options: { proofs_only?: boolean; time_limit?: number } = {},
): Verdict {
  return ask("verify", typeof report === "string" ? report : JSON.stringify(report), options);
}

/** The techniques, in the default order. */
export function techniques(): Technique[] {
  return JSON.parse(engine.techniques());
}

function ask<T>(command: string, input: string, options: object): T {
  return JSON.parse(engine.call(command, text(input), json(options)));
}

function json(options: object): string {
  return JSON.stringify(options, (_, value) => (typeof value === "bigint" ? `${value}` : value));
}

function seeded(options: SeedOptions): SeedOptions {
  return { ...options, seed: options.seed ?? crypto.getRandomValues(new Uint32Array(1))[0] };
}

/** The engine would take any other value for a place in its memory. */
function text(value: string): string {
  if (typeof value !== "string") throw new TypeError(`a text is expected, not ${typeof value}`);
  return value;
}
