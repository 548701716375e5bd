// The ways into the workbench, and what it keeps.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/chromium.mjs";
import { CHAINS, HOSTILE, KRAKEN, krakoku, NUGGET, record } from "../support.mjs";
import { Key } from "./page.mjs";

const sample = (name) => readFileSync(join(ROOT, "testdata", name), "utf8");
const rows = (page, list) => page.texts(`[aria-label=${list}] b`);

export const FROM_A_SERVER_TOO = {
  async "two tabs stay in step, and neither overwrites the other"(page) {
    await page.paste(KRAKEN);
    const switchTo = await page.openSecondTab();
    await page.keys(Key.ARROW_RIGHT, "6");
    await page.press("Settings");
    await page.fill("Largest fish", "5");
    await switchTo(0);
    await page.until(async () => (await page.content("r1c2")) === "solved 6");
    await page.keys("7");
    await page.press("Settings");
    await page.fill("Most nodes", "8");
    await switchTo(1);
    await page.reload();
    assert.deepEqual(
      [await page.value("Largest fish"), await page.value("Most nodes")],
      ["5", "8"],
    );
    assert.ok((await page.filled()).startsWith("76"));
    await page.press("Undo");
    assert.ok((await page.filled()).startsWith(".6"));
  },
};

export const EVERYWHERE = {
  // These two files are as version 1 wrote them, and are never rewritten.
  async "the stored work and the link of version 1 open whole"(page) {
    await page.startAfresh(JSON.parse(sample("workbench-1/storage.json")));
    assert.equal(await page.content("r1c1"), "candidates 5 7, coloured blue");
    assert.equal(await page.content("r1c2"), "solved 6");
    await page.press("Undo", "Undo", "Undo");
    assert.equal(await page.content("r1c1"), "candidates 3 5 6 7");
    await page.press("Settings");
    assert.equal(await page.value("Most nodes"), "8");
    assert.equal(await page.count("#use-bug:checked"), 0);
    await page.reload();
    await page.press("My puzzles");
    assert.deepEqual(await rows(page, "Puzzles"), ["Kraken"]);
    await page.press("My collection");
    assert.deepEqual(await rows(page, "Puzzles"), ["Kraken", "Golden Nugget"]);
    await page.visit(sample("workbench-1/link.txt").trim());
    assert.equal(await page.content("r1c1"), "candidates 5 7");
  },
};

export const TESTS = {
  async "a library is exported, and imported without duplicates"(page) {
    await page.paste(`${KRAKEN}\n${NUGGET}`);
    await page.press("Line 1");
    await page.keys("7");
    await page.press("My puzzles");
    const file = { "library.json": await page.saved("Export the library") };
    await page.startAfresh();
    await page.give("drop", file);
    await page.give("drop", file);
    assert.match(await page.text("#notice"), /^Imported 0 of 2/);
    assert.match(await page.text("[aria-label=Puzzles] li"), /^[^\n]*1 of 59 cells[^\n]*$/);
    assert.equal((await rows(page, "Collections")).length, 1);
  },

  // This is all that a browser held after several puzzles had been played in version 1.
  async "partial notes, pencil marks, typing and Redo of version 1 open whole"(page) {
    const stored = readFileSync(new URL("storage-1.json", import.meta.url), "utf8");
    await page.startAfresh(JSON.parse(stored));
    await page.press("Redo");
    assert.equal(await page.content("r1c3"), "solved 1");
    await page.press("My puzzles", "Golden Nugget", "Mistakes");
    assert.equal(await page.content("r1c1"), "candidates 2");
    assert.equal(await page.content("r1c2"), "solved 5, coloured blue");
    assert.equal(await page.text("#verdict"), "No mistakes.");
    await page.press("Undo", "Undo");
    assert.equal(await page.content("r1c1"), "candidates 2 5");
    await page.press("My puzzles", "Puzzle 896737");
    assert.equal(await page.content("r5c3"), "solved 4");
    await page.press("Restart");
    assert.equal(await page.filled(), CHAINS);
    await page.press("My puzzles", "Puzzle 537");
    await page.keys("1");
    assert.ok((await page.filled()).startsWith("53..71."));
  },

  // These two files are as version 2 wrote them, and are never rewritten.
  async "the exported library and the link of version 2 open whole"(page) {
    await page.give("drop", { "library.json": sample("workbench-2/library.json") });
    assert.deepEqual(await rows(page, "Deleted"), ["Golden Nugget"]);
    await page.press("Two puzzles.txt");
    assert.deepEqual(await rows(page, "Puzzles"), ["Kraken", "Golden Nugget"]);
    await page.press("My puzzles", "Chains");
    assert.equal(await page.content("r1c1"), "candidates 1 2, coloured blue");
    await page.press("Redo");
    assert.equal(await page.content("r5c3"), "solved 4");
    await page.press("Chain");
    assert.equal(await page.value("Chain"), "5r7c3 = 5r8c1");
    await page.press("Path");
    assert.match(await page.text(".count"), /^2 of/);
    await page.press("Settings");
    assert.equal(await page.value("Largest fish"), "5");

    await page.startAfresh();
    await page.visit(sample("workbench-2/link.txt").trim());
    assert.equal(await page.text("#label"), "Chains");
    assert.match(await page.text(".name"), /^Locked Candidates/);
    await page.press("Hide");
    assert.equal(await page.content("r1c1"), "candidates 1 2, coloured blue");
  },

  async "each puzzle of a collection keeps its own work"(page) {
    await page.paste(`${KRAKEN} # first\n${KRAKEN.slice(1)}\n${NUGGET} # ${HOSTILE}\n`);
    assert.match(await page.text("#faults li"), /^Line 2: /);
    await page.press("first");
    await page.keys("7");
    await page.back();
    await page.until(() => page.count(".home"));
    await page.fill("Find by label", "IMG");
    await page.press(HOSTILE);
    assert.equal(await page.filled(), NUGGET);
    assert.equal(await page.text("#label"), HOSTILE);
    assert.equal(await page.count("img, #x"), 0);
    await page.back();
    await page.until(() => page.count(".home"));
    await page.press("first");
    assert.equal(await page.content("r1c1"), "solved 7");
  },

  async "a link, a paste and a drop add to the library, and replace nothing"(page) {
    await page.paste(`${KRAKEN} # one`);
    await page.keys("7");
    await page.paste(`${KRAKEN}\n${NUGGET}`);
    await page.visit(sample("workbench-1/link.txt").trim());
    await page.give("drop", `${NUGGET} # two`);
    await page.give("drop", {
      "a.txt": CHAINS,
      "b.txt": `${CHAINS}\n${NUGGET}`,
      "c.pdf": "%PDF-1.4\n\0",
    });
    assert.match(await page.text("#faults li"), /^c\.pdf.*PDF/);
    assert.deepEqual(await rows(page, "Puzzles"), ["a.txt", "two", "Kraken", "one"]);
    assert.equal((await rows(page, "Collections")).length, 2);
    await page.press("one");
    assert.equal(await page.content("r1c1"), "solved 7");
  },

  async "a deletion is undone at once, or after a reload"(page) {
    await page.paste(`${KRAKEN} # one`);
    await page.paste(`${NUGGET} # two`);
    await page.press("My puzzles", "Delete one", "Undo that", "Delete two");
    await page.reload();
    assert.deepEqual(
      [await rows(page, "Puzzles"), await rows(page, "Deleted")],
      [["one"], ["two"]],
    );
    await page.press("Restore two");
    await page.fill("Find by name", NUGGET.slice(0, 20).replaceAll(".", "0"));
    assert.deepEqual(await rows(page, "Puzzles"), ["two"]);
  },

  async "a collection has 100,000 puzzles, and a larger one is refused"(page) {
    const drop = (puzzle, count) => {
      const files = [new File([`${puzzle}\n`.repeat(count)], "many.txt")];
      const dataTransfer = { files, getData: () => "" };
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    };
    await page.run(drop, KRAKEN, 100_001);
    await page.settle();
    assert.match(await page.text("#faults li"), /at most 100,000 puzzles/);
    await page.run(drop, KRAKEN, 100_000);
    await page.settle();
    await page.reload();
    await page.fill("Find by label", "line 100000");
    assert.deepEqual(await rows(page, "Puzzles"), ["Line 100000"]);
  },

  async "a write that fails stays on the screen until one succeeds"(page) {
    await page.run(() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await page.paste(KRAKEN);
    await page.keys("7", "h");
    await page.press("My puzzles");
    assert.match(await page.text("#failure"), /not stored: the browser's storage is full/);
    assert.match(await page.saved("Export it"), /s7/);
    await page.run(() => Object.assign(IDBObjectStore.prototype, { put: window.put }) && null);
    await page.press("Try again");
    await page.until(async () => (await page.count("#failure")) === 0);
    await page.visit();
    assert.equal(await page.content("r1c1"), "solved 7");
  },

  async "puzzles without a label can be told apart"(page) {
    await page.paste(KRAKEN);
    await page.paste(NUGGET);
    await page.press("My puzzles");
    assert.deepEqual(await rows(page, "Puzzles"), ["Puzzle 391535", "Puzzle 248973"]);
    assert.deepEqual(await page.texts(".givens"), [NUGGET, KRAKEN]);
  },

  async "a damaged puzzle of an imported collection hides no other"(page) {
    const puzzles = ["x", KRAKEN].map((position, index) => ({
      line: index + 1,
      label: "",
      position,
    }));
    const entries = [{ kind: "collection", name: "List", puzzles: JSON.stringify(puzzles) }];
    await page.paste(JSON.stringify({ kind: "krakoku-library", version: 2, entries }));
    assert.equal(await page.text("#notice"), "Imported 1 of 1.");
    await page.press("List");
    assert.deepEqual(await page.texts(".rows li"), ["Line 1 is damaged.", "Line 2"]);
  },

  async "old work that cannot be read is reported, and left where it is"(page) {
    await page.startAfresh({ "krakoku:work": "{" });
    assert.match(await page.text("#notice"), /^Older work cannot be read/);
    assert.equal(await page.run(() => localStorage.getItem("krakoku:work")), "{");
  },

  async "bad input gets the reader's message, and the board stays"(page) {
    await page.press("Try an example");
    await page.paste(`55${".".repeat(79)}`);
    assert.equal(await page.text("#faults li"), "Line 1: digit 5 twice in row 1: r1c1 and r1c2.");
    assert.equal(await page.filled(), KRAKEN);
  },

  async "a puzzle with no solution or several says so"(page) {
    await page.paste(`2${NUGGET.slice(1)}`);
    assert.equal(await page.text("#flaw"), "This puzzle has no solution.");
    await page.paste(NUGGET.replace("39", ".."));
    assert.equal(await page.text("#flaw"), "This puzzle has several solutions.");
  },

  async "pencil marks keep their digits, and say that the givens are not known"(page) {
    await page.paste(krakoku("convert", "--to=pencilmarks", CHAINS));
    assert.equal(await page.count("#unknown-givens"), 1);
    await page.keys(Key.ARROW_RIGHT, "1");
    assert.equal(await page.text("#notice"), "r1c2 is a given.");
    await page.press("Restart", "Mistakes");
    assert.deepEqual([await page.filled(), await page.text("#verdict")], [CHAINS, "No mistakes."]);
  },

  async "a link has the notes, the colours and the chain, and no file's name"(page) {
    await page.give("drop", { "secret.txt": CHAINS });
    await page.press("No candidates");
    await page.toggleNote("2r1c1");
    await page.keys("p", " ");
    await page.press("Chain");
    await page.fill("Chain", "5r7c3 = 5r8c1");
    await page.press("Share");
    const picture = await page.saved("Save as SVG");
    assert.deepEqual(picture.match(/class="(paint blue|candidate)" [dx]/g).length, 3);
    const link = await page.copied("Copy a link");
    assert.doesNotMatch(link + picture, /secret|file:/);

    await page.startAfresh();
    for (const [damaged, cause] of [
      [link.slice(0, -4), "it has been cut short"],
      [link.replace("v=2", "v=3"), "it was made by a later release"],
      [link.replace("board=", "board=<b>"), "r1c1 is neither a digit nor candidates"],
    ]) {
      await page.paste(damaged);
      assert.equal(await page.text("#faults li"), `The link cannot be read: ${cause}.`);
    }
    await page.paste(`See this (${link}).`);
    assert.equal(await page.content("r1c1"), "candidates 2, coloured blue");
    assert.equal(await page.value("Chain"), "5r7c3 = 5r8c1");
  },

  async "a generated puzzle has the difficulty that was chosen"(page) {
    await page.fill("Difficulty", "hard");
    await page.press("Generate");
    const { grade } = record("rate", "--columns", "grade", await page.filled());
    assert.equal(grade, "hard");
  },
};
