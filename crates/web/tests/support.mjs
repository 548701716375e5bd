// What the tests share: the command line, and pages that fail their test on any console error or
// network request.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, ROOT, settle, WORKBENCH } from "../tools/chromium.mjs";

export const KRAKEN =
  ".....24.8..9..73...4..3..7...7.....98..6..1...5..8....13...............2....59.6.";
export const NUGGET =
  ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
/** No single is left in it, and one chain finishes it. */
export const CHAINS =
  ".896....7.3..78.96746129358.183..76996..17835357986..262.8..97..73.9.68.891764523";
export const HOSTILE = `<img src=x onerror="console.error(1)"></script><h6 id="x">`;

export const UPRIGHT = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...UPRIGHT, viewport: { width: 667, height: 375 } };

export const scratch = mkdtempSync(join(tmpdir(), "krakoku-"));

/** How long a test waits for the page. It only bounds a failure, and measures nothing. */
const PATIENCE_MILLISECONDS = 60_000;

let browser;

after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

/** What the command line prints. */
export function krakoku(...args) {
  const binary = process.env.KRAKOKU ?? join(ROOT, "target/debug/krakoku");
  const run = spawnSync(binary, args, { encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ifError(run.error);
  return run.stdout;
}

export const record = (...args) => JSON.parse(krakoku(...args, "--format", "json"));

/** A test with a page of its own, which has stored nothing. `origin` is a server that it may use. */
export function pageTest(name, body, { origin, ...device } = {}) {
  test(name, async () => {
    browser ??= await launch();
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ permissions, ...device });
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const faults = [];
    context.on("console", (message) => faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      const url = request.url();
      const isOwn = /^(file|blob|data):/.test(url) || (origin && url.startsWith(origin));
      if (!isOwn) faults.push(`a request for ${url}`);
    });
    try {
      await body(await context.newPage());
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}

export function workbenchTest(name, body, device) {
  const open = async (page) => {
    await page.goto(WORKBENCH.href);
    await settle(page);
    await body(page);
  };
  pageTest(name, open, device);
}

/** Clicks the visible button or tab with this name, and waits for any search that it starts. */
export async function press(page, name) {
  const options = { name, exact: true };
  await page.getByRole("button", options).or(page.getByRole("tab", options)).click();
  await settle(page);
}

export async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    await settle(page);
  }
}

export const text = (page, selector) => page.locator(selector).innerText();
export const count = (page, selector) => page.locator(selector).count();
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The cell with a name such as `r5c6`. */
export function cell(page, name) {
  return page.getByRole("gridcell", { name: `Row ${name[1]}, column ${name[3]}:` });
}

/** What a screen reader says of a cell, after its place. */
export async function content(page, name) {
  return (await cell(page, name).getAttribute("aria-label")).split(": ")[1];
}

/** Clicks a candidate such as `7r5c6` where it is drawn. */
export async function clickCandidate(page, name, options = {}) {
  const element = cell(page, name.slice(1));
  const { width } = await element.boundingBox();
  const slot = name[0] - 1;
  const at = (third) => ((third + 0.5) * width) / 3;
  const position = { x: at(slot % 3), y: at(Math.floor(slot / 3)) };
  await element.click({ position, ...options });
  await settle(page);
}

/** The digits of the board as a line, with a dot for each empty cell. */
export function filled(page) {
  return page.getByRole("gridcell").evaluateAll((cells) => {
    const digit = (cell) => /(?:given|solved) (\d)/.exec(cell.ariaLabel)?.[1] ?? ".";
    return cells.map(digit).join("");
  });
}

export async function assertOnScreen(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const screen = page.viewportSize();
  const isWithin =
    x >= 0 && y >= 0 && x + width <= screen.width + 1 && y + height <= screen.height + 1;
  assert.ok(isWithin, `${selector} is at ${[x, y, width, height]}`);
}
