// Runs one job at a time in the worker. A search cannot be interrupted from outside, so to cancel
// it is to replace the worker.

import { byId } from "../../render/web/dom.js";
import { compiledModule } from "./module.ts";
import { complain, endProgress, say, startProgress } from "./status.ts";
import type { Job, Reply } from "./types.ts";

interface Running {
  job: Job;
  steps: number;
  resolve: (answer: string | null) => void;
}

const script = new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" });
const scriptUrl = URL.createObjectURL(script);

let worker = startWorker();
let running: Running | null = null;

function startWorker(): Worker {
  const started = new Worker(scriptUrl);
  started.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
  started.onerror = () => receive({ error: "the engine could not be started", isCrash: false });
  started.postMessage(compiledModule);
  return started;
}

function replaceWorker() {
  worker.onmessage = null;
  worker.terminate();
  worker = startWorker();
}

function receive(reply: Reply) {
  if ("steps" in reply) {
    if (running) running.steps = reply.steps;
  } else if ("answer" in reply) {
    finish(reply.answer);
  } else {
    if (reply.isCrash) replaceWorker();
    complain(reply.isCrash ? `the engine failed (${reply.error}); your work is safe` : reply.error);
    finish(null);
  }
}

function finish(answer: string | null) {
  endProgress();
  running?.resolve(answer);
  running = null;
}

/**
 * Runs a job in place of the one that is running. Its answer is null if it is cancelled, or if it
 * fails, and then the user has been told why.
 */
export function run(job: Job, doing: string): Promise<string | null> {
  cancel();
  return new Promise((resolve) => {
    running = { job, steps: 0, resolve };
    startProgress(doing, () => running?.steps ?? 0);
    worker.postMessage(job);
  });
}

/** Says whether there was a job to cancel. */
export function cancel(): boolean {
  if (!running) return false;
  replaceWorker();
  finish(null);
  return true;
}

/** Cancels a search of the board, whose answer would be out of date. */
export function cancelSearch() {
  if (running?.job.kind === "show") cancel();
}

byId("cancel").addEventListener("click", () => {
  cancel();
  say("Cancelled.");
});
