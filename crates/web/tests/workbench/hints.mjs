// Help for a player with no notes: hints, the verdict on a move, and the review.

import assert from "node:assert/strict";
import { record } from "../support.mjs";

/** Its simplest step is a pointing pair that leads nowhere. A naked pair gives r4c9=2. */
const NEEDS_A_PAIR =
  "4.9.312.....894.3......2.94..5347.8...725934..4.1..9..61.9.3....3..25.19..241...3";
const HAS_SINGLES =
  ".4..82.7.2.....4..8....7...6...38...7...1.3.23..5..61..6825.7......745.3....9..2.";

async function place(page, candidate) {
  await page.point(candidate.slice(1));
  await page.keys(candidate[0]);
}

export const TESTS = {
  async "hints lead a player with no notes to the next digit"(page) {
    await page.paste(NEEDS_A_PAIR);
    await page.press("No candidates", "Hint");
    assert.equal(await page.text("#aim"), "It takes 2 steps to reach a digit.");
    await page.press("Which technique?");
    assert.equal(await page.text("#aim"), "It takes 2 steps to reach a digit in box 6.");
    await page.press("Show the step");
    assert.equal(await page.text(".name"), "Naked Pair");
    assert.match(await page.text("#help"), /reach r4c9=2/);
    await page.press("Apply");
    await page.keys("a", "a");
    assert.equal(await page.content("r4c9"), "solved 2");
  },

  async "a single is near the last move, and is drawn with its blockers and no notes"(page) {
    await page.paste(HAS_SINGLES);
    await page.press("No candidates");
    await place(page, "6r2c5");
    await page.keys("a");
    const position = await page.filled();
    const [step] = record("hint", "--near", "r2c5", position).steps;
    assert.notEqual(step.words, record("hint", position).steps[0].words);
    assert.equal(await page.text(".words"), step.words);
    assert.equal(await page.count("#marks .sight, #marks .blocker"), 2);
    assert.equal(await page.count("#digits .candidate"), 0);
  },

  async "the last move is judged"(page) {
    const verdict = async () => {
      await page.press("Was that justified?");
      return page.text("#judgement");
    };
    await page.paste(NEEDS_A_PAIR);
    assert.doesNotMatch(await page.text("#help"), /justified/);
    await place(page, "2r4c9");
    assert.match(await verdict(), /^r4c9=2 follows by logic, in 2 steps/);
    assert.equal(await page.text(".name"), "Naked Pair");
    await page.press("Next →");
    assert.equal(await page.text(".name"), "Naked Single");
    await page.press("Undo");
    await page.toggleNote("6r6c8");
    assert.match(await verdict(), /^r6c8<>6 follows by logic, in one step/);
    await page.press("Undo");
    await place(page, "8r1c2");
    assert.match(await verdict(), /likely a guess/);
    await place(page, "1r4c9");
    assert.match(await verdict(), /^r4c9=1 is wrong/);
    await place(page, "3r6c3");
    assert.match(await verdict(), /had a mistake before that move/);
  },

  async "a finished puzzle lists the techniques that it needed"(page) {
    const { steps } = record("solve", "--path", "hints", HAS_SINGLES);
    const count = (name) => `${name} × ${steps.filter((step) => step.name === name).length}`;
    await page.paste(HAS_SINGLES);
    assert.equal(await page.count("#needed"), 0);
    await page.press("Fill in singles");
    const names = [...new Set(steps.map(({ name }) => name))];
    assert.deepEqual((await page.texts("#needed li")).sort(), names.map(count).sort());
    assert.match(await page.text("#needed"), /this puzzle needs/);
    assert.equal(await page.count("#marks > *"), 0);
  },
};
