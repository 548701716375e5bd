// The screen on which a puzzle is pasted, picked, typed in or made.

import { useRef } from "preact/hooks";
import type { App } from "../app.ts";
import { workOn } from "../model/library.ts";
import { openFiles, openText, typeIn } from "../opening.ts";
import { Button } from "./controls.tsx";
import { GenerateForm } from "./generate-form.tsx";

/** A puzzle that AICs do not finish, and kraken fish do. */
const EXAMPLE = ".....24.8..9..73...4..3..7...7.....98..6..1...5..8....13...............2....59.6.";

export function OpenScreen({ app }: { app: App }) {
  const box = useRef<HTMLTextAreaElement>(null);
  return (
    <main>
      <p class="soft">
        Work on a Sudoku with an engine that finds and explains every step, up to kraken fish and
        the Exocet.
      </p>
      <h2>
        <label for="paste">Paste or drop a Sudoku</label>
      </h2>
      <p class="soft">
        A line of 81 digits, a grid, pencil marks, a link or a whole collection. It stays on your
        device.
      </p>
      <textarea id="paste" ref={box} rows={4} wrap="off" spellcheck={false} placeholder={EXAMPLE} />
      <div class="bar">
        <Button primary once action={() => openText(app, box.current?.value ?? "")}>
          Open
        </Button>
        <Button once action={() => app.session.open(workOn(EXAMPLE, { name: "An example" }))}>
          Try an example
        </Button>
        <FilePicker app={app} text="Open files" />
        <Button once action={() => typeIn(app)}>
          Type one in
        </Button>
      </div>
      <GenerateForm app={app} />
      <h2>Or learn a technique</h2>
      <p class="soft">
        From the first single to the Exocet, with drills that check your reasoning.
      </p>
      <Button action={() => app.session.go({ screen: "course" })}>Open the course</Button>
    </main>
  );
}

export function FilePicker({ app, text }: { app: App; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    openFiles(app, [...(currentTarget.files ?? [])]);
    // The same file may be picked again once it has been mended.
    currentTarget.value = "";
  };
  return (
    <>
      <Button action={() => input.current?.click()}>{text}</Button>
      <input type="file" multiple hidden ref={input} onChange={open} />
    </>
  );
}
