// Shows the engine's answer in a panel: its steps, one of them in full, and what can be done with it.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { CaseWalker } from "../../../render/web/cases.js";
import { StepList } from "../../../render/web/list.js";
import { StepView } from "../../../render/web/step.js";
import type { Scene } from "../app.ts";
import { type Answer, constants } from "../engine.ts";
import { isSound } from "../model/requests.ts";
import { Cancelled } from "../runner.ts";
import { sentence } from "../session.ts";
import { copyLink, copyPost, savePicture } from "../sharing.ts";
import { Button, Embedded, useShortcuts } from "./controls.tsx";

/** The main thing to do with the step that is shown, such as to apply it. */
interface Action {
  label: string;
  run(): void;
}

/** The answer to the open tab's question, or why there is none. */
export function Outcome({ scene, action }: { scene: Scene; action?: Action }) {
  const { session, runner, search, answer, shown } = scene;
  if (search?.state === "failed") {
    const again = () => {
      runner.forget();
      session.set({});
    };
    const isCancelled = search.error instanceof Cancelled;
    return (
      <div class="bar" role="status">
        <span class={isCancelled ? "ending" : "ending bad"}>{sentence(search.error)}</span>
        {isCancelled && <Button action={again}>Search again</Button>}
      </div>
    );
  }
  if (!answer) return null;
  if (shown) return <Steps scene={scene} answer={answer} shown={shown} action={action} />;
  const isFilteredOut = answer.effects.length > 0 && scene.request?.command === "find";
  return (
    <p class="ending" role="status">
      {isFilteredOut ? "None of the steps eliminates or places that digit." : answer.walk.ending}
    </p>
  );
}

/** Says why the engine cannot reason from the board, without giving the mistake away. */
export function Obstacle({ scene: { session, review } }: { scene: Scene }) {
  if (isSound(review) || (review.flaw && !review.mistake)) return null;
  const seek = () => {
    session.go({ tab: "play" });
    session.set({ asked: { ...session.view.asked, mistakeDegree: 1 } });
  };
  return (
    <div class="bar" role="status">
      <span class="bad">Your board has a mistake, so nothing follows from it.</span>
      <Button action={seek}>Help me find it</Button>
    </div>
  );
}

interface StepsProps {
  scene: Scene;
  answer: Answer;
  shown: NonNullable<Scene["shown"]>;
  action?: Action;
}

function Steps({ scene, answer, shown, action }: StepsProps) {
  const { session, listed } = scene;
  const own = useListAndView(scene, answer, shown);
  const cases = useCases(scene, shown);
  const isInCase = session.view.asked.inCase !== null;
  const { list, view } = isInCase ? cases : own;
  useShortcuts({
    a: !isInCase && action?.run,
    ",": () => list.move(-1),
    ".": () => list.move(1),
    x: () => view.moveLine(-1),
    c: () => view.moveLine(1),
    h: session.view.route.tab === "path" && (() => list.moveToHard()),
  });
  const isList = isInCase || listed.length > 1;
  // The ending of a path has the solution, so it waits for the path's last frame.
  const isBeforeEnd = shown.frame.step && !answer.walk.frames.at(-1)?.step;
  // In the Play tab, the verdict on a move stands above its steps.
  const isSaidElsewhere =
    scene.request?.command === "check" || (session.view.route.tab === "play" && answer.judgement);
  return (
    <div class="viewer">
      <div class="bar pinned">
        {isList && <Embedded element={list.bar} />}
        {action && !isInCase && (
          <Button primary once shortcut="A" action={action.run}>
            {action.label}
          </Button>
        )}
      </div>
      <Embedded element={cases.element} />
      {isList && <Embedded element={list.element} />}
      <Embedded element={view.element} />
      <p class="ending" role="status">
        {!isBeforeEnd && !isSaidElsewhere && answer.walk.ending}
      </p>
      {shown.frame.step && !isInCase && (
        <div class="bar">
          <Button action={() => copyPost(scene, shown.index)}>Copy as a post</Button>
          <Button action={() => copyLink(scene)}>Copy a link</Button>
          <Button once action={() => savePicture(scene, "svg")}>
            Save as SVG
          </Button>
          <Button once action={() => savePicture(scene, "png")}>
            Save as PNG
          </Button>
          {isList && <Button action={() => copyPost(scene)}>Copy all as a post</Button>}
          {isList && <Embedded element={list.sorter} />}
        </div>
      )}
    </div>
  );
}

/**
 * The list of steps and the view of one, which the walkthrough page has too. They are kept in line
 * with the session, and tell it when the user moves in them.
 */
function useListAndView(scene: Scene, answer: Answer, shown: StepsProps["shown"]) {
  const latest = useRef(scene);
  latest.current = scene;
  const isFollowing = useRef(false);
  const { list, view } = useMemo(() => {
    const onMove = () => isFollowing.current || showFrame(latest.current, list.current);
    const onPick = () => {
      const { session } = latest.current;
      if (!isFollowing.current) session.set({ asked: { ...session.view.asked, chain: view.line } });
    };
    const list: StepList = new StepList(onMove);
    const view: StepView = new StepView(constants().empty_board.legend, onPick);
    return { list, view };
  }, []);
  const follow = (change: () => void) => {
    isFollowing.current = true;
    change();
    isFollowing.current = false;
  };

  const { listed, session } = scene;
  const listing = String(listed);
  const { chain } = session.view.asked;
  useLayoutEffect(() => {
    const badges = listed.map((index) => answer.effects[index]?.finish ?? null);
    const frames = listed.map((index) => answer.walk.frames[index]);
    list.fill(frames, badges);
  }, [answer, listing]);
  useLayoutEffect(() => {
    follow(() => list.go(listed.indexOf(shown.index)));
    // `stte` is the forums' word, and would only puzzle a player who has asked for a hint.
    const finish = session.view.route.tab === "play" ? null : answer.effects[shown.index]?.finish;
    view.show(shown.frame, finish ?? undefined);
  }, [answer, listing, shown.index]);
  useLayoutEffect(() => {
    const line = chain !== null && shown.frame.step?.details[chain] ? chain : null;
    if (line !== view.line) follow(() => view.pickLine(line));
  });
  return { list, view };
}

/** The way into the cases of the step that is shown. It tells the session what the board shows there. */
function useCases({ session }: Scene, shown: StepsProps["shown"]) {
  const { cases, tell } = useMemo(() => {
    const tell = () => {
      const { asked } = session.view;
      if (asked.inCase || cases.shown) session.set({ asked: { ...asked, inCase: cases.shown } });
    };
    const cases: CaseWalker = new CaseWalker(constants().empty_board.legend, tell);
    return { cases, tell };
  }, []);
  const { step } = shown.frame;
  const { chain, inCase } = session.view.asked;
  useLayoutEffect(() => {
    if (!inCase) cases.leave();
  }, [inCase]);
  useLayoutEffect(() => {
    cases.offer(step, chain !== null && step?.details[chain] ? chain : null);
    tell();
  }, [step, chain]);
  return cases;
}

/** The place in a path is part of the work, and is stored with it. */
function showFrame({ session, work, listed }: Scene, place: number) {
  const frame = listed[place];
  const { asked, route } = session.view;
  session.set({ asked: { ...asked, frame, chain: null } });
  if (route.tab === "path" && work.path && !asked.linked) {
    session.move({ type: "follow-path", path: { ...work.path, frame } });
  }
}
