// The package's entry point in a browser or its worker. The engine is ready once this has been
// imported.

import start from "./engine.js";

await start({ module_or_path: new URL("engine_bg.wasm", import.meta.url) });

export * from "./index.js";
