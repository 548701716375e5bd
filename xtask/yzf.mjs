// Asks YZF's engine for all Exocet steps of each position in a file of HoDoKu lines.
//
//     node yzf.mjs FOLDER FILE
//
// FOLDER has sudoku_wasm.js and sudoku_wasm.wasm. For each position this prints a line: the
// nanoseconds of CPU time, then the eliminations, such as 7r5c6.

import { readFile } from "node:fs/promises";
import { loadEngine } from "./yzf-engine.mjs";

/** @typedef {{row: number, col: number, candidates: number[]}} Elimination */
/** @typedef {{path?: {step: {eliminations: Elimination[]}}[]}} Answer */

const EXOCET_KINDS = new Set(["JE", "SeniorExocet", "WeakExocet"]);
const NANOSECONDS_IN_A_MICROSECOND = 1000;

/**
 * @param {Elimination} elimination
 * @returns {string[]}
 */
function names({ row, col, candidates }) {
  return candidates.map((digit) => `${digit}r${row + 1}c${col + 1}`);
}

const [folder, file] = process.argv.slice(2);
const engine = await loadEngine(folder);
/** @type {{techniques: {kind: string}[]}} */
const { techniques } = JSON.parse(engine.techniques_json());
const switches = techniques.map(({ kind }) => [kind, EXOCET_KINDS.has(kind)]);
engine.set_techniques_json(JSON.stringify(Object.fromEntries(switches)));

for (const line of (await readFile(file, "utf8")).trim().split("\n")) {
  const before = process.cpuUsage();
  /** @type {Answer} */
  const answer = JSON.parse(engine.all_steps_for_import_json(line, 0));
  const { user, system } = process.cpuUsage(before);
  const eliminations = (answer.path ?? []).flatMap(({ step }) => step.eliminations);
  console.log((user + system) * NANOSECONDS_IN_A_MICROSECOND, ...eliminations.flatMap(names));
}
