// What the user does to the page as a whole: pasting, dropping, and clicking twice.

import type { App } from "./app.ts";
import { openFiles, openText } from "./opening.ts";

/** Two taps so close in time and place are one gesture. */
const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 24;

export function listenForInput(app: App) {
  const open = (data: DataTransfer | null) => {
    const text = data?.getData("text/plain") || data?.getData("text/uri-list");
    const files = [...(data?.files ?? [])];
    // A spreadsheet offers a picture of its cells beside their text.
    const isOnlyPictures = files.every((file) => file.type.startsWith("image/"));
    if (text && isOnlyPictures) openText(app, text);
    else if (files.length > 0) openFiles(app, files);
  };
  addEventListener("paste", (event) => {
    const target = event.target as HTMLTextAreaElement;
    // A paste into a part of the box's text mends that text, and opens nothing yet.
    const selected = target.selectionEnd - target.selectionStart;
    const fillsBox = target.id === "paste" && selected === target.value.length;
    if (fillsBox || !target.matches?.("input, textarea")) open(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer);
  });
}

/**
 * A control with `data-once` acts once for a double click. The second click is dropped wherever it
 * lands, since the first may have put another control under the pointer.
 */
export function dropRepeatedClicks() {
  let first: MouseEvent | null = null;
  let isTouch = false;
  const repeats = (event: MouseEvent) => {
    // A key or a screen reader clicks with a count of 0, and always at the same point.
    if (!first || event.detail === 0) return false;
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    const isSoon = event.timeStamp - first.timeStamp < DOUBLE_TAP_MILLISECONDS;
    // A browser counts the clicks of a mouse, but not always the taps of a finger.
    return event.detail > 1 || (isTouch && isSoon && distance < DOUBLE_TAP_PIXELS);
  };
  const filter = (event: MouseEvent) => {
    if (repeats(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      first = (event.target as Element).closest("[data-once]") && event;
    }
  };
  addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
  });
  addEventListener("click", filter, { capture: true });
  addEventListener("dblclick", filter, { capture: true });
}
