// Opens what the user pastes, drops, picks or links to. Bad input leaves the board as it was.

import { byId, make } from "../../render/web/dom.js";
import { setCollection } from "./collection.ts";
import { field, onClick } from "./form.ts";
import { run } from "./jobs.ts";
import { readLink } from "./link.ts";
import { isStarting, openBoard, showStart } from "./screens.ts";
import { complain, say } from "./status.ts";
import type { Entry } from "./types.ts";
import { boardOf } from "./work.ts";

const MOST_MEGABYTES = 64;
const BYTES_IN_A_MEGABYTE = 1 << 20;
const MOST_ENTRIES = 10_000;
const MOST_FAULTS_SHOWN = 5;

const pasteBox = field("paste");
const filePicker = byId("file") as HTMLInputElement;

/** Says whether the text is a link to a board, whole or damaged. */
export function openLink(text: string): boolean {
  try {
    const linked = readLink(text);
    if (linked) openBoard(linked);
    return linked !== null;
  } catch (error) {
    complain(`the link cannot be read: ${(error as Error).message}`);
    return true;
  }
}

function openText(text: string) {
  if (!openLink(text)) openFile(new Blob([text]));
}

async function openFile(file: Blob) {
  say("");
  showFaults([]);
  if (file.size > MOST_MEGABYTES * BYTES_IN_A_MEGABYTE) {
    complain(`the workbench opens at most ${MOST_MEGABYTES} MB; the command line has no limit`);
    return;
  }
  const entries = await run({ kind: "read", file, most: MOST_ENTRIES + 1 }, "Reading");
  if (entries !== null) openEntries(JSON.parse(entries));
}

function openEntries(all: Entry[]) {
  const entries = all.slice(0, MOST_ENTRIES);
  const puzzles = entries.filter((entry) => "position" in entry);
  const faults = entries
    .filter((entry) => "error" in entry)
    .map(({ line, error }) => (line === null ? error : `line ${line}: ${error}`));

  if (puzzles.length === 0 && !isStarting()) {
    complain(faults[0]);
  } else if (puzzles.length === 1 && faults.length === 0) {
    pasteBox.value = "";
    openBoard({ board: boardOf(puzzles[0].position), label: puzzles[0].label });
  } else {
    showFaults(faults);
    showStart();
    if (puzzles.length > 0) setCollection(puzzles);
    if (all.length > MOST_ENTRIES) say(`Only the first ${MOST_ENTRIES} puzzles were read.`);
  }
}

function showFaults(faults: string[]) {
  const shown = faults.slice(0, MOST_FAULTS_SHOWN);
  if (faults.length > shown.length) shown.push(`and ${faults.length - shown.length} more faults`);
  byId("faults").replaceChildren(...shown.map((fault) => make("li", {}, fault)));
}

addEventListener("paste", (event) => {
  const target = event.target as Element;
  const text = event.clipboardData?.getData("text") ?? "";
  // A paste into a part of the box's text mends that text, and opens nothing yet.
  const { selectionStart, selectionEnd, value } = pasteBox as HTMLTextAreaElement;
  const fillsBox = target === pasteBox && selectionEnd - selectionStart === value.length;
  if (text && (fillsBox || !target.matches("input, textarea"))) openText(text);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openFile(file);
});
filePicker.addEventListener("change", () => {
  const file = filePicker.files?.[0];
  if (file) openFile(file);
  // The same file may be picked again once it has been mended.
  filePicker.value = "";
});
onClick("open-text", () => openText(pasteBox.value));
onClick("open-file", () => filePicker.click());
