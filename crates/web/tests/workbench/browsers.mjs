// Starts Chromium, Firefox or WebKit under its WebDriver server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** How long a test waits for a browser. It only bounds a failure, and measures nothing. */
export const PATIENCE_MILLISECONDS = 60_000;

const CHROMIUM_ARGUMENTS = [
  "--headless",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  // Chromium does not start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** The command of each browser's driver, and the capabilities that it is asked for. */
export const BROWSERS = {
  chromium: {
    command: ["chromedriver"],
    capabilities: { browserName: "chrome", "goog:chromeOptions": { args: CHROMIUM_ARGUMENTS } },
  },
  firefox: {
    command: ["geckodriver"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: {
    // WebKitGTK has no headless mode.
    command: [
      "xvfb-run",
      "--auto-servernum",
      "--server-args=-screen 0 1400x1000x24",
      "WebKitWebDriver",
    ],
    capabilities: { browserName: "MiniBrowser" },
  },
};

/** The browser's driver, and a function that ends it. */
export async function start(name) {
  const { command, capabilities } = BROWSERS[name];
  const port = await findFreePort();
  const [program, ...options] = [...command, `--port=${port}`];
  const server = spawn(program, options, { stdio: "ignore", detached: true });
  await once(server, "spawn");
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE_MILLISECONDS);
  const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  const stop = () => driver.quit().finally(() => process.kill(-server.pid));
  return { driver, stop };
}
