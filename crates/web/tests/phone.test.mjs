// The workbench on a phone, as Chromium emulates one.

import assert from "node:assert/strict";
import { paste, settle, WORKBENCH } from "../tools/chromium.mjs";
import { assertOnScreen, CHAINS, KRAKEN, pageTest, SIDEWAYS, text, UPRIGHT } from "./support.mjs";

const NARROW = { ...UPRIGHT, viewport: { width: 320, height: 568 } };
const SMALLEST_FONT_WITHOUT_ZOOM = 16;
const MILLISECONDS_IN_A_SECOND = 1000;
const SECONDS_BETWEEN_TOUCHES = 0.05;
/** A tap that came sooner would count as a part of the gesture before it. */
const MILLISECONDS_BETWEEN_GESTURES = 600;

/** Runs in the page. Each control that is cut off, covered or nameless, or would zoom the page. */
function faultyControls(smallestFont) {
  const all = [...document.querySelectorAll("button, input, select, textarea")];
  const controls = all.filter((it) => it.checkVisibility());
  const box = (control) => control.getBoundingClientRect();
  const isField = (control) => control.matches("[type=text], textarea, select");
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  // Controls of different bars may scroll under one another.
  const barOf = (control) => control.closest(".pinned") ?? control.parentElement;
  const neighbours = (control) =>
    controls.filter((it) => it !== control && barOf(it) === barOf(control));
  const widthOfChoice = (select) => {
    const probe = document.createElement("select");
    probe.append(new Option(select.selectedOptions[0].text));
    probe.style.cssText = "position: fixed; max-width: none";
    document.body.append(probe);
    const { width } = box(probe);
    probe.remove();
    return width;
  };
  const faults = {
    "off the screen": (it) => box(it).left < 0 || box(it).right > innerWidth + 1,
    "cut off": (it) => !isField(it) && it.scrollWidth > it.clientWidth + 1,
    "too narrow": (it) => it.matches("select") && widthOfChoice(it) > box(it).width + 1,
    covered: (it) => neighbours(it).some((other) => overlap(box(it), box(other))),
    zooming: (it) => isField(it) && Number.parseFloat(getComputedStyle(it).fontSize) < smallestFont,
    nameless: (it) => !(it.ariaLabel || it.labels.length > 0 || (!isField(it) && it.textContent)),
  };
  return Object.entries(faults).flatMap(([fault, has]) =>
    controls.filter(has).map((it) => `${fault}: ${it.ariaLabel ?? it.textContent}`),
  );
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
    for (const name of ["Learn", "Junior Exocet", "Try it yourself", "Clue"]) await press(name);
    await assertOnScreen(page, "#board");
    await assertOnScreen(page, "#pad");
    // A long path has the widest count of steps.
    await paste(page, KRAKEN);
    for (const name of ["Path", "Simplest path", "Next hard", "Next hard"]) await press(name);
  };
  pageTest(`every control is whole and has a name, on a ${way} screen`, body, device);
}

/** Two taps of a finger. They carry their own times, so a slow machine does not part them. */
async function doubleTap(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const centre = { x: x + width / 2, y: y + height / 2 };
  const protocol = await page.context().newCDPSession(page);
  const tap = [
    { type: "touchStart", touchPoints: [centre] },
    { type: "touchEnd", touchPoints: [] },
  ];
  const start = Date.now() / MILLISECONDS_IN_A_SECOND;
  for (const [index, touch] of [...tap, ...tap].entries()) {
    const timestamp = start + index * SECONDS_BETWEEN_TOUCHES;
    await protocol.send("Input.dispatchTouchEvent", { ...touch, timestamp });
  }
  await page.waitForTimeout(MILLISECONDS_BETWEEN_GESTURES);
  await settle(page);
}

pageTest(
  "a double tap acts once, and places a digit only in the Digit mode",
  async (page) => {
    const button = (name) => page.getByRole("button", { name, exact: true });
    const press = async (name) => {
      await button(name).press("Enter");
      await settle(page);
    };
    const cell = page.getByLabel("Row 1, column 1:");
    const content = async () => (await cell.getAttribute("aria-label")).split(": ")[1];
    await page.goto(WORKBENCH.href);
    await settle(page);
    await paste(page, CHAINS);
    for (const [mode, expected] of [
      ["Candidate", "candidates 1 2 5"],
      ["Highlight", "candidates 1 2 5"],
      ["Colour", "candidates 1 2 5, coloured blue"],
      ["Digit", "solved 5, coloured blue"],
    ]) {
      await press(mode);
      await doubleTap(page, cell);
      assert.equal(await content(), expected, mode);
    }

    await press("Undo");
    await press("Undo");
    await doubleTap(page, button("Hint"));
    assert.match(await text(page, "#clues"), /^Look at [^.]*\.$/);
    await press("Which technique?");
    await press("Show the step");
    await doubleTap(page, button("Apply"));
    await page.getByLabel("Row 5, column 3: candidates 4").waitFor();
    await press("Undo");
    assert.equal(await button("Undo").getAttribute("aria-disabled"), "true");
  },
  UPRIGHT,
);
