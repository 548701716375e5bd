// The screen on which a puzzle is worked on: the board, the tabs, and the open tab's panel.

import type { FunctionComponent } from "preact";
import { TWO_CANDIDATES } from "../../../render/web/board.js";
import type { Scene } from "../app.ts";
import { DIGITS } from "../model/names.ts";
import { asking, highlighting, TABS, type Tab } from "../model/view.ts";
import { ChainPanel } from "./chain-panel.tsx";
import { Button, type Shortcuts, useShortcuts } from "./controls.tsx";
import { titleOf } from "./library-screen.tsx";
import { PlayPanel } from "./play-panel.tsx";
import { PathPanel, StepsPanel, WhyPanel } from "./search-panels.tsx";
import { SettingsPanel } from "./settings-panel.tsx";
import { SharePanel } from "./share-panel.tsx";
import { Stage } from "./stage.tsx";

const PANELS: Record<Tab, [name: string, panel: FunctionComponent<{ scene: Scene }>]> = {
  play: ["Play", PlayPanel],
  steps: ["Steps", StepsPanel],
  path: ["Path", PathPanel],
  why: ["Why", WhyPanel],
  chain: ["Chain", ChainPanel],
  share: ["Share", SharePanel],
  settings: ["Settings", SettingsPanel],
};

export function BoardScreen({ scene }: { scene: Scene }) {
  const { session, work, review } = scene;
  const { tab, key } = session.view.route;
  const [name, Panel] = PANELS[tab];
  const undo = () => session.move({ type: "undo" });
  const redo = () => session.move({ type: "redo" });
  const leave = () => session.go({ screen: "library" });
  useShortcuts({
    ...boardShortcuts(scene),
    "control+z": undo,
    "control+shift+z": redo,
    "control+y": redo,
    o: leave,
  });
  return (
    <>
      <header>
        <h1 id="label">{titleOf(work)}</h1>
        <Button label="Undo" shortcut="Control+Z" enabled={work.past.length > 0} action={undo}>
          ↶
        </Button>
        <Button label="Redo" shortcut="Control+Y" enabled={work.future.length > 0} action={redo}>
          ↷
        </Button>
        <Button once action={() => session.go({ screen: "open" })}>
          New
        </Button>
        <Button once shortcut="O" action={leave}>
          My puzzles
        </Button>
      </header>
      <Stage scene={scene} />
      <Tabs scene={scene} />
      <main key={`${key} ${tab}`}>
        {review.flaw && work.now.cursor === null && (
          <p id="flaw" class="bad" role="alert">
            {review.flaw}
          </p>
        )}
        <section id={tab} role="tabpanel" aria-label={name}>
          <Panel scene={scene} />
        </section>
      </main>
    </>
  );
}

function boardShortcuts({ session, runner }: Scene): Shortcuts {
  const digits = DIGITS.flatMap((digit) => [
    [digit, () => session.input({ type: "digit", digit, isShifted: false })],
    [`shift+${digit}`, () => session.input({ type: "digit", digit, isShifted: true })],
  ]);
  const erase = () => session.input({ type: "erase" });
  const hideAll = () => {
    const { frame, linked } = session.view.asked;
    const noHelp = { hintDegree: 0, mistakeDegree: 0, isJudging: false };
    const hidden = asking(session.view, { frame, linked, ...noHelp });
    session.show({ ...hidden, highlight: "" });
  };
  return {
    ...Object.fromEntries(digits),
    "0": erase,
    delete: erase,
    backspace: () => session.input({ type: "backspace" }),
    " ": () => session.input({ type: "space" }),
    b: () => session.show(highlighting(session.view, TWO_CANDIDATES)),
    escape: () => (runner.running ? runner.cancel() : hideAll()),
  };
}

function Tabs({ scene: { session } }: { scene: Scene }) {
  const open = session.view.route.tab;
  const moveByArrow = (event: KeyboardEvent) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const index = (TABS.indexOf(open) + way + TABS.length) % TABS.length;
    session.go({ tab: TABS[index] });
    ((event.currentTarget as Element).children[index] as HTMLElement).focus();
  };
  return (
    <div id="controls" class="tabs" role="tablist" aria-label="Tools" onKeyDown={moveByArrow}>
      {TABS.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === open}
          tabIndex={tab === open ? 0 : -1}
          onClick={() => session.go({ tab })}
        >
          {PANELS[tab][0]}
        </button>
      ))}
    </div>
  );
}
