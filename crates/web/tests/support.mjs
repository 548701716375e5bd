// What the tests share: the command line, and pages that fail their test on any console error or
// network request.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, ROOT } from "../tools/chromium.mjs";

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

/**
 * A test with a page of its own, which has stored nothing. `origin` is a server that it may use, and
 * `harmless` matches a message on the console that is no fault.
 */
export function pageTest(name, body, { origin, harmless, ...device } = {}) {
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
    assert.deepEqual(
      faults.filter((fault) => !harmless?.test(fault)),
      [],
    );
  });
}

export const text = (page, selector) => page.locator(selector).innerText();
export const count = (page, selector) => page.locator(selector).count();
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function assertOnScreen(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const screen = page.viewportSize();
  const isWithin =
    x >= 0 && y >= 0 && x + width <= screen.width + 1 && y + height <= screen.height + 1;
  assert.ok(isWithin, `${selector} is at ${[x, y, width, height]}`);
}
