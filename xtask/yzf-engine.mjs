// Loads YZF's web engine in Node.

import { readFile } from "node:fs/promises";
import { join } from "node:path";

/**
 * Each method takes and gives JSON, but for the lines, which are HoDoKu's.
 * @typedef {object} Engine
 * @property {() => string} techniques_json
 * @property {(switches: string) => void} set_techniques_json
 * @property {(line: string, step: number) => string} all_steps_for_import_json
 * @property {(line: string, mostSteps: number) => string} solve_path_for_import_json
 */

/**
 * @param {string} folder It has sudoku_wasm.js and sudoku_wasm.wasm.
 * @returns {Promise<Engine>}
 */
export async function loadEngine(folder) {
  // Node takes a file that ends in .js for CommonJS, and this one is a module.
  const source = await readFile(join(folder, "sudoku_wasm.js"), "utf8");
  const location = JSON.stringify(import.meta.url);
  const located = source.replaceAll("import.meta.url", location);
  const { default: start } = await import(`data:text/javascript,${encodeURIComponent(located)}`);

  const bytes = new Uint8Array(await readFile(join(folder, "sudoku_wasm.wasm")));
  const wasm = await WebAssembly.compile(bytes);
  /** @type {(imports: WebAssembly.Imports, done: (it: WebAssembly.Instance) => void) => void} */
  const instantiateWasm = (imports, done) => {
    WebAssembly.instantiate(wasm, imports).then(done);
  };
  const { Engine } = await start({ instantiateWasm });
  return new Engine();
}
