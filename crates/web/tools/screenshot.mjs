// Takes the README's picture: the example puzzle, at the first kraken of its path.

import { join } from "node:path";
import { launch, ROOT, settle, WORKBENCH } from "./chromium.mjs";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(WORKBENCH.href);
await settle(page);
await page.getByText("Try an example").click();
await page.getByRole("tab", { name: "Path" }).click();
await page.getByRole("button", { name: "Simplest path" }).click();
await settle(page);
await page.locator("#path .steps button", { hasText: "Kraken" }).first().click();
await settle(page);
await page.screenshot({ path: join(ROOT, "docs/figures/workbench.png") });
await browser.close();
