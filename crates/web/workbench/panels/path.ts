// The Path tab: the way from the board to the solution, to walk along or to branch from.

import { byId, setPressed } from "../../../render/web/dom.js";
import { onClick } from "../form.ts";
import { type Answer, search } from "../search.ts";
import { addPanel, openTab } from "../tabs.ts";
import { Viewer } from "../viewer.ts";
import { edit } from "../work.ts";

const KINDS = ["simplest", "short"];

const viewer: Viewer = new Viewer("path-viewer", { label: "Branch", run: branch });

/** The path is kept when the board goes to one of its positions, so that another can be tried. */
let isBranching = false;

function show(answer: Answer | null) {
  viewer.show(answer);
  byId("rating").textContent = answer?.rating ? `Rating ${answer.rating}` : "";
  byId("path-help").hidden = answer !== null;
  for (const kind of KINDS) setPressed(byId(kind), kind === answer?.request.options.path);
}

async function solve(kind: string) {
  const answer = await search("solve", { path: kind }, `Seeking the ${kind} path`);
  if (answer) show(answer);
}

/** Puts the position before the step that is shown on the player's board. */
function branch() {
  if (!viewer.position) return;
  isBranching = true;
  edit({ position: viewer.position.line });
  isBranching = false;
  openTab("play");
}

for (const kind of KINDS) onClick(kind, () => solve(kind));

addPanel("path", {
  viewer,
  forget: () => isBranching || show(null),
  keys: { a: branch, h: () => viewer.list.moveToHard() },
});
