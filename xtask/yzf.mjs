// Asks YZF's engine for all Exocet steps of each position in a file of HoDoKu lines.
//
//     node yzf.mjs FOLDER FILE
//
// FOLDER has sudoku_wasm.js and sudoku_wasm.wasm. For each position this prints a line: the
// nanoseconds of CPU time, then the eliminations, such as 7r5c6.

import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** @typedef {{row: number, col: number, candidates: number[]}} Elimination */
/** @typedef {{path?: {step: {eliminations: Elimination[]}}[]}} Answer */

const EXOCET_KINDS = new Set(["JE", "SeniorExocet", "WeakExocet"]);
const NANOSECONDS_IN_A_MICROSECOND = 1000;

/**
 * The engine, with only its Exocets switched on.
 * @param {string} folder
 * @returns {Promise<{all_steps_for_import_json: (line: string, step: number) => string}>}
 */
async function loadEngine(folder) {
  // Node takes a file that ends in .js for CommonJS, and this one is a module.
  const source = await readFile(join(folder, "sudoku_wasm.js"), "utf8");
  const location = JSON.stringify(import.meta.url);
  const located = source.replaceAll("import.meta.url", location);
  const { default: start } = await import(`data:text/javascript,${encodeURIComponent(located)}`);

  const wasm = await WebAssembly.compile(await readFile(join(folder, "sudoku_wasm.wasm")));
  /** @type {(imports: WebAssembly.Imports, done: (it: WebAssembly.Instance) => void) => void} */
  const instantiateWasm = (imports, done) => {
    WebAssembly.instantiate(wasm, imports).then(done);
  };
  const { Engine } = await start({ instantiateWasm });

  const engine = new Engine();
  /** @type {{techniques: {kind: string}[]}} */
  const { techniques } = JSON.parse(engine.techniques_json());
  const switches = techniques.map(({ kind }) => [kind, EXOCET_KINDS.has(kind)]);
  engine.set_techniques_json(JSON.stringify(Object.fromEntries(switches)));
  return engine;
}

/**
 * @param {Elimination} elimination
 * @returns {string[]}
 */
function names({ row, col, candidates }) {
  return candidates.map((digit) => `${digit}r${row + 1}c${col + 1}`);
}

const [folder, file] = process.argv.slice(2);
const engine = await loadEngine(folder);
for (const line of (await readFile(file, "utf8")).trim().split("\n")) {
  const before = process.cpuUsage();
  /** @type {Answer} */
  const answer = JSON.parse(engine.all_steps_for_import_json(line, 0));
  const { user, system } = process.cpuUsage(before);
  const eliminations = (answer.path ?? []).flatMap(({ step }) => step.eliminations);
  console.log((user + system) * NANOSECONDS_IN_A_MICROSECOND, ...eliminations.flatMap(names));
}
