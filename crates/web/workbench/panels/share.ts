// The Share tab: the position as a link, as text in any format, or as a figure.

import { convert, figure } from "krakoku-engine";
import { copy, type ImageFormat, saveFigure } from "../export.ts";
import { addOptions, field, onClick } from "../form.ts";
import { linkTo } from "../link.ts";
import { constants } from "../module.ts";
import { complain } from "../status.ts";
import { addPanel } from "../tabs.ts";
import { review, work } from "../work.ts";

const FORMAT_NAMES: Record<string, string | undefined> = {
  line: "One line, digits only",
  grid: "Grid, digits only",
  pencilmarks: "Pencil-mark grid",
  hodoku: "HoDoKu line, with candidates",
  sukaku: "Sukaku, 729 characters",
  sudokuwiki: "SudokuWiki link",
  minlex: "Canonical form (minlex)",
};

const format = field("format");
const written = field("written");

function write() {
  written.value = review.line === null ? "" : convert(review.line, format.value);
}

/** Every format but the link needs a board that keeps the rules. */
function withLine(action: (line: string) => unknown) {
  if (review.line === null) complain(`the board breaks a rule: ${review.fault}`);
  else action(review.line);
}

function savePosition(imageFormat: ImageFormat) {
  withLine((line) => saveFigure(figure(line, work.label), "position", imageFormat));
}

addOptions("format", constants.formats, (id) => FORMAT_NAMES[id] ?? id);
format.value = "pencilmarks";
format.addEventListener("change", write);
onClick("copy-position", () => withLine(() => copy(written.value, "the position")));
onClick("copy-link", () => copy(linkTo(work), "the link"));
onClick("position-svg", () => savePosition("svg"));
onClick("position-png", () => savePosition("png"));

addPanel("share", { refresh: write });
