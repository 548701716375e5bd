// "My puzzles": every puzzle that has been opened, the collections, and what has been deleted.

import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { App } from "../app.ts";
import { type Entry, entries } from "../model/library.ts";
import { givensOf, progress } from "../model/work.ts";
import type { Session } from "../session.ts";
import { exportLibrary } from "../sharing.ts";
import { Button, Field } from "./controls.tsx";
import { FilePicker } from "./open-screen.tsx";

/** A list grows by so many rows at a time, since all at once would stall the page. */
const ROWS_AT_A_TIME = 100;
/** Work from the first version has a time below this, since its date is not known. */
const FIRST_REAL_TIME = 2;
/** A puzzle without a name is called by so many of its first givens. */
const GIVENS_IN_A_TITLE = 6;

export function titleOf(entry: Entry): string {
  if (entry.name || entry.kind === "collection") return entry.name || "Untitled";
  const digits = givensOf(entry.now.board).replaceAll(".", "");
  return `Puzzle ${digits.slice(0, GIVENS_IN_A_TITLE)}`;
}

export function LibraryScreen({ app }: { app: App }) {
  const { session } = app;
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const matches = ([, entry]: [string, Entry]) =>
    titleOf(entry).toLowerCase().includes(wanted) ||
    (entry.kind === "work" && givensOf(entry.now.board).includes(wanted.replaceAll("0", ".")));
  const all = [...entries(session.library, "collection"), ...entries(session.library, "work")];
  const found = all.filter(matches);
  const kept = (kind: string) => found.filter(([, it]) => it.kind === kind && !it.isDeleted);
  const deleted = found.filter(([, entry]) => entry.isDeleted);
  const row = ([key, entry]: [string, Entry]) => (
    <Row key={key} session={session} id={key} entry={entry} />
  );
  return (
    <main>
      <div class="bar fields">
        <Field label="Find by name or by givens" value={search} write={setSearch} />
      </div>
      {all.length === 0 && <p>Each puzzle that you open is kept here, with your work on it.</p>}
      {all.length > 0 && found.length === 0 && <p>Nothing matches.</p>}
      {kept("collection").length > 0 && <h2>Collections</h2>}
      <Rows label="Collections" items={kept("collection")} row={row} />
      {kept("work").length > 0 && <h2>Puzzles</h2>}
      <Rows label="Puzzles" items={kept("work")} row={row} />
      {deleted.length > 0 && (
        <details>
          <summary>Deleted: {deleted.length}</summary>
          <Rows label="Deleted" items={deleted} row={row} />
          {/* This removes all of them, so it is offered only while a search hides none. */}
          {!wanted && (
            <Button
              once
              action={() =>
                confirm("Remove all deleted entries for good?") && session.emptyDeleted()
              }
            >
              Remove them for good
            </Button>
          )}
        </details>
      )}
      <h2>Keep a copy</h2>
      <p class="soft">
        Your library lives in this browser, which may clear it, and may keep another for each
        address of this page. An exported file has all of it, and importing one adds only what is
        missing.
      </p>
      <div class="bar">
        <Button once action={() => exportLibrary(session)}>
          Export the library
        </Button>
        <FilePicker app={app} text="Import a library" />
      </div>
    </main>
  );
}

interface RowsProps<T> {
  label: string;
  items: T[];
  row(item: T): ComponentChild;
}

export function Rows<T>({ label, items, row }: RowsProps<T>) {
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const unlisted = items.length - most;
  return (
    <>
      <ol class="rows" aria-label={label}>
        {items.slice(0, most).map(row)}
      </ol>
      {unlisted > 0 && (
        <Button action={() => setMost(most + ROWS_AT_A_TIME)}>
          Show more of the other {unlisted.toLocaleString("en")}
        </Button>
      )}
    </>
  );
}

function Row({ session, id, entry }: { session: Session; id: string; entry: Entry }) {
  const title = titleOf(entry);
  const size =
    entry.kind === "work" ? progress(entry) : `${entry.count.toLocaleString("en")} puzzles`;
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const hasDate = entry.lastUsed >= FIRST_REAL_TIME;
  const rename = () => {
    const name = prompt("A new name", entry.name);
    if (name !== null) session.rename(id, name);
  };
  return (
    <li>
      <Button once class="row" action={() => session.reopen(id)}>
        <b>{title}</b>
        {entry.kind === "work" && (
          <span class="soft givens" aria-hidden="true">
            {givensOf(entry.now.board)}
          </span>
        )}
        <span class="soft">
          {size}
          {hasDate && ` · ${new Date(entry.lastUsed).toLocaleString(undefined, style)}`}
        </span>
      </Button>
      {entry.isDeleted ? (
        <Button once label={`Restore ${title}`} action={() => session.setDeleted(id, false)}>
          Restore
        </Button>
      ) : (
        <>
          <Button label={`Rename ${title}`} action={rename}>
            ✎
          </Button>
          <Button once label={`Delete ${title}`} action={() => session.setDeleted(id, true)}>
            ✕
          </Button>
        </>
      )}
    </li>
  );
}
