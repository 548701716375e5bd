// What a learner can do in the course. Their progress goes into the library.

import { newDrill } from "./engine.ts";
import type { Item } from "./model/library.ts";
import {
  type Clutter,
  noProgress,
  type Progress,
  progressKey,
  suggestedClutter,
  withNewDrill,
} from "./model/progress.ts";
import type { Session } from "./session.ts";

export function progressOf({ library }: Session, id: string): Progress {
  return (library.get(progressKey(id)) as Progress | undefined) ?? noProgress(id);
}

export function changeProgress(session: Session, id: string, update: (own: Progress) => Progress) {
  const lastUsed = Date.now();
  const apply = (stored?: Item) => ({
    ...update((stored as Progress) ?? noProgress(id)),
    lastUsed,
  });
  session.storage.change({ key: progressKey(id), apply });
  session.set({});
}

export function openLesson(session: Session, id: string) {
  session.go({ screen: "lesson", key: id });
}

/** Goes on with the lesson's drill, unless that has been solved. */
export function openDrill(session: Session, id: string) {
  const { drill } = progressOf(session, id);
  if (drill && !drill.isSolved) session.go({ screen: "drill", key: id });
  else openNewDrill(session, id);
}

export function openNewDrill(session: Session, id: string, chosen?: Clutter) {
  const clutter = chosen ?? suggestedClutter(progressOf(session, id));
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  try {
    const line = newDrill(id, clutter, seed);
    changeProgress(session, id, (progress) => withNewDrill(progress, line, clutter));
    session.go({ screen: "drill", key: id });
  } catch (error) {
    session.complain(error);
  }
}
