// The sheet that `krakoku sheet` writes, as Chromium prints it.

import assert from "node:assert/strict";
import { KRAKEN, krakoku, pageTest } from "./support.mjs";

pageTest("each page of a sheet takes one page of A4 or Letter", async (page) => {
  const puzzles = Array(13).fill(KRAKEN);
  for (const perPage of [1, 2, 4, 6]) {
    await page.setContent(krakoku("sheet", `--per-page=${perPage}`, ...puzzles));
    for (const format of ["A4", "Letter"]) {
      const pages = String(await page.pdf({ format })).match(/\/Type \/Page\b/g);
      assert.equal(pages.length, Math.ceil(puzzles.length / perPage) + 2);
    }
  }
});
