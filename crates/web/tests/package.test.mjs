// The npm package, packed and installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PACKAGE, ROOT } from "../tools/chromium.mjs";
import { CHAINS, KRAKEN, krakoku, NUGGET, pageTest, record, scratch } from "./support.mjs";

const run = (program, ...args) => execFileSync(program, args, { cwd: scratch, encoding: "utf8" });

writeFileSync(join(scratch, "package.json"), '{"type": "module"}');
const archive = run("npm", "pack", "--silent", fileURLToPath(PACKAGE)).trim();
run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${archive}`);
writeFileSync(join(scratch, "entry.js"), 'export * from "krakoku";');
const installed = join(scratch, "node_modules/krakoku");
const engine = await import(pathToFileURL(join(scratch, "entry.js")).href);

const everyTenth = (_, index) => index % 10 === 0;
const golden = engine.read(readFileSync(join(ROOT, "testdata/golden.txt"))).filter(everyTenth);
const sample = [KRAKEN, NUGGET, CHAINS, ...golden.map(({ position }) => position)];

test("paths, finds, hints and ratings are the command line's", () => {
  for (const puzzle of sample) {
    for (const command of ["solve", "find", "hint", "rate"]) {
      assert.deepEqual(engine[command](puzzle), record(command, puzzle), `${command} ${puzzle}`);
    }
  }
});

test("posts, figures and conversions are the command line's", () => {
  assert.ok(krakoku("solve", "--format=forum", KRAKEN).endsWith(engine.post(KRAKEN)));
  assert.equal(engine.figure(KRAKEN, 2), krakoku("solve", "--format=svg", "--step=3", KRAKEN));
  assert.equal(engine.convert(KRAKEN, "minlex"), krakoku("convert", "--to=minlex", KRAKEN).trim());
});

test("a seed gives the command line's puzzles", () => {
  for (const seed of [0, 7, 2n ** 64n - 1n]) {
    const lines = engine.generate({ seed, count: 3, symmetry: "rotational", rating: "4..7" });
    const args = [`--seed=${seed}`, "--count=3", "--symmetry=rotational", "--rating=4..7"];
    assert.deepEqual(
      lines,
      krakoku("generate", ...args)
        .trim()
        .split("\n"),
    );
  }
  assert.equal(
    engine.hint(engine.practice("w-wing"), { simplest: true }).steps[0].technique,
    "w-wing",
  );
});

test("a record is verified, and a forged one rejected", () => {
  const report = engine.solve(KRAKEN);
  assert.equal(engine.verify(report).steps_checked, report.steps.length);
  report.steps[0].truths = [];
  assert.equal(engine.verify(report).status, "rejected");
});

test("bad input and bad options are thrown with their cause", () => {
  assert.throws(() => engine.solve(`\n${KRAKEN.slice(1)}`), /line 2: 80 cells/);
  assert.throws(() => engine.solve(`${KRAKEN}\n${NUGGET}`), /line 2: a second puzzle/);
  assert.throws(() => engine.solve(KRAKEN, { max_size: 8 }), /max_size: 8 is not/);
  assert.throws(() => engine.hint(KRAKEN, { path: "short" }), /unknown option "path"/);
  assert.throws(() => engine.solve(undefined), TypeError);
  assert.equal(engine.rate(KRAKEN).status, "solved");
});

test("its example runs, and its types check a program", () => {
  copyFileSync(join(installed, "example.mjs"), join(scratch, "example.mjs"));
  assert.match(run("node", "example.mjs"), /Rated 9, and verified/);
  const program = `import { solve } from "krakoku";
    const name: string = solve("", { path: "short" }).steps[0].name;
    // @ts-expect-error
    solve("", { path: "long" });`;
  writeFileSync(join(scratch, "typed.ts"), program);
  const tsc = join(ROOT, "crates/web/node_modules/.bin/tsc");
  run(tsc, "--strict", "--noEmit", "--module", "nodenext", "typed.ts");
});

// The test answers the page's requests itself, from the installed files.
const origin = "http://package.test/";
const inBrowser = async (page) => {
  await page.route(`${origin}**`, (route) => {
    const name = route.request().url().slice(origin.length);
    if (name) return route.fulfill({ path: join(installed, name) });
    return route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' });
  });
  await page.goto(origin);
  const rate = async (puzzle) => (await import("./load-browser.js")).rate(puzzle);
  assert.deepEqual(await page.evaluate(rate, KRAKEN), record("rate", KRAKEN));

  const rateInWorker = (puzzle) => {
    const worker = new Worker("worker.js", { type: "module" });
    // The message is sent before the worker has its engine.
    worker.postMessage(puzzle);
    return new Promise((resolve) => worker.addEventListener("message", (it) => resolve(it.data)));
  };
  const script = `import { rate } from "./load-browser.js";
    onmessage = ({ data }) => postMessage(rate(data));`;
  writeFileSync(join(installed, "worker.js"), script);
  assert.deepEqual(await page.evaluate(rateInWorker, KRAKEN), record("rate", KRAKEN));
};
pageTest("it runs in a browser, and in a worker that loses no message", inBrowser, { origin });
