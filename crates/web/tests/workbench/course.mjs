// The course: its lessons, its drills and the learner's progress.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/chromium.mjs";

/** Two drills of the X-Wing are solved, and the third has one on the 3s of rows 5 and 7. */
const LIBRARY = readFileSync(join(ROOT, "testdata/workbench-2/course.json"), "utf8");
const CORNERS = ["3r5c1", "3r5c7", "3r7c1", "3r7c7"];

async function openStoredDrill(page) {
  await page.give("drop", { "library.json": LIBRARY });
  await page.press("Learn", "Next: X-Wing", "Try it yourself");
}

async function mark(page, role, names) {
  await page.press(role);
  for (const name of names) await page.point(name);
}

export const EVERYWHERE = {
  async "a wrong answer is told why, and a right one is progress that is kept"(page) {
    await openStoredDrill(page);
    await mark(page, "Pattern", CORNERS.slice(1));
    await mark(page, "Remove", ["3r4c1"]);
    await page.press("Check");
    assert.equal(await page.text("#verdict"), "r5c1 also holds a 3, so row 5 is not covered.");
    assert.match(await page.content("r5c1"), /3 named in the verdict/);

    await page.reload();
    await mark(page, "Pattern", CORNERS.slice(0, 1));
    await page.press("Check", "Check");
    assert.match(await page.text("#verdict"), /^Right\. It also removes/);
    await page.press("All lessons");
    await page.reload();
    assert.match(await page.text("#course"), /X-Wing✓ Learnt, 3 solved/);
    assert.equal(await page.text("#course .primary"), "Next: Swordfish");
  },
};

export const TESTS = {
  async "a beginner is led to the first lesson, and fills a cell without notes"(page) {
    await page.press("Open the course", "Next: Full House");
    assert.match(await page.text("#lesson .worked > p"), /\d/);
    await page.press("Try it yourself");
    assert.equal(await page.count("#digits .candidate"), 0);
    await page.press("Clue", "Show the answer");
    const [, cell, digit] = /(r\dc\d)=(\d)/.exec(await page.text(".conclusions"));
    await page.press(digit);
    await page.point(cell);
    await page.press("Check");
    assert.equal(await page.text("#verdict"), "Right.");
    assert.match(await page.text("#drill"), /had help, so it does not count/);
  },

  async "Restart returns to the drill's position, there and on the board"(page) {
    await openStoredDrill(page);
    const start = await page.texts("#digits text");
    await mark(page, "Pattern", CORNERS);
    await page.press("Remove", "Restart");
    assert.equal(await page.text("#controls [aria-pressed=true]"), "Pattern");
    assert.equal(await page.count("#extras *"), 0);
    assert.deepEqual(await page.texts("#digits text"), start);

    await page.press("Play this puzzle");
    await page.toggleNote("3r4c1");
    await page.press("Restart");
    assert.deepEqual(await page.texts("#digits text"), start);
  },

  async "progress is exported with the library, and importing it twice adds nothing"(page) {
    await openStoredDrill(page);
    await page.give("drop", { "again.json": LIBRARY });
    const { progress } = JSON.parse(await page.saved("Export the library"));
    assert.deepEqual(progress, JSON.parse(LIBRARY).progress);

    await page.give("drop", { "bad.json": LIBRARY.replace('"unaided":2', '"unaided":"2"') });
    assert.match(await page.text("#faults"), /bad\.json: the course's progress: it is malformed/);
  },

  async "little clutter fades the digits that play no part"(page) {
    await page.press("Learn", "Naked Pair", "Try it yourself");
    const unfaded = new Set(await page.texts("#digits .candidate:not(.faded)"));
    assert.equal(unfaded.size, 2);
    await page.fill("Clutter", "high");
    assert.equal(await page.count("#digits .faded"), 0);
  },

  async "a technique beyond the course is practised, unless the settings rule it out"(page) {
    await page.press("Learn", "Template", "Another to practise", "Settings");
    await page.click("#use-template");
    await page.press("New", "Learn", "Template");
    assert.match(await page.text("#notice"), /template/i);
    assert.doesNotMatch(await page.text("#notice"), /time limit/);
  },
};
