// The package's entry point in a browser or its worker. The engine is ready once this has been
// imported.

import start, { initSync } from "./engine.js";

const address = new URL("engine_bg.wasm", import.meta.url);

if ("WorkerGlobalScope" in globalThis) {
  // While a worker's script awaits, the messages that reach it have no listener yet, and are lost.
  // So a worker blocks until it has the engine.
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  initSync({ module: request.response });
} else {
  await start({ module_or_path: address });
}

export * from "./index.js";
