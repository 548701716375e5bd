// The board, by keyboard and mouse, and the settings.

import assert from "node:assert/strict";
import { CHAINS, KRAKEN, NUGGET, record } from "../support.mjs";
import { Key } from "./page.mjs";

export const TESTS = {
  async "digits and candidates are entered, undone and redone, also after a reload"(page) {
    await page.paste(KRAKEN);
    assert.equal(await page.content("r1c1"), "candidates 3 5 6 7");
    await page.keys("n", "3", "d", Key.ARROW_RIGHT, "7");
    assert.equal(await page.content("r1c1"), "candidates 5 6");
    await page.keys(Key.DELETE);
    assert.equal(await page.content("r1c1"), "candidates 5 6 7");
    await page.reload();
    await page.keys([Key.CONTROL, "z"]);
    assert.equal(await page.content("r1c2"), "solved 7");
    await page.keys([Key.CONTROL, "y"]);
    assert.equal(await page.content("r1c2"), "candidates 1 6 7");
  },

  async "a double click places a digit only in the Digit mode"(page) {
    await page.paste(KRAKEN);
    for (const mode of ["Candidate", "Highlight"]) {
      await page.press(mode);
      await page.doubleClick(page.cell("r1c1"));
      assert.equal(await page.filled(), KRAKEN);
    }
    await page.press("Digit");
    await page.point("7r1c1", "dblclick");
    assert.equal(await page.content("r1c1"), "solved 7");
    await page.press("Restart");
    assert.equal(await page.filled(), KRAKEN);
  },

  async "singles are filled in"(page) {
    await page.paste(KRAKEN);
    await page.press("Fill in singles");
    const { end_position } = record("solve", "--technique", "naked-single,hidden-single", KRAKEN);
    assert.equal(await page.filled(), end_position.split(":")[3].replaceAll("+", ""));
  },

  async "cells and candidates are highlighted and coloured"(page) {
    await page.paste(KRAKEN);
    await page.keys("f", "4");
    assert.deepEqual(new Set(await page.texts("#digits > :not(.faded)")), new Set(["4"]));
    await page.keys(Key.ESCAPE, "p");
    assert.equal(await page.count(".faded"), 0);
    await page.point("r1c1");
    await page.press("green");
    await page.fill("What a click", "Candidates");
    await page.point("7r1c1");
    assert.equal(await page.content("r1c1"), "candidates 3 5 6 7, coloured blue, 7 coloured green");
    await page.press("Clear colours");
    assert.equal(await page.count("#extras .paint"), 0);
  },

  async "partial notes are no mistake, and a hint comes as usual"(page) {
    await page.paste(NUGGET);
    await page.press("No candidates");
    await page.toggleNote("2r1c1", "2r3c1");
    await page.press("Mistakes");
    assert.equal(await page.text("#verdict"), "No mistakes.");
    await page.press("Hint");
    assert.match(await page.text("#clues"), /^Look at/);
  },

  async "a mistake is pointed at by degrees, and is not blamed on the puzzle"(page) {
    await page.paste(NUGGET);
    await page.toggleNote("7r1c1");
    await page.press("Path");
    assert.match(await page.text("#path"), /Your board has a mistake/);
    assert.doesNotMatch(await page.text("#app"), /no solution/);
    const verdicts = [];
    for (const button of ["Help me find it", "Which box?", "Which cell?", "Show the answer"]) {
      await page.press(button);
      verdicts.push(await page.text("#verdict"));
    }
    assert.deepEqual(verdicts, [
      "There is a mistake.",
      "There is a mistake in box 1.",
      "There is a mistake in r1c1.",
      "Mistake: the candidate 7 removed from r1c1 is right.",
    ]);
    await page.toggleNote("2r1c1", "5r1c1", "6r1c1", "8r1c1");
    assert.equal(await page.content("r1c1"), "empty");
    await page.press("Mistakes");
    assert.equal(await page.text("#verdict"), "There is a mistake.");
  },

  async "a full board is called solved only if it is"(page) {
    const { solution } = record("solve", KRAKEN);
    await page.paste(`.${solution.slice(1)}`);
    await page.keys(solution[1]);
    assert.equal(await page.text("#verdict"), "The board is full, but it is not right.");
    await page.keys(solution[0]);
    assert.equal(await page.text("#verdict"), "Solved.");
  },

  async "typing keeps its place through Undo and a reload, and stops at 81 cells"(page) {
    await page.press("Type one in");
    await page.keys("55");
    assert.equal(await page.content("r1c2"), "given 5, in conflict");
    await page.keys(Key.BACK_SPACE, [Key.CONTROL, "z"], [Key.CONTROL, "z"], Key.BACK_SPACE);
    await page.keys(KRAKEN.slice(0, 40));
    await page.reload();
    await page.keys(`${KRAKEN.slice(40)}1`);
    assert.match(await page.text("#notice"), /All 81 cells are typed/);
    await page.press("Done");
    assert.deepEqual([await page.filled(), await page.count("#flaw")], [KRAKEN, 0]);
  },

  async "editing the givens keeps the notes"(page) {
    await page.paste(KRAKEN);
    await page.toggleNote("3r1c1");
    await page.press("Edit the givens", "Done");
    assert.equal(await page.content("r1c1"), "candidates 5 6 7");
  },

  async "a bad number drops no other setting, no click is lost, and Reset is undone"(page) {
    await page.paste(CHAINS);
    await page.press("Settings");
    await page.fill("Largest fish", "9");
    await (await page.find("[name=max_fins]")).sendKeys("2");
    await page.click("#use-bug");
    await page.press("Reset all settings");
    assert.equal(await page.value("Most fins"), "");
    await page.press("Undo that");
    await page.reload();
    assert.deepEqual([await page.value("Largest fish"), await page.value("Most fins")], ["4", "2"]);
    assert.equal(await page.count("#use-bug:checked"), 0);
  },

  async "techniques are moved by keyboard and by dragging"(page) {
    const order = async () => (await page.texts("#techniques label")).map((it) => it.trim());
    await page.paste(CHAINS);
    await page.press("Settings");
    await (await page.find("#move-exocet")).sendKeys(Key.HOME);
    await page.driver.actions().sendKeys(Key.ARROW_DOWN).perform();
    assert.match((await order())[1], /^exocet/);
    const [from, to] = [await page.find("#move-exocet"), await page.find("#move-naked-subset")];
    await page.driver
      .actions()
      .move({ origin: from })
      .press()
      .move({ origin: to, y: 9 })
      .release()
      .perform();
    await page.settle();
    assert.match((await order())[4], /^exocet/);
  },
};
