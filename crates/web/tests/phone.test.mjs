// The workbench on a phone, as Chromium emulates one.

import assert from "node:assert/strict";
import { paste, settle, WORKBENCH } from "../tools/chromium.mjs";
import { assertOnScreen, CHAINS, KRAKEN, pageTest, SIDEWAYS, UPRIGHT } from "./support.mjs";

const NARROW = { ...UPRIGHT, viewport: { width: 320, height: 568 } };
const SMALLEST_FONT_WITHOUT_ZOOM = 16;

/** Runs in the page. The controls that are cut off at a side, have no name, or would zoom it. */
function faultyControls(smallestFont) {
  const isFaulty = (control) => {
    const { left, right } = control.getBoundingClientRect();
    const isField = control.matches("[type=text], textarea, select");
    const isCut = !isField && control.scrollWidth > control.clientWidth + 1;
    const zooms = isField && Number.parseFloat(getComputedStyle(control).fontSize) < smallestFont;
    const hasName =
      control.ariaLabel || control.labels.length > 0 || (!isField && control.textContent);
    return left < 0 || right > innerWidth + 1 || isCut || zooms || !hasName;
  };
  const controls = [...document.querySelectorAll("button, input, select, textarea")];
  return controls.filter((it) => it.checkVisibility() && isFaulty(it)).map((it) => it.outerHTML);
}

for (const [way, device] of Object.entries({ narrow: NARROW, sideways: SIDEWAYS })) {
  const body = async (page) => {
    const press = async (name) => {
      const options = { name, exact: true };
      const button = page.getByRole("button", options).or(page.getByRole("tab", options));
      await button.dispatchEvent("click");
      await settle(page);
      assert.deepEqual(await page.evaluate(faultyControls, SMALLEST_FONT_WITHOUT_ZOOM), [], name);
    };
    await page.goto(WORKBENCH.href);
    await settle(page);
    await paste(page, `${KRAKEN}\n${CHAINS}`);
    await paste(page, `${CHAINS} # A puzzle with a label that is rather long`);
    await assertOnScreen(page, "#board");
    await assertOnScreen(page, "#pad");
    assert.ok((await page.locator("#label").boundingBox()).width > 60);
    await page.locator("#pad").getByText("2").tap();
    await page.getByLabel("Row 1, column 1: solved 2").waitFor();
    const screens = [
      "Undo",
      "Colour",
      "Hint",
      "Which technique?",
      "Show the step",
      "Steps",
      "Path",
    ];
    screens.push("Simplest path", "Why", "Chain", "Share", "Settings", "New", "My puzzles");
    for (const name of screens) await press(name);
  };
  pageTest(`every control is whole and has a name, on a ${way} screen`, body, device);
}
