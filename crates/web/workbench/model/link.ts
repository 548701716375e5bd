// A link to what is on the screen: `#board=…&colours=…&chain=…&step=…&label=…&v=2`. The version
// comes last, so that a link which has been cut short is noticed. Every later release must go on
// reading each version.

import type { Options, Request } from "../engine.ts";
import { upgradeBoard } from "./version1.ts";
import { begin, lacksGivens, type Work, withDigitsAsGivens } from "./work.ts";

const VERSION = "2";
const COMMANDS = ["solve", "hint", "find", "why", "check"];

/** A step of an answer, and the one of its chains that is drawn, if one is chosen. */
export interface LinkedStep {
  request: Request;
  frame: number;
  chain: number | null;
}

export interface Linked {
  work: Work;
  step: LinkedStep | null;
}

/** The part of the link from its `#` on. */
export function writeLink({ work, step }: Linked): string {
  const colours = Object.entries(work.now.colours).map((pair) => pair.join("-"));
  const fields = {
    board: work.now.board,
    colours: colours.join("."),
    chain: work.chain,
    step: step ? JSON.stringify(step) : "",
    label: work.label,
    v: VERSION,
  };
  return `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
}

/** The links in a text, each from its `#` on. */
export function findLinks(text: string): string[] {
  return text.match(/#board=\S*/g) ?? [];
}

/** It throws the cause if the link is damaged. */
export function readLink(link: string): Linked {
  // A sentence's full stop or bracket may cling to the end.
  const [, body, version] = /^#(.*)&v=(\d+)/.exec(link) ?? [];
  if (!version) throw new Error("it has been cut short");
  if (version !== "1" && version !== VERSION) throw new Error("it was made by a later release");
  const fields = new URLSearchParams(body);
  const field = (name: string) => fields.get(name) ?? "";

  const written = version === "1" ? upgradeBoard(field("board")) : field("board");
  const hasUnknownGivens = version === "1" && lacksGivens(written);
  const board = hasUnknownGivens ? withDigitsAsGivens(written) : written;
  const pairs = field("colours").split(".").filter(Boolean);
  const colours = Object.fromEntries(pairs.map((pair) => pair.split("-")));
  const work = begin(board, {
    now: { board, colours, cursor: null },
    hasUnknownGivens,
    name: field("label"),
    // The label of the first version may have been a file's name, so it is not passed on.
    label: version === "1" ? "" : field("label"),
    chain: field("chain"),
  });
  return { work, step: field("step") ? readStep(field("step")) : null };
}

function readStep(json: string): LinkedStep {
  const { request, frame, chain } = parseOrNull(json) ?? {};
  if (!COMMANDS.includes(request?.command)) throw new Error("its step is malformed");
  const options: Options = { ...request.options };
  return {
    request: { command: request.command, line: String(request.line), options },
    frame: Number(frame),
    chain: Number.isInteger(chain) ? chain : null,
  };
}

function parseOrNull(json: string) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
