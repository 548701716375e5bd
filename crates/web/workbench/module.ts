// Unpacks the WebAssembly module that the page holds, and starts the page's own copy of it. That
// copy does only what takes no time, such as an edit of the board. Searches run in the worker.

import start, { constants as readConstants } from "krakoku-engine";
import { byId } from "../../render/web/dom.js";
import { complain } from "./status.ts";
import type { Constants } from "./types.ts";

async function load(): Promise<WebAssembly.Module> {
  const packed = atob(byId("module").textContent ?? "");
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const compiled = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await start({ module_or_path: compiled });
  return compiled;
}

export const compiledModule = await load().catch((error: Error) => {
  complain(`This browser cannot run the engine, which needs WebAssembly with SIMD: ${error}`);
  throw error;
});

export const constants: Constants = JSON.parse(readConstants());
