// The workbench's entry point. Each module that is imported here attaches itself to its part of
// `index.html`.

import "./panels/play.ts";
import "./panels/steps.ts";
import "./panels/path.ts";
import "./panels/why.ts";
import "./panels/chain.ts";
import "./panels/share.ts";
import "./panels/settings.ts";
import "./keyboard.ts";
import "./make.ts";
import { byId, setEnabled } from "../../render/web/dom.js";
import { onClick } from "./form.ts";
import { openLink } from "./open.ts";
import { hasWork, showBoard, showStart } from "./screens.ts";
import { openTab } from "./tabs.ts";
import { canRedo, canUndo, onChange, redo, undo, work } from "./work.ts";

function showHeader() {
  byId("label").textContent = work.label;
  setEnabled(byId("undo"), canUndo());
  setEnabled(byId("redo"), canRedo());
}

/** The link is then taken out of the address, or a reload would go back to it. */
function followLink() {
  if (openLink(location.hash)) history.replaceState(null, "", location.href.split("#")[0]);
}

onClick("undo", undo);
onClick("redo", redo);
onClick("new", showStart);
onClick("resume", showBoard);
onChange(showHeader);
addEventListener("hashchange", followLink);

showHeader();
openTab("play");
if (hasWork()) showBoard();
else showStart();
followLink();
document.body.dataset.ready = "";
