// The Chain tab, which checks the player's own chain link by link. Picking a candidate only adds
// to the chain's text, so a chain may be partly typed and partly picked.

import { byId, make, setPressed } from "../../../render/web/dom.js";
import { field, onClick, onSubmit } from "../form.ts";
import { linkShapes, type Mark } from "../marks.ts";
import { type Answer, search } from "../search.ts";
import { addPanel, picking } from "../tabs.ts";
import type { CheckedLink } from "../types.ts";
import { Viewer } from "../viewer.ts";

const CANDIDATE = /^[1-9]r[1-9]c[1-9]$/;
/** The last link and node of a chain, or the last cell of a group, or all of a lone node. */
const LAST_PICK = /(\s*[=,-])?[^=,-]*$/;

const viewer: Viewer = new Viewer("chain-viewer", { label: "Apply", run: apply });
const text = field("chain-text");

/** Whether the next candidate joins the last node, to make it a group. */
let isGrouping = false;

const signs = (): string[] => text.value.match(/[=-]/g) ?? [];

/** A chain that has been applied is done with. Any other change to the board keeps the text. */
function apply() {
  if (!viewer.preview()) return;
  viewer.apply();
  text.value = "";
}

function pick(candidate: string) {
  const chain = text.value.trim();
  const cell = candidate.slice(1);
  const sign = signs().at(-1) === "=" ? "-" : "=";
  if (!chain) text.value = candidate;
  else text.value = isGrouping ? `${chain},${cell}` : `${chain} ${sign} ${candidate}`;
  text.scrollLeft = text.scrollWidth;
  setGrouping(false);
  checkIfLinked();
}

function setGrouping(next: boolean) {
  isGrouping = next;
  setPressed(byId("chain-group"), isGrouping);
}

function rewrite(chain: string) {
  text.value = chain;
  checkIfLinked();
}

function checkIfLinked() {
  if (signs().length > 0) check();
  else show(null);
}

async function check() {
  show(null);
  const answer = await search("check", { chain: text.value }, "Checking the chain");
  if (answer) show(answer);
}

function show(answer: Answer | null) {
  viewer.show(answer);
  byId("links").replaceChildren(...(answer?.links ?? []).map(linkItem));
}

function linkItem({ text, holds }: CheckedLink) {
  if (holds === null) return make("li", { class: "soft" }, `${text}: not checked`);
  return make("li", { class: holds ? "good" : "bad" }, `${text}: ${holds ? "holds" : "fails"}`);
}

/** A chain that eliminates something is drawn as its step. Any other is drawn as it was written. */
function linksToDraw(): CheckedLink[] {
  return viewer.preview() ? [] : (viewer.answer?.links ?? []);
}

function marks(): Mark[] {
  const nodes = linksToDraw().flatMap(({ from, to }) => [...from, ...to]);
  if (CANDIDATE.test(text.value)) nodes.push(text.value);
  return [...new Set(nodes)].map((name) => ({ name, className: "picked", remark: "in the chain" }));
}

const takeBack = () => rewrite(text.value.replace(LAST_PICK, ""));

onSubmit("chain-form", check);
onClick("chain-group", () => setGrouping(!isGrouping));
onClick("chain-back", takeBack);
onClick("chain-clear", () => rewrite(""));

addPanel("chain", {
  viewer,
  forget: () => show(null),
  marks,
  lines: () => linksToDraw().flatMap(linkShapes),
  ...picking(pick),
  keys: { a: apply, backspace: takeBack },
});
