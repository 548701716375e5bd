// Runs the workbench's tests in Chromium, Firefox and WebKit, from a file and from a server.
//
// Chromium runs all of them from a file. The other browsers have a short list, and each has one
// test from a server, unless `EVERY_TEST_EVERYWHERE` is set.
// `BROWSERS` can name fewer browsers, between commas.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before, describe, it } from "node:test";
import { WORKBENCH } from "../tools/chromium.mjs";
import * as answers from "./workbench/answers.mjs";
import { BROWSERS, start } from "./workbench/browsers.mjs";
import * as course from "./workbench/course.mjs";
import * as hints from "./workbench/hints.mjs";
import * as library from "./workbench/library.mjs";
import { Page } from "./workbench/page.mjs";
import * as playing from "./workbench/playing.mjs";

const SHORT_LIST = {
  ...library.FROM_A_SERVER_TOO,
  ...library.EVERYWHERE,
  ...answers.EVERYWHERE,
  ...course.EVERYWHERE,
};
const ALL = {
  ...SHORT_LIST,
  ...library.TESTS,
  ...playing.TESTS,
  ...answers.TESTS,
  ...course.TESTS,
  ...hints.TESTS,
};

function testsFor(browser, origin) {
  if (process.env.EVERY_TEST_EVERYWHERE) return ALL;
  if (origin === "server") return library.FROM_A_SERVER_TOO;
  return browser === "chromium" ? ALL : SHORT_LIST;
}

const server = createServer((_, response) => {
  response.setHeader("Content-Type", "text/html");
  response.end(readFileSync(WORKBENCH));
});
await once(server.listen(0, "127.0.0.1"), "listening");
server.unref();
const ADDRESSES = { file: WORKBENCH.href, server: `http://127.0.0.1:${server.address().port}/` };

for (const name of process.env.BROWSERS?.split(",") ?? Object.keys(BROWSERS)) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await start(name);
    });
    after(() => browser?.stop());
    for (const [origin, url] of Object.entries(ADDRESSES)) {
      for (const [claim, body] of Object.entries(testsFor(name, origin))) {
        it(`${claim} (from a ${origin})`, async () => {
          const page = new Page(browser.driver, url);
          await page.closeOtherTabs();
          await page.startAfresh();
          await body(page);
          assert.deepEqual(await page.run(() => window.seen.errors), []);
        });
      }
    }
  });
}
