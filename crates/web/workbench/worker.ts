// The worker, in which every search runs. Its first message is the compiled module, and each later
// one is a job.

import { generate, initSync, practice, read, Searcher } from "krakoku-engine";
import type { Job, Reply } from "./types.ts";

let searcher: Searcher;

function reply(message: Reply) {
  postMessage(message);
}

async function run(job: Job): Promise<string> {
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
      return read(new Uint8Array(await job.file.arrayBuffer()), job.most);
    case "generate":
      return generate(JSON.stringify(job.options), 0);
    case "practice":
      return practice(job.technique, JSON.stringify(job.options));
  }
}

addEventListener("message", async ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    searcher = new Searcher();
    return;
  }
  try {
    reply({ answer: await run(data) });
  } catch (error) {
    // A trap or a full stack leaves the engine unfit for use. Any other error is about the input.
    const isCrash = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    reply({ error: (error as Error).message, isCrash });
  }
});
