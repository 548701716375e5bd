// The workbench's entry point. It starts the engine and the session, and ties them to the browser.

import startEngine from "krakoku-engine";
import { render } from "preact";
import { XzReadableStream } from "xz-decompress";
import { byId } from "../../render/web/dom.js";
import type { App } from "./app.ts";
import { dropRepeatedClicks, listenForInput } from "./gestures.ts";
import { findLinks } from "./model/link.ts";
import { STORAGE_KEYS } from "./model/version1.ts";
import { goingTo, TABS } from "./model/view.ts";
import { openText } from "./opening.ts";
import { Runner } from "./runner.ts";
import { Session } from "./session.ts";
import { Page } from "./views/page.tsx";

/** Unpacks the WebAssembly module that the page holds, and starts the page's own copy of it. */
async function loadEngine(): Promise<WebAssembly.Module> {
  const packed = atob(byId("module").textContent ?? "");
  // A plain loop is many times as fast as `Uint8Array.from`.
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = packed.charCodeAt(index);
  const unpacked = new XzReadableStream(new Response(bytes).body as ReadableStream);
  const compiled = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await startEngine({ module_or_path: compiled });
  return compiled;
}

function readOldStorage(): (string | null)[] {
  try {
    return STORAGE_KEYS.map((key) => localStorage.getItem(key));
  } catch {
    // A browser that forbids storage has none to read.
    return [];
  }
}

const module = await loadEngine().catch((error) => {
  byId("app").textContent = `This browser cannot run the engine, which needs WebAssembly: ${error}`;
  throw error;
});

let isStarted = false;
let isDrawDue = false;
let hasAskedToPersist = false;

/** Draws the page once the current event has made all its changes. */
function redraw() {
  if (!isStarted || isDrawDue) return;
  isDrawDue = true;
  queueMicrotask(() => {
    isDrawDue = false;
    render(<Page app={app} />, byId("app"));
    // A browser may ask the user about this, so it waits until there is something to keep.
    if (session.library.size > 0 && !hasAskedToPersist) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.();
    }
  });
}

const session = new Session({
  onChange: redraw,
  onNavigate: (route) => history.pushState(route, ""),
});
const runners = [...TABS, "opening", "rating"].map((name) => [name, new Runner(module, redraw)]);
const app: App = { session, runners: Object.fromEntries(runners) };

/** Follows a link in the address, and takes it out, or a reload would go back to it. */
function followLink() {
  const [link] = findLinks(location.hash);
  history.replaceState(session.view.route, "", location.href.split("#")[0]);
  if (link) openText(app, link);
}

await session.start(readOldStorage(), history.state);
isStarted = true;
followLink();
redraw();

listenForInput(app);
dropRepeatedClicks();
addEventListener("hashchange", followLink);
addEventListener("popstate", ({ state }) => state && session.show(goingTo(session.view, state)));
addEventListener("focus", () => session.storage.synchronise());
addEventListener("beforeunload", (event) => {
  if (session.storage.hasUnwritten) event.preventDefault();
});
