// The line at the foot of the page: a notice, or the progress of a search.

import { byId } from "../../render/web/dom.js";

const MILLISECONDS_IN_A_SECOND = 1000;
/** The progress is shown this often. A search that ends sooner shows none. */
const PROGRESS_MILLISECONDS = 250;

let timer: number | undefined;

export function say(text: string, tone: "good" | "bad" | "" = "") {
  byId("notice").textContent = text;
  byId("notice").className = tone;
}

/** Shows a message of the engine's, which may lack a capital letter and a full stop. */
export function complain(cause: unknown) {
  const text = cause instanceof Error ? cause.message : String(cause);
  const startsWithCell = /^r\d/.test(text);
  const capitalised = startsWithCell ? text : text.charAt(0).toUpperCase() + text.slice(1);
  say(/[.?]$/.test(text) ? capitalised : `${capitalised}.`, "bad");
}

/** Shows what is being done and for how long, with the number of steps that it has found. */
export function startProgress(doing: string, countSteps: () => number) {
  const start = performance.now();
  document.body.dataset.busy = "";
  timer = window.setInterval(() => {
    const seconds = Math.floor((performance.now() - start) / MILLISECONDS_IN_A_SECOND);
    const steps = countSteps() > 1 ? `${countSteps()} steps, ` : "";
    byId("doing").textContent = `${doing}: ${steps}${seconds} s`;
    byId("busy").hidden = false;
  }, PROGRESS_MILLISECONDS);
}

export function endProgress() {
  clearInterval(timer);
  delete document.body.dataset.busy;
  byId("busy").hidden = true;
}
