// The ways into the workbench, and what it keeps.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { paste, ROOT, settle, WORKBENCH } from "../tools/chromium.mjs";
import {
  cell,
  clipboard,
  content,
  count,
  filled,
  HOSTILE,
  KRAKEN,
  keys,
  krakoku,
  NUGGET,
  press,
  record,
  text,
  workbenchTest,
} from "./support.mjs";

const INPUTS = join(ROOT, "testdata/inputs");

workbenchTest("the first screen invites a paste and offers an example", async (page) => {
  await page.evaluate((puzzle) => navigator.clipboard.writeText(puzzle), NUGGET);
  await keys(page, "Control+v");
  assert.equal(await filled(page), NUGGET);
  await press(page, "Open…");
  await press(page, "Try an example");
  assert.equal(await filled(page), KRAKEN);
  await press(page, "Undo");
  assert.equal(await filled(page), NUGGET);
});

workbenchTest("each sample file opens as the command line reads it", async (page) => {
  for (const name of readdirSync(INPUTS).filter((name) => /^(encoding|gzip|opens)/.test(name))) {
    const lines = krakoku("convert", join(INPUTS, name)).trim().split("\n");
    await page.setInputFiles("#file", join(INPUTS, name));
    await settle(page);
    if (lines.length > 1) await page.locator("#collection-list button").first().click();
    assert.equal(await filled(page), lines[0], name);
  }
});

workbenchTest("bad input gets the reader's message, and the board stays", async (page) => {
  await paste(page, KRAKEN);
  await paste(page, `55${".".repeat(79)}`);
  assert.equal(await text(page, "#notice"), "Line 1: digit 5 twice in row 1: r1c1 and r1c2.");
  await press(page, "Open…");
  await page.fill("#paste", KRAKEN.slice(1));
  await press(page, "Open");
  assert.match(await text(page, "#faults"), /line 1: 80 cells/);
  await press(page, "Back to the board");
  assert.equal(await filled(page), KRAKEN);
});

workbenchTest("a collection is listed by label, and a label stays text", async (page) => {
  await paste(page, `${KRAKEN} # first\n${KRAKEN.slice(1)}\n${NUGGET} # ${HOSTILE}\n`);
  assert.match(await text(page, "#faults"), /^line 2: /);
  await page.reload();
  await settle(page);
  assert.deepEqual(await page.locator("#collection-list li").allInnerTexts(), ["first", HOSTILE]);
  await page.fill("#collection-filter", "IMG");
  await page.click("#collection-list button");
  assert.equal(await filled(page), NUGGET);
  assert.equal(await text(page, "#label"), HOSTILE);
  assert.equal(await count(page, "img, #x"), 0);
});

workbenchTest("a puzzle is typed in, with a slip that is taken back", async (page) => {
  await press(page, "Type one in");
  await keys(page, "5", "5");
  assert.equal(await content(page, "r1c2"), "given 5, in conflict");
  await keys(page, "Backspace", "Backspace");
  await page.keyboard.type(KRAKEN);
  await keys(page, "Enter");
  assert.equal(await filled(page), KRAKEN);
  assert.equal(await text(page, "#notice"), "The puzzle has one solution.");
});

workbenchTest("a generated puzzle has the difficulty that was chosen", async (page) => {
  await page.selectOption("#difficulty", { label: "Hard: chains" });
  await press(page, "Generate");
  const { rating } = record("rate", await filled(page));
  assert.ok(rating >= 5.6 && rating < 8, rating);
});

workbenchTest("practice gives a position whose hint is the technique", async (page) => {
  for (const [id, name] of [
    ["skyscraper", /Skyscraper/],
    ["exocet", /Exocet/],
  ]) {
    await page.selectOption("#practice-technique", id);
    await press(page, "Practise");
    await press(page, "Another to practise");
    await keys(page, "h", "h");
    assert.match(await text(page, "#clues"), name);
    await press(page, "Open…");
  }
});

workbenchTest("the work and its history survive a reload", async (page) => {
  await paste(page, KRAKEN);
  await keys(page, "Shift+Digit3", "p", "Space", "d", "ArrowRight", "6");
  await page.reload();
  await settle(page);
  assert.equal(await content(page, "r1c1"), "candidates 5 7, coloured blue");
  await press(page, "Undo");
  assert.equal(await content(page, "r1c1"), "candidates 5 6 7, coloured blue");
});

workbenchTest("a link carries the candidates, and a damaged one is refused", async (page) => {
  await paste(page, `${KRAKEN} # ${HOSTILE}`);
  await keys(page, "Shift+Digit3");
  await press(page, "Share");
  await press(page, "Copy a link");
  const link = await clipboard(page);
  await paste(page, NUGGET);

  const damaged = [
    [link.slice(0, -4), "it has been cut short"],
    [link.replace("v=1", "v=2"), "it was made by a later release"],
    [link.replace("board=", "board=<b>"), "r1c1 is neither a digit nor candidates"],
  ];
  for (const [address, cause] of damaged) {
    await page.goto("about:blank");
    await page.goto(address);
    await settle(page);
    assert.equal(await text(page, "#notice"), `The link cannot be read: ${cause}.`);
    assert.equal(await filled(page), NUGGET);
  }
  await page.goto(link);
  await cell(page, "r1c1").and(page.getByLabel("candidates 5 6 7")).waitFor();
  assert.equal(await text(page, "#label"), HOSTILE);
  assert.equal(page.url(), WORKBENCH.href);
});

// These two files are as version 1 wrote them, and are never rewritten.
workbenchTest("the stored work and the link of version 1 open whole", async (page) => {
  const saved = (name) => readFileSync(join(ROOT, "testdata/workbench-1", name), "utf8");
  await page.evaluate(
    (items) => Object.assign(localStorage, items),
    JSON.parse(saved("storage.json")),
  );
  await page.reload();
  await settle(page);
  assert.equal(await content(page, "r1c1"), "candidates 5 7, coloured blue");
  assert.equal(await content(page, "r1c2"), "solved 6");
  await press(page, "Settings");
  assert.equal(await page.inputValue("[name=max_chain]"), "8");
  assert.equal(await page.isChecked("#use-bug"), false);
  await press(page, "Open…");
  assert.equal(await count(page, "#collection-list li"), 2);
  await paste(page, NUGGET);
  await paste(page, `https://example.org/${saved("link.txt")}`);
  assert.equal(await content(page, "r1c1"), "candidates 5 7");
});

workbenchTest("stored work that cannot be read is kept aside", async (page) => {
  await page.evaluate(() => localStorage.setItem("krakoku:work", '{"version":2}'));
  await page.reload();
  await settle(page);
  assert.match(await text(page, "#notice"), /stored work cannot be read: version 2/);
  await press(page, "Try an example");
  const aside = await page.evaluate(() => localStorage.getItem("krakoku:work:unreadable"));
  assert.equal(aside, '{"version":2}');
});
