// The engine, as the workbench offers it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { paste, settle } from "../tools/chromium.mjs";
import {
  CHAINS,
  cell,
  clickCandidate,
  clipboard,
  content,
  count,
  filled,
  KRAKEN,
  keys,
  krakoku,
  NUGGET,
  press,
  record,
  text,
  workbenchTest,
} from "./support.mjs";

const rows = (page, panel) => page.locator(`#${panel} .steps .text`).allInnerTexts();

workbenchTest("a hint comes by degrees, and hints alone finish a puzzle", async (page) => {
  await paste(page, CHAINS);
  const [step] = record("hint", CHAINS).steps;
  await press(page, "Hint");
  assert.match(await text(page, "#clues"), /^Look at [^.]*\.$/);
  await press(page, "Which technique?");
  assert.ok((await text(page, "#clues")).endsWith(`The technique is ${step.name}.`));
  assert.equal(await count(page, "#marks > *"), 0);
  await press(page, "Show the step");
  assert.equal(await text(page, "#play .words"), step.words);
  assert.equal(await count(page, "#marks > .doomed"), 1);
  await page.click("#play .signs summary");
  assert.match(await text(page, "#play .signs"), /7 is eliminated from r5c6/);
  await press(page, "Apply");
  const [victim] = step.eliminations;
  assert.ok(!(await content(page, victim.slice(1))).includes(victim[0]));
  while ((await filled(page)).includes(".")) await keys(page, "a");
  assert.equal(await text(page, "#notice"), "Solved.");
});

workbenchTest("a hint names the mistake that is in its way", async (page) => {
  await paste(page, NUGGET);
  await keys(page, "2", "h");
  assert.match(await text(page, "#play .ending"), /the 2 placed in r1c1 is wrong/);
});

workbenchTest("steps are listed, filtered and applied, and finishing ones marked", async (page) => {
  await paste(page, CHAINS);
  await press(page, "Steps");
  const all = await rows(page, "steps");
  const finishing = record("find", "--finishing", "singles", CHAINS).steps;
  assert.equal(
    await page.locator("#steps .steps mark", { hasText: "stte" }).count(),
    finishing.length,
  );
  assert.ok(all.length > finishing.length);

  await page.selectOption("#filter-technique", "xy-chain");
  await settle(page);
  assert.ok((await rows(page, "steps")).every((row) => row.includes("XY")));
  await page.selectOption("#filter-technique", "");
  await page.selectOption("#filter-digit", "5");
  await settle(page);
  assert.ok((await rows(page, "steps")).every((row) => /<>\d*5|=5|Kraken/.test(row)));
  await page.selectOption("#filter-digit", "");
  await clickCandidate(page, "5r2c3");
  assert.equal(await page.inputValue("#filter-victim"), "5r2c3");
  assert.ok((await rows(page, "steps")).length < all.length);
  await press(page, "Apply");
  assert.doesNotMatch(await content(page, "r2c3"), /5/);
});

workbenchTest("both paths are the command line's, and one can branch from them", async (page) => {
  await paste(page, KRAKEN);
  await press(page, "Path");
  for (const [name, kind] of [
    ["Short path", "short"],
    ["Simplest path", "simplest"],
  ]) {
    await press(page, name);
    const { steps, rating } = record("solve", "--path", kind, KRAKEN);
    const names = (await rows(page, "path")).map((row) => row.split(" ⇒ ")[0]);
    assert.deepEqual(names, [...steps.map((step) => step.name), "Solved"]);
    assert.ok((await text(page, "#rating")).startsWith(`Rating ${rating.toFixed(1)}`));
  }
  assert.doesNotMatch(await text(page, "#path"), /Solution:/);
  await page.locator("#path .steps button").nth(40).click();
  const before = await filled(page);
  assert.notEqual(before, KRAKEN);
  await press(page, "Branch");
  assert.ok(await page.isVisible("#play"));
  assert.equal(await filled(page), before);
  await press(page, "Undo");
  assert.equal(await filled(page), KRAKEN);
});

workbenchTest("it says why a candidate is false, or that it is true", async (page) => {
  await paste(page, NUGGET);
  await press(page, "Why");
  await clickCandidate(page, "3r7c9");
  assert.match(await text(page, "#why .name"), /^Junior Exocet/);
  await page.fill("#why-candidate", "r1c1<>7");
  await keys(page, "Enter");
  assert.match(await text(page, "#why .ending"), /7r1c1 is true/);
  await page.fill("#why-candidate", "r0c1");
  await keys(page, "Enter");
  assert.match(await text(page, "#notice"), /"r0c1" is not/);
});

workbenchTest("a chain is picked or typed, and checked link by link", async (page) => {
  await paste(page, CHAINS);
  await press(page, "Chain");
  const links = () => page.locator("#links li").allInnerTexts();
  for (const name of ["5r7c3", "5r7c5"]) await clickCandidate(page, name);
  assert.deepEqual(await links(), ["(5)r7c3 = (5)r7c5: fails"]);
  assert.equal(await count(page, "#extras .broken"), 1);
  await press(page, "Add to the last node");
  await clickCandidate(page, "5r7c6");
  assert.deepEqual(await links(), ["(5)r7c3 = (5)r7c56: holds"]);
  await press(page, "Take back");
  await press(page, "Take back");
  for (const name of ["5r8c1", "5r8c4", "5r2c4"]) await clickCandidate(page, name);
  assert.equal(await page.inputValue("#chain-text"), "5r7c3 = 5r8c1 - 5r8c4 = 5r2c4");
  assert.match(await text(page, "#chain .conclusions"), /r2c3<>5/);

  await page.fill("#chain-text", "(5)r7c3 = r8c1 - r2c4 = r8c4");
  await press(page, "Check");
  const verdicts = (await links()).map((link) => link.split(": ")[1]);
  assert.deepEqual(verdicts, ["holds", "fails", "not checked"]);
});

workbenchTest("the techniques, their order and the limits change the hint", async (page) => {
  const hint = async () => {
    await press(page, "Play");
    await keys(page, "h", "h", "h");
    const name = await text(page, "#play .name");
    await press(page, "Settings");
    return name;
  };
  await paste(
    page,
    ".5.6.....7...89...8.1.........5.12.....36....1.3....844.....9.........25..8...67.",
  );
  await keys(page, "a", "a", "a", "a", "a");
  await press(page, "Settings");
  await page.uncheck("#use-hidden-single");
  assert.notEqual(await hint(), "Hidden Single");
  await page.check("#use-hidden-single");
  await press(page, "Try hidden-single earlier");
  assert.match(await text(page, "#techniques li:first-child"), /hidden-single/);
  assert.equal(await hint(), "Hidden Single");

  await paste(page, CHAINS);
  await press(page, "Steps");
  const usual = (await rows(page, "steps")).length;
  await press(page, "Settings");
  await page.fill("[name=max_chain]", "4");
  await press(page, "Steps");
  assert.ok((await rows(page, "steps")).length < usual);
  await press(page, "Settings");
  await press(page, "Reset all settings");
  assert.equal(await page.inputValue("[name=max_chain]"), "14");
});

workbenchTest("a position, a post and a figure are handed over", async (page) => {
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    return readFileSync(await file.path());
  };
  const copied = async (name) => {
    await press(page, name);
    await page.getByText("Copied").waitFor();
    return clipboard(page);
  };
  await paste(page, CHAINS);
  await press(page, "Share");
  for (const format of [
    "line",
    "grid",
    "pencilmarks",
    "hodoku",
    "sukaku",
    "sudokuwiki",
    "minlex",
  ]) {
    await page.selectOption("#format", format);
    assert.equal(
      await copied("Copy the position"),
      krakoku("convert", "--to", format, CHAINS).trimEnd(),
    );
  }
  assert.match(String(await download("Save as SVG")), /^<svg/);

  await press(page, "Play");
  await keys(page, "h", "h", "h");
  const post = krakoku("hint", "--format", "forum", CHAINS)
    .replace(/^#.*\n/, "")
    .trimEnd();
  assert.ok((await copied("Copy as a post")).startsWith(post));
  assert.equal(String(await download("Save as SVG")), krakoku("hint", "--format", "svg", CHAINS));
  assert.equal((await download("Save as PNG")).toString("latin1", 1, 4), "PNG");
});

workbenchTest(
  "long work shows progress, leaves the board alive, and is cancelled",
  async (page) => {
    await paste(page, NUGGET);
    // Singles alone solve no hard puzzle, so the search for one goes on until it is cancelled.
    await press(page, "Settings");
    const uncheck = (boxes) => boxes.slice(2).map((box) => document.getElementById(box.id).click());
    await page.locator("#techniques input").evaluateAll(uncheck);
    await press(page, "Play");
    await press(page, "Open…");
    await page.click("#generate");
    await page.getByRole("progressbar").waitFor();
    await page.click("#resume");
    await cell(page, "r1c1").click();
    await page.keyboard.press("7");
    assert.equal(await content(page, "r1c1"), "solved 7");
    await press(page, "Cancel");
    assert.equal(await text(page, "#notice"), "Cancelled.");
    await keys(page, "h");
    assert.ok((await text(page, "#play")).match(/Look at|Nothing found/));
  },
);
