// What one tab of the browser shows besides the library. None of it is work, so none of it is stored.

import type { InCase } from "../../../render/web/cases.js";
import type { Request } from "../engine.ts";
import { COLOURS } from "./work.ts";

export const TABS = ["play", "steps", "path", "why", "chain", "share", "settings"] as const;
export type Tab = (typeof TABS)[number];

/** A place in the app, to which the browser's Back returns. */
export interface Route {
  screen: "open" | "library" | "collection" | "board" | "course" | "lesson" | "drill";
  /** The library's key of the puzzle or the collection, or the id of the lesson. */
  key: string;
  tab: Tab;
}

/** What a digit does in the Play tab. */
export type Mode = "digit" | "note" | "highlight" | "colour";

/** What the user has asked about one board. It is dropped when the board changes. */
export interface Asked {
  /** How many degrees of the hint, and of the first mistake, have been given. */
  hintDegree: number;
  mistakeDegree: number;
  /** Whether the last move is being judged. */
  isJudging: boolean;
  /** The candidates that the Steps and Why tabs ask about. */
  victim: string;
  why: string;
  /** The question that a link has brought, in place of the open tab's own. */
  linked: Request | null;
  /** The step of the open tab's answer that is shown, and its one chain that is drawn. */
  frame: number;
  chain: number | null;
  /** What the board shows in place of that step, while one of its cases is open. */
  inCase: InCase | null;
}

export interface Notice {
  text: string;
  tone: "good" | "bad" | "plain";
  /** Takes back what the notice reports. */
  undo?: () => void;
  /** A text that the browser would not put on the clipboard. */
  toCopy?: string;
}

export interface View {
  route: Route;
  /** The selected cell. While givens are typed, null follows the work's cursor. */
  selected: number | null;
  mode: Mode;
  /** A digit, the board's `TWO_CANDIDATES`, or nothing. */
  highlight: string;
  colour: string;
  paintsCandidates: boolean;
  /** Whether the next pick joins the chain's last node. */
  isGrouping: boolean;
  techniqueFilter: string;
  digitFilter: string;
  asked: Asked;
  notice: Notice | null;
  /** Whether files are being read. */
  isOpening: boolean;
  /** What could not be read of the last input. */
  faults: string[];
}

export const NOTHING_ASKED: Asked = {
  hintDegree: 0,
  mistakeDegree: 0,
  isJudging: false,
  victim: "",
  why: "",
  linked: null,
  frame: 0,
  chain: null,
  inCase: null,
};

export const FIRST_VIEW: View = {
  route: { screen: "open", key: "", tab: "play" },
  selected: null,
  mode: "digit",
  highlight: "",
  colour: COLOURS[0],
  paintsCandidates: false,
  isGrouping: false,
  techniqueFilter: "",
  digitFilter: "",
  asked: NOTHING_ASKED,
  notice: null,
  isOpening: false,
  faults: [],
};

/** The view with another question, whose answer is shown from its start. */
export function asking(view: View, question: Partial<Asked>): View {
  const start = { linked: null, frame: 0, chain: null, inCase: null };
  return { ...view, asked: { ...view.asked, ...start, ...question } };
}

export function goingTo(view: View, route: Route): View {
  const next = { ...asking(view, {}), route, notice: null };
  if (route.key === view.route.key) return next;
  return { ...next, selected: null, highlight: "", asked: NOTHING_ASKED };
}

export function highlighting(view: View, what: string): View {
  return { ...view, highlight: what === view.highlight ? "" : what };
}
