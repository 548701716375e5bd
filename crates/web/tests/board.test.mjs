// The workbench's board, by keyboard, mouse and touch.

import assert from "node:assert/strict";
import { paste } from "../tools/chromium.mjs";
import {
  assertOnScreen,
  CHAINS,
  cell,
  clickCandidate,
  content,
  count,
  filled,
  KRAKEN,
  keys,
  press,
  record,
  SIDEWAYS,
  text,
  UPRIGHT,
  workbenchTest,
} from "./support.mjs";

workbenchTest("digits and candidates are entered by keyboard, undone and redone", async (page) => {
  await paste(page, KRAKEN);
  assert.equal(await content(page, "r1c1"), "candidates 3 5 6 7");
  await keys(page, "Shift+Digit3", "ArrowRight", "7");
  assert.equal(await content(page, "r1c2"), "solved 7");
  assert.equal(await content(page, "r1c1"), "candidates 5 6");
  await keys(page, "Delete");
  assert.equal(await content(page, "r1c1"), "candidates 5 6 7");
  await keys(page, "Control+z");
  assert.equal(await content(page, "r1c2"), "solved 7");
  await keys(page, "Control+y", "n", "1");
  assert.equal(await content(page, "r1c2"), "candidates 6 7");
  await cell(page, "r1c6").click();
  await keys(page, "d", "1");
  assert.equal(await text(page, "#notice"), "r1c6 is a given.");
});

workbenchTest("the mouse places a candidate or strikes it out", async (page) => {
  await paste(page, KRAKEN);
  await clickCandidate(page, "5r1c1", { button: "right" });
  assert.equal(await content(page, "r1c1"), "candidates 3 6 7");
  await clickCandidate(page, "7r1c1", { clickCount: 2 });
  assert.equal(await content(page, "r1c1"), "solved 7");
  await press(page, "Restart");
  assert.equal(await content(page, "r1c1"), "candidates 3 5 6 7");
});

workbenchTest("all candidates and all singles are filled in", async (page) => {
  await paste(page, KRAKEN);
  await press(page, "No candidates");
  assert.equal(await content(page, "r1c1"), "empty");
  await press(page, "All candidates");
  assert.equal(await content(page, "r1c1"), "candidates 3 5 6 7");
  await press(page, "Fill in singles");
  const { end_position } = record("solve", "--technique", "naked-single,hidden-single", KRAKEN);
  assert.equal(await filled(page), end_position.split(":")[3].replaceAll("+", ""));
});

workbenchTest("a digit or the cells with two candidates are highlighted", async (page) => {
  await paste(page, CHAINS);
  const unfaded = () => page.locator("#digits > :not(.faded)").allTextContents();
  await keys(page, "f", "4");
  assert.deepEqual(new Set(await unfaded()), new Set(["4"]));
  await press(page, "Cells with two candidates");
  const pairs = await page.getByLabel(/candidates \d \d$/).count();
  assert.equal((await unfaded()).length, 2 * pairs);
  await keys(page, "Escape");
  assert.equal(await count(page, ".faded"), 0);
});

workbenchTest("cells and candidates are coloured", async (page) => {
  await paste(page, KRAKEN);
  await press(page, "Colour");
  await cell(page, "r1c1").click();
  await press(page, "green");
  await page.selectOption("#paint-target", "candidate");
  await clickCandidate(page, "7r1c1");
  assert.equal(await content(page, "r1c1"), "candidates 3 5 6 7, coloured blue, 7 coloured green");
  assert.equal(await count(page, "#extras .paint"), 2);
  await press(page, "Clear colours");
  assert.equal(await count(page, "#extras .paint"), 0);
});

workbenchTest("conflicts and mistakes show only on request", async (page) => {
  await paste(page, KRAKEN);
  await keys(page, "2");
  assert.equal(await content(page, "r1c1"), "solved 2");
  await keys(page, "h");
  assert.match(await text(page, "#notice"), /breaks a rule: digit 2 twice in row 1/);
  await press(page, "Mistakes");
  assert.equal(await content(page, "r1c6"), "given 2, in conflict");
  assert.match(await text(page, "#verdict"), /the 2 placed in r1c1 is wrong/);
  await press(page, "Undo");
  assert.equal(await text(page, "#verdict"), "No mistakes.");
});

for (const [way, device] of [
  ["upright", UPRIGHT],
  ["sideways", SIDEWAYS],
]) {
  const body = async (page) => {
    await paste(page, CHAINS);
    await assertOnScreen(page, "#board");
    await assertOnScreen(page, "#pad");
    await cell(page, "r1c1").tap();
    await page.locator("#pad").getByText("2").tap();
    assert.equal(await content(page, "r1c1"), "solved 2");
    await press(page, "Undo");
    for (const name of ["Hint", "Which technique?", "Show the step"]) await press(page, name);
    await assertOnScreen(page, "#board");
    await assertOnScreen(page, "#play .title");
    await assertOnScreen(page, "#hint");
    for (const tab of await page.getByRole("tab").all()) {
      await tab.tap();
      const overflows = (main) => main.scrollWidth > main.clientWidth;
      assert.equal(await page.locator("main").evaluate(overflows), false);
    }
  };
  workbenchTest(`it works by touch on a phone held ${way}`, body, device);
}

workbenchTest("it follows the dark theme", async (page) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await paper(), "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await paper(), "rgb(22, 26, 34)");
});

workbenchTest("the tabs are reached by keyboard, and every control has a name", async (page) => {
  const assertAllNamed = async () => {
    const unnamed = /- (button|textbox|searchbox|combobox|checkbox|spinbutton|gridcell)(:|$| \[)/m;
    assert.doesNotMatch(await page.locator("body").ariaSnapshot(), unnamed);
  };
  await assertAllNamed();
  await paste(page, CHAINS);
  await keys(page, "Tab");
  for (const name of ["Steps", "Path", "Why", "Chain", "Share", "Settings", "Play"]) {
    await keys(page, "ArrowRight");
    assert.ok(await page.getByRole("tabpanel", { name }).isVisible());
    await assertAllNamed();
  }
});
