// Measures the workbench in Chromium, and the npm package in Node.
//
//     node speed.mjs POSITIONS PUZZLES [FOLDER]
//
// The workbench opens the course's drills, and gives a hint and lists the steps of each of the
// POSITIONS. The package solves the PUZZLES, and so does YZF's engine if FOLDER has it.

import { readFile, stat } from "node:fs/promises";
import { loadEngine } from "../../../xtask/yzf-engine.mjs";
import { launch, PACKAGE, paste, settle, WORKBENCH } from "./chromium.mjs";

const MICROSECONDS_IN_A_MILLISECOND = 1000;
const MOST_STEPS_OF_YZF = 500;
const DRILLS_TIMED = 5;

/** @type {typeof import("../package/load-node.js")} */
const krakoku = await import(new URL("load-node.js", PACKAGE).href);

/** @param {string} file */
async function readPositions(file) {
  const entries = krakoku.read(await readFile(file));
  return entries.flatMap((entry) => ("position" in entry ? [entry.position] : []));
}

/**
 * Runs in the page. The milliseconds from a click until an element has text that has been painted.
 * @param {[button: string, result: string]} selectors
 */
async function timeClick([button, result]) {
  const start = performance.now();
  /** @type {HTMLElement} */ (document.querySelector(button)).click();
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  do await nextTask();
  while (document.querySelector("[data-settled=false]"));
  await new Promise(requestAnimationFrame);
  await nextTask();
  if (!document.querySelector(result)?.textContent) throw new Error(`${result} is empty`);
  return performance.now() - start;
}

/**
 * @param {string} what
 * @param {number[]} times
 */
function printTimes(what, times) {
  const sorted = [...times].sort((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)].toFixed(0);
  console.log(`${what}: median ${median} ms, slowest ${Math.max(...times).toFixed(0)} ms`);
}

/** @param {string[]} positions */
async function measureWorkbench(positions) {
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(WORKBENCH.href);
  await settle(page);
  const hints = [];
  const listings = [];
  /** @param {[string, string]} selectors */
  const time = (selectors) => page.evaluate(timeClick, selectors);
  for (const position of positions) {
    await paste(page, position);
    hints.push(await time(["#help .primary", "#clues"]));
    listings.push(await time(["[role=tab]:nth-child(2)", "#steps .step, #steps .ending"]));
  }
  await browser.close();
  printTimes("A hint", hints);
  printTimes("All steps", listings);
}

/** Opens every lesson, and some drills of each. */
async function measureCourse() {
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(WORKBENCH.href);
  await settle(page);
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  /** @param {[string, string]} selectors */
  const time = (selectors) => page.evaluate(timeClick, selectors);
  await press("Learn");
  const lessons = [];
  const drills = [];
  for (const name of await page.locator("#course .row").allTextContents()) {
    const row = page.getByRole("button", { name, exact: true });
    await row.evaluate((row) => row.setAttribute("id", "timed"));
    lessons.push(await time(["#timed", "#lesson"]));
    drills.push(await time(["#controls .primary", "#drill"]));
    for (let count = 1; count < DRILLS_TIMED; count++) {
      drills.push(await time(["#drill .another", "#drill"]));
    }
    await press("All lessons");
  }
  await browser.close();
  printTimes(`${lessons.length} lessons`, lessons);
  printTimes(`${drills.length} drills`, drills);
}

/**
 * The mean milliseconds of CPU time. A first pass warms the compiler up, and does not count.
 * @param {string[]} puzzles
 * @param {(puzzle: string) => unknown} solve
 */
function timeSolver(puzzles, solve) {
  for (const puzzle of puzzles) solve(puzzle);
  const before = process.cpuUsage();
  for (const puzzle of puzzles) solve(puzzle);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / MICROSECONDS_IN_A_MILLISECOND / puzzles.length;
}

const [positionsFile, puzzlesFile, yzfFolder] = process.argv.slice(2);
console.log(`The workbench has ${(await stat(WORKBENCH)).size} bytes.`);
await measureCourse();
await measureWorkbench(await readPositions(positionsFile));

const puzzles = await readPositions(puzzlesFile);
const rated = timeSolver(puzzles, (puzzle) => krakoku.solve(puzzle));
const unrated = timeSolver(puzzles, (puzzle) => krakoku.solve(puzzle, { no_rating: true }));
console.log(`A path: ${unrated.toFixed(1)} ms, and with its rating ${rated.toFixed(1)} ms`);
if (yzfFolder) {
  const yzf = await loadEngine(yzfFolder);
  /** @param {string} puzzle */
  const solve = (puzzle) => JSON.parse(yzf.solve_path_for_import_json(puzzle, MOST_STEPS_OF_YZF));
  const theirs = timeSolver(puzzles, solve);
  const ratios = [unrated, rated].map((ours) => (theirs / ours).toFixed(0));
  console.log(`YZF's path: ${theirs.toFixed(0)} ms, or ${ratios.join(" and ")} times as long`);
}
