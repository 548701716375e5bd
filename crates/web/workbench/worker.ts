// The worker, in which every search runs. Its first message is the compiled module, and each later
// one is a job.

import { generate, initSync, practice, read, Searcher } from "krakoku-engine";
import type { Job, Reply } from "./types.ts";

let searcher: Searcher;

function reply(message: Reply) {
  postMessage(message);
}

function run(job: Job): string {
  switch (job.kind) {
    case "show": {
      let steps = 0;
      return searcher.show(JSON.stringify(job.request), () => reply({ steps: ++steps }));
    }
    case "figure":
      return searcher.figure(JSON.stringify(job.request), job.step);
    case "post":
      return searcher.post(JSON.stringify(job.request), job.step);
    case "read":
      return read(job.bytes, job.most);
    case "generate":
      return generate(JSON.stringify(job.options), 0);
    case "practice":
      return practice(job.technique, JSON.stringify(job.options));
  }
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    searcher = new Searcher();
    return;
  }
  try {
    reply({ answer: run(data) });
  } catch (error) {
    // The engine refuses bad input with a plain `Error`. Any other kind leaves it unfit for use.
    const { message, name } = error as Error;
    reply({ error: message, isCrash: name !== "Error" });
  }
});
