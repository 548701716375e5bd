// The tabs, and what a panel behind one of them must offer.

import { byId } from "../../render/web/dom.js";
import { cancelSearch } from "./jobs.ts";
import { nameOf } from "./names.ts";
import { onSettingsChange } from "./settings.ts";
import { cells, type Tool, useTool } from "./stage.ts";
import type { Viewer } from "./viewer.ts";
import { onChange } from "./work.ts";

export interface Panel extends Tool {
  viewer?: Viewer;
  /** The panel has been opened, or it is open and its answer has just been dropped. */
  refresh?(): void;
  /** The board or the settings have changed, so any answer is out of date. */
  forget?(): void;
  /** The panel's own shortcuts, by the key's name in lower case. */
  keys?: Record<string, () => void>;
}

const tabs = [...byId("tabs").children] as HTMLElement[];
const panels = new Map<string, Panel>();
const idOf = (tab: Element) => tab.getAttribute("aria-controls") ?? "";

export let openPanel: Panel = {};

export function addPanel(id: string, panel: Panel) {
  panels.set(id, { preview: () => panel.viewer?.preview() ?? null, ...panel });
}

export function openTab(id: string) {
  const hadFocus = document.querySelector("main")?.contains(document.activeElement);
  for (const tab of tabs) {
    const isOpen = idOf(tab) === id;
    tab.setAttribute("aria-selected", String(isOpen));
    tab.tabIndex = isOpen ? 0 : -1;
    byId(idOf(tab)).hidden = !isOpen;
    if (isOpen && hadFocus) tab.focus();
  }
  document.querySelector("main")?.scrollTo(0, 0);
  openPanel = panels.get(id) ?? {};
  useTool(openPanel);
  openPanel.refresh?.();
}

/** The input of a panel in which a click or a digit picks a candidate. */
export function picking(pick: (candidate: string) => void): Tool {
  return {
    pressDigit: (digit) => pick(nameOf(cells.selected, digit)),
    point(gesture, { candidate, slot }) {
      if (gesture === "click") pick(nameOf(cells.selected, candidate ?? slot));
    },
  };
}

function forgetAnswers() {
  cancelSearch();
  for (const panel of panels.values()) panel.forget?.();
  openPanel.refresh?.();
}

for (const [index, tab] of tabs.entries()) {
  tab.addEventListener("click", () => openTab(idOf(tab)));
  tab.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const next = tabs[(index + way + tabs.length) % tabs.length];
    openTab(idOf(next));
    next.focus();
  });
}
onChange((hasBoardChanged) => hasBoardChanged && forgetAnswers());
onSettingsChange(forgetAnswers);
