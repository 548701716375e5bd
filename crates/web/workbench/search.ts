// Asks the engine about the board as it stands.

import { run } from "./jobs.ts";
import { searchOptions, settings } from "./settings.ts";
import { complain, say } from "./status.ts";
import type { Options, Request, Shown } from "./types.ts";
import { review, work } from "./work.ts";

export interface Answer extends Shown {
  request: Request;
}

/** The answer is null if there is none, and then the user has been told why or has cancelled. */
export async function search(
  command: Request["command"],
  ownOptions: Options,
  doing: string,
): Promise<Answer | null> {
  if (review.line === null) {
    complain(`the board breaks a rule: ${review.fault}`);
    return null;
  }
  say("");
  const options = { ...searchOptions(), notation: settings.limits.notation, ...ownOptions };
  const request = { command, line: review.line, label: work.label, options };
  const shown = await run({ kind: "show", request }, doing);
  return shown === null ? null : { ...JSON.parse(shown), request };
}
