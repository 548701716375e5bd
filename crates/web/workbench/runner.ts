// Runs jobs in a worker, one at a time. Each tab has a runner of its own, so a long search goes on
// while another tab is used.

import { byId } from "../../render/web/dom.js";
import type { Answer, Request } from "./engine.ts";
import type { Job, Reply } from "./worker.ts";

export class Cancelled extends Error {
  message = "Cancelled.";
}

export interface Running {
  /** Such as `Seeking a hint`. */
  doing: string;
  since: number;
  steps: number;
  settle(result: string | Error): void;
}

/** The state of the search for a request. */
export type Search =
  { state: "running" } | { state: "answered"; answer: Answer } | { state: "failed"; error: Error };

const DOING: Record<Request["command"], string> = {
  hint: "Seeking a hint",
  find: "Listing the steps",
  solve: "Seeking a path",
  why: "Seeking a reason",
  check: "Checking the chain",
};

export class Runner {
  running: Running | null = null;

  #worker: Worker | null = null;
  #last: { json: string; search: Search } | null = null;
  #module: WebAssembly.Module;
  #onChange: () => void;

  constructor(module: WebAssembly.Module, onChange: () => void) {
    this.#module = module;
    this.#onChange = onChange;
  }

  /** The search for a request. It is started unless it is the one that was asked for last. */
  search(request: Request): Search {
    const json = JSON.stringify(request);
    if (this.#last?.json !== json) {
      const last = { json, search: { state: "running" } as Search };
      this.#last = last;
      this.run({ kind: "show", request }, DOING[request.command])
        .then((text): Search => ({ state: "answered", answer: JSON.parse(text) }))
        .catch((error): Search => ({ state: "failed", error }))
        .then((search) => {
          last.search = search;
          this.#onChange();
        });
    }
    return this.#last.search;
  }

  /** Has the next `search` start afresh. */
  forget() {
    this.#last = null;
  }

  /** Runs a job in place of the one that is running, which fails as `Cancelled`. */
  run(job: Job, doing: string): Promise<string> {
    this.cancel();
    return new Promise((resolve, reject) => {
      const settle = (result: string | Error) => {
        this.running = null;
        if (result instanceof Error) reject(result);
        else resolve(result);
        this.#onChange();
      };
      this.running = { doing, since: performance.now(), steps: 0, settle };
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage(job);
      this.#onChange();
    });
  }

  /** A search cannot be interrupted from outside, so its worker is ended. */
  cancel() {
    if (this.running) this.#endWorker(new Cancelled());
  }

  #endWorker(cause: Error) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.running?.settle(cause);
  }

  #startWorker(): Worker {
    const script = new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onerror = () => this.#endWorker(new Error("the engine could not be started"));
    worker.postMessage(this.#module);
    return worker;
  }

  #receive(reply: Reply) {
    if (!this.running) return;
    if ("steps" in reply) this.running.steps = reply.steps;
    else if ("answer" in reply) this.running.settle(reply.answer);
    else if (!reply.isCrash) this.running.settle(new Error(reply.error));
    else this.#endWorker(new Error(`the engine failed (${reply.error}); your work is safe`));
  }
}
