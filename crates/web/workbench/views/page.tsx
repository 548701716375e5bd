// The whole page: a screen, and under it what the workbench has to say.

import { useEffect, useState } from "preact/hooks";
import { type App, sceneOf } from "../app.ts";
import { lessons } from "../engine.ts";
import type { Runner } from "../runner.ts";
import type { Session } from "../session.ts";
import { exportLibrary } from "../sharing.ts";
import { BoardScreen } from "./board-screen.tsx";
import { CollectionScreen } from "./collection-screen.tsx";
import { Button, useShortcuts } from "./controls.tsx";
import { CourseScreen } from "./course-screen.tsx";
import { LibraryScreen } from "./library-screen.tsx";
import { OpenScreen } from "./open-screen.tsx";
import { Studying } from "./studying.tsx";

const MILLISECONDS_IN_A_SECOND = 1000;
/** The progress is shown this often. A search that ends sooner shows none. */
const PROGRESS_MILLISECONDS = 250;
const MOST_FAULTS_SHOWN = 100;

export function Page({ app }: { app: App }) {
  const { session } = app;
  const { work, view, storage } = session;
  const scene = view.route.screen === "board" && work ? sceneOf(app, work) : null;
  const isStudying = view.route.screen === "lesson" || view.route.screen === "drill";
  const lesson = isStudying && lessons().find(({ id }) => id === view.route.key);
  const isHome = !scene && !lesson;
  const running = Object.entries(app.runners).filter(([, runner]) => runner.running);
  const isSaving = storage.hasUnwritten && !storage.failure;
  const isBusy = running.length > 0 || scene?.search?.state === "running" || view.isOpening;
  return (
    <div class={isHome ? "page home" : "page"} data-settled={!isBusy && !isSaving}>
      {scene && <BoardScreen scene={scene} />}
      {lesson && <Studying session={session} lesson={lesson} />}
      {isHome && <Home app={app} />}
      <footer>
        {storage.failure && <StorageFailure session={session} />}
        {view.faults.length > 0 && <Faults session={session} />}
        {running.map(([name, runner]) => (
          <Progress key={name} runner={runner} />
        ))}
        <Notice session={session} />
      </footer>
    </div>
  );
}

/** The screens on which a puzzle is chosen. */
function Home({ app }: { app: App }) {
  const { session } = app;
  const { screen, key } = session.view.route;
  const item = session.library.get(key);
  const { latestKey } = session;
  const resume = latestKey && (() => session.reopen(latestKey));
  const isLibrary = screen !== "open" && screen !== "course";
  useShortcuts({ escape: resume || null });
  return (
    <>
      <header>
        <h1>Krakoku</h1>
        {resume && <Button action={resume}>Back to the board</Button>}
      </header>
      <nav id="controls" class="tabs" aria-label="Screens">
        <Button pressed={screen === "open"} action={() => session.go({ screen: "open" })}>
          New puzzle
        </Button>
        <Button pressed={isLibrary} action={() => session.go({ screen: "library" })}>
          My puzzles
        </Button>
        <Button pressed={screen === "course"} action={() => session.go({ screen: "course" })}>
          Learn
        </Button>
      </nav>
      {screen === "open" ? (
        <OpenScreen app={app} />
      ) : screen === "course" ? (
        <CourseScreen app={app} />
      ) : screen === "collection" && item?.kind === "collection" ? (
        <CollectionScreen key={key} session={session} collection={item} />
      ) : (
        <LibraryScreen app={app} />
      )}
    </>
  );
}

/** This stays until a write succeeds. */
function StorageFailure({ session }: { session: Session }) {
  return (
    <div id="failure" class="message bad" role="alert">
      <span>
        Your latest work is not stored: {session.storage.failure}. It is lost if you close this tab.
      </span>
      <Button action={() => session.storage.synchronise()}>Try again</Button>
      <Button action={() => exportLibrary(session)}>Export it</Button>
    </div>
  );
}

function Faults({ session }: { session: Session }) {
  const { faults } = session.view;
  const unlisted = faults.length - MOST_FAULTS_SHOWN;
  return (
    <div id="faults" class="message bad" role="alert">
      <ul>
        {faults.slice(0, MOST_FAULTS_SHOWN).map((fault) => (
          <li key={fault}>{fault}</li>
        ))}
        {unlisted > 0 && <li>And {unlisted} more.</li>}
      </ul>
      <Button action={() => session.set({ faults: [] })}>Dismiss</Button>
    </div>
  );
}

function Progress({ runner }: { runner: Runner }) {
  const [now, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), PROGRESS_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  if (!runner.running || now < runner.running.since) return null;
  const { doing, since, steps } = runner.running;
  const seconds = Math.floor((now - since) / MILLISECONDS_IN_A_SECOND);
  return (
    <div class="message">
      <progress aria-label={doing} />
      <span>
        {doing}: {steps > 1 && `${steps} steps, `}
        {seconds} s
      </span>
      <Button action={() => runner.cancel()}>Cancel</Button>
    </div>
  );
}

function Notice({ session }: { session: Session }) {
  const { notice } = session.view;
  const undo = () => {
    session.set({ notice: null });
    notice?.undo?.();
  };
  return (
    <div role="status">
      {notice && (
        <div class={`message ${notice.tone}`}>
          <span id="notice">{notice.text}</span>
          {notice.undo && (
            <Button once action={undo}>
              Undo that
            </Button>
          )}
          {notice.toCopy && (
            <textarea readOnly aria-label="The text to copy" value={notice.toCopy} />
          )}
        </div>
      )}
    </div>
  );
}
