// The puzzles of one collection, each with the progress that has been made on it.

import { useMemo, useState } from "preact/hooks";
import { type Collection, keyFor, type Puzzle, workOn } from "../model/library.ts";
import { progress, tidyName } from "../model/work.ts";
import type { Session } from "../session.ts";
import { Button, Field } from "./controls.tsx";
import { Rows, titleOf } from "./library-screen.tsx";

const labelOf = ({ label, line }: Puzzle) => label || `Line ${line}`;

export function CollectionScreen(props: { session: Session; collection: Collection }) {
  const { session, collection } = props;
  const [search, setSearch] = useState("");
  const puzzles = useMemo((): Puzzle[] => JSON.parse(collection.puzzles), [collection.puzzles]);
  const found = useMemo(() => {
    const wanted = search.trim().toLowerCase();
    return puzzles.filter((it) => labelOf(it).toLowerCase().includes(wanted));
  }, [puzzles, search]);
  const row = (puzzle: Puzzle) => <Row session={session} collection={collection} puzzle={puzzle} />;
  return (
    <main>
      <h2>
        {titleOf(collection)}{" "}
        <span class="soft">{collection.count.toLocaleString("en")} puzzles</span>
      </h2>
      <div class="bar fields">
        <Field label="Find by label or by line" value={search} write={setSearch} />
      </div>
      {found.length === 0 && <p>Nothing matches.</p>}
      <Rows label="Puzzles" items={found} row={row} />
    </main>
  );
}

function Row(props: { session: Session; collection: Collection; puzzle: Puzzle }) {
  const { session, collection, puzzle } = props;
  const { label, position } = puzzle;
  const name = label || `${titleOf(collection)}, line ${puzzle.line}`;
  const fresh = useMemo(() => {
    try {
      return workOn(position, { label, name });
    } catch {
      // The positions of an imported collection are too many to be checked beforehand.
      return null;
    }
  }, [position, label, name]);
  if (!fresh) return <li class="bad">Line {puzzle.line} is damaged.</li>;
  const earlier = session.library.get(keyFor(session.library, fresh));
  return (
    <li>
      <Button once class="row" action={() => session.open(fresh)}>
        <b>{tidyName(labelOf(puzzle))}</b>
        {earlier?.kind === "work" && <span class="soft">{progress(earlier)}</span>}
      </Button>
    </li>
  );
}
