// Starts Chromium for the tests and the tools, and says where the built files are.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const WORKBENCH = new URL("../../../target/web/krakoku.html", import.meta.url);
export const PACKAGE = new URL("../../../target/web/package/", import.meta.url);

/** The browser is `chromium` on the path, or the one that `CHROMIUM` names. */
export function launch() {
  const name = process.env.CHROMIUM ?? "chromium";
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/**
 * Waits until the workbench has started and runs no search.
 * @param {import("playwright-core").Page} page
 */
export async function settle(page) {
  await page.waitForSelector("[data-settled=true]", { state: "attached" });
}

/**
 * Pastes a text into the workbench, as Ctrl+V does outside its fields.
 * @param {import("playwright-core").Page} page
 * @param {string} text
 */
export async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await settle(page);
}
