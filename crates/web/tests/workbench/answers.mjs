// The engine's answers, as the workbench gives them.

import assert from "node:assert/strict";
import { CHAINS, KRAKEN, krakoku, NUGGET, record } from "../support.mjs";

const XY_WING = "691...285483295176572..8943327854691968.3.52414592673875..8231923.5..86781....452";
/** A kraken fish of another digit removes 3r6c2. */
const STUCK =
  ":0000:x:.4..1.2.......9.7..1..........43.6..8......5....2+8....7.5..8......6..3..9........:313 613 813 516 824 827 829 233 333 633 833 536 743 943 952 753 953 957 959 763 963 586 596::";
const CHAIN = "5r7c3 = 5r8c1 - 5r8c4 = 5r2c4";

const rows = (page) => page.texts(".steps .text");

/** Shows the path of `KRAKEN` at its first step of several chains. */
async function showKraken(page) {
  await page.paste(KRAKEN);
  await page.press("Path", "Simplest path");
  const index = record("solve", KRAKEN).steps.findIndex((step) => step.chains?.length > 1);
  await page.click(`.steps li:nth-child(${index + 1}) button`);
}

export const EVERYWHERE = {
  async "a hint comes by degrees, and is applied once by a double click"(page) {
    await page.paste(CHAINS);
    const [step] = record("hint", CHAINS).steps;
    await page.press("Hint");
    assert.match(await page.text("#clues"), /^Look at [^.]*\.$/);
    await page.press("Which technique?");
    assert.ok((await page.text("#clues")).endsWith(`The technique is ${step.name}.`));
    assert.equal(await page.count("#marks > *"), 0);
    await page.press("Show the step");
    assert.equal(await page.text(".words"), step.words);
    assert.match(await page.saved("Save as PNG"), /^.PNG/);
    await page.doubleClick(page.button("Apply"));
    const [victim] = step.eliminations;
    assert.ok(!(await page.content(victim.slice(1))).includes(victim[0]));
    assert.deepEqual([await page.filled(), await page.text("#clues")], [CHAINS, ""]);
  },
};

export const TESTS = {
  async "steps are listed, filtered by what they show, and applied once"(page) {
    await page.paste(CHAINS);
    await page.press("Steps");
    const finishing = record("find", "--finishing", "singles", CHAINS).steps;
    const marks = await page.texts(".steps mark");
    assert.equal(marks.filter((mark) => mark === "stte").length, finishing.length);
    await page.fill("Digit", "4");
    assert.ok((await rows(page)).every((row) => /(<>|=)\d*4/.test(row)));
    await page.point("5r2c3");
    assert.match(await page.text(".conclusions"), /r2c3/);
    await page.doubleClick(page.button("Apply"));
    await page.press("Undo");
    assert.equal(await page.count("[aria-label=Undo][aria-disabled=true]"), 1);
  },

  async "a digit filter hides no step that removes the victim"(page) {
    await page.paste(STUCK);
    await page.press("Steps");
    await page.fill("Technique", "kraken-fish");
    await page.fill("Digit", "3");
    await page.point("3r6c2");
    assert.match(await page.text(".name"), /Kraken/);
    assert.match(await page.text(".conclusions"), /r6c2<>3/);
    assert.doesNotMatch(await page.text("#steps"), /no one step/i);
  },

  async "both paths are the command line's, and a path outlasts a branch and a reload"(page) {
    await page.paste(KRAKEN);
    await page.press("Path");
    for (const kind of ["Short", "Simplest"]) {
      await page.press(`${kind} path`);
      const { steps, rating } = record("solve", "--path", kind.toLowerCase(), KRAKEN);
      const names = (await rows(page)).map((row) => row.split(" ⇒ ")[0]);
      assert.deepEqual(names, [...steps.map((step) => step.name), "Solved"]);
      assert.ok((await page.text("#rating")).startsWith(`Rating ${rating.toFixed(1)}`));
    }
    assert.doesNotMatch(await page.text("#path"), /Solution:/);
    await page.click(".steps li:nth-child(41) button");
    const before = await page.filled();
    await page.press("Branch");
    assert.equal(await page.filled(), before);
    await page.press("Path");
    assert.equal(await page.text("#rating"), "");
    await page.press("Undo");
    await page.reload();
    assert.match(await page.text("#rating"), /^Rating/);
    assert.match(await page.text(".count"), /^41 of/);
  },

  async "a search goes on behind another tab, and one that is cancelled says so"(page) {
    const pressAtOnce = async (names) => {
      for (const name of names) {
        [...document.querySelectorAll("button")].find((it) => it.textContent === name).click();
        await new Promise((resolve) => queueMicrotask(resolve));
      }
    };
    await page.paste(NUGGET);
    await page.run(pressAtOnce, ["Path", "Simplest path", "Steps"]);
    await page.settle();
    await page.press("Path");
    assert.match(await page.text("#rating"), /^Rating 11/);

    const cancel = () => {
      [...document.querySelectorAll("button")]
        .find((it) => it.textContent === "Short path")
        .click();
      const pressed = new KeyboardEvent("keydown", { key: "Escape", bubbles: true });
      setTimeout(() => document.body.dispatchEvent(pressed));
    };
    await page.run(cancel);
    await page.settle();
    assert.match(await page.text("#path"), /Cancelled\.Search again/);
  },

  async "it says why a candidate is false, or that it is true"(page) {
    await page.paste(NUGGET);
    await page.press("Why");
    await page.point("3r7c9");
    assert.match(await page.text(".name"), /^Junior Exocet/);
    await page.fill("Candidate", "r1c1<>7");
    assert.match(await page.text(".ending"), /7r1c1 is true/);
  },

  async "a chain is picked, checked link by link, and kept"(page) {
    await page.paste(CHAINS);
    await page.press("Chain");
    for (const name of ["5r7c3", "5r7c5"]) await page.point(name);
    assert.deepEqual(await page.texts("#links li"), ["(5)r7c3 = (5)r7c5: fails"]);
    await page.press("Add to the last node");
    await page.point("2r1c1");
    assert.match(await page.text("#notice"), /A node has one digit/);
    await page.point("5r7c6");
    assert.deepEqual(await page.texts("#links li"), ["(5)r7c3 = (5)r7c56: holds"]);
    await page.press("Take back", "Take back");
    for (const name of ["5r8c1", "5r8c4", "5r2c4"]) await page.point(name);
    assert.equal(await page.value("Chain"), CHAIN);
    await page.press("Apply");
    await page.reload();
    assert.deepEqual(await page.texts("#chain .row"), [CHAIN]);
  },

  async "a chain with a wrong conclusion looks wrong, and cannot be applied"(page) {
    await page.paste(CHAINS);
    await page.press("Chain");
    await page.fill("Chain", CHAIN);
    assert.deepEqual([await page.count("#verdict.good"), await page.count(".primary")], [1, 1]);
    await page.fill("Chain", `${CHAIN} => -2 r1c1`);
    assert.deepEqual([await page.count("#verdict.bad"), await page.count(".primary")], [1, 0]);
  },

  async "a technique that is switched off is not used under another name"(page) {
    await page.paste(XY_WING);
    await page.press("Steps");
    assert.match(await page.text(".steps"), /XY-Wing/);
    await page.press("Settings");
    await page.click("#use-xy-wing");
    await page.press("Steps");
    assert.doesNotMatch(await page.text(".steps"), /(?<!ALS-)XY-Wing/);
    await page.press("Play", "Hint", "Which technique?");
    assert.doesNotMatch(await page.text("#clues"), /XY-Wing/);
  },

  async "a picture and a link have only the chain that is chosen"(page) {
    await showKraken(page);
    await page.press("Next chain");
    assert.equal((await page.saved("Save as SVG")).match(/<g class="c\d/g).length, 1);
    const [link, name] = [await page.copied("Copy a link"), await page.text(".name")];
    await page.startAfresh();
    await page.paste(link);
    assert.deepEqual(
      [await page.text(".name"), await page.text(".showing")],
      [name, "Only chain a"],
    );
  },

  async "a position and a post are the command line's"(page) {
    await page.paste(CHAINS);
    await page.press("Share");
    for (const format of ["line", "pencilmarks", "hodoku", "minlex"]) {
      await page.fill("Format", format);
      const written = krakoku("convert", "--to", format, CHAINS).trimEnd();
      assert.equal(await page.copied("Copy the position"), written);
    }
    await page.press("Play");
    await page.keys("a");
    // The post of one step does not say which digit the hint heads for.
    const [post] = krakoku("hint", "--format", "forum", CHAINS).split("\nIt takes");
    assert.ok((await page.copied("Copy as a post")).startsWith(post.trimEnd()));
  },

  async "a player walks into a case of a path, and out again"(page) {
    const { steps } = record("solve", NUGGET);
    const index = steps.findIndex((step) => step.technique === "cases");
    const [first] = steps[index].cases;
    const [digit, cell] = [first.assume[0][0], first.assume[0].slice(1)];
    await page.paste(NUGGET);
    await page.press("Path", "Simplest path");
    await page.click(`.steps li:nth-child(${index + 1}) button`);
    await page.press("Walk into case 1", "Next →");
    assert.equal(await page.content(cell), `solved ${digit}`);
    assert.equal(await page.text(".words"), first.steps[1].words);
    await page.press("Leave the case");
    assert.equal(await page.text(".name"), steps[index].name);
    assert.match(await page.content(cell), /^candidates/);
  },

  async "Explainer's ratings are the command line's, and go when the board changes"(page) {
    const [, ratings] = krakoku("rate", "--format", "forum", CHAINS).trim().split(" ");
    await page.paste(CHAINS);
    await page.press("Path", "Rate as Sudoku Explainer");
    assert.equal(await page.text("#explainer summary"), `Sudoku Explainer: ${ratings}`);
    await page.paste(KRAKEN);
    await page.press("Path");
    assert.equal(await page.count("#explainer"), 0);
  },
};
