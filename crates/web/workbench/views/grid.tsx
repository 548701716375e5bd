// A board on the screen. Over the drawing lie 81 cells, which take the mouse, the finger and the
// focus, and which a screen reader reads.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board, CELL, centre, readCells, SIDE } from "../../../render/web/board.js";
import type { Shape, Step } from "../../../render/web/data.js";
import { constants } from "../engine.ts";
import type { Input } from "../model/input.ts";
import { CELLS, columnOf, DIGITS, readName, rowOf } from "../model/names.ts";
import { Embedded, useShortcuts } from "./controls.tsx";
import { type Mark, markShapes } from "./marks.ts";

type Content = ReturnType<typeof readCells>[number];

const PLACES = [...Array(SIDE).keys()];

interface GridProps {
  cells: string;
  highlight?: string;
  /** The digits whose candidates are not faded. All, by default. */
  unfaded?: string;
  step: Pick<Step, "drawing" | "details"> | null;
  /** The one chain of the step that is drawn, if any. */
  line: number | null;
  marks?: Mark[];
  /** What is drawn besides the marks. */
  shapes?: Shape[];
  selected?: number | null;
  /** Whether the board shows something else than the player's own work. */
  isPreview?: boolean;
  select?(cell: number): void;
  point?(cell: number, input: Input): void;
}

export function Grid(props: GridProps) {
  const { cells, highlight = "", marks = [], shapes = [], selected = null } = props;
  const board = useMemo(() => new Board(constants().empty_board), []);
  useLayoutEffect(() => {
    board.element.setAttribute("aria-hidden", "true");
    board.showCells(cells, highlight, props.unfaded);
    board.showStep(props.step, props.line);
    board.showExtras([...marks.flatMap(markShapes), ...shapes]);
  });

  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const isFocusFree = document.activeElement?.matches("body, [role=gridcell]");
    if (isFocusFree) grid.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  }, [selected]);

  /** The selection goes round at the edges. */
  const move = (down: number, right: number) => {
    const { select } = props;
    const from = Math.min(selected ?? 0, CELLS - 1);
    const row = (rowOf(from) + down + SIDE) % SIDE;
    if (!select) return null;
    return () => {
      (document.activeElement as HTMLElement | null)?.blur();
      select(row * SIDE + ((columnOf(from) + right + SIDE) % SIDE));
    };
  };
  useShortcuts({
    arrowup: move(-1, 0),
    arrowdown: move(1, 0),
    arrowleft: move(0, -1),
    arrowright: move(0, 1),
  });

  const contents = readCells(cells);
  const cellAt = (cell: number) => {
    const point = (event: MouseEvent) => {
      event.preventDefault();
      const type = event.type as "click" | "dblclick" | "contextmenu";
      props.select?.(cell);
      const isSecondClick = type === "click" && event.detail > 1;
      if (!isSecondClick) props.point?.(cell, { type, ...spotOf(event, contents[cell]) });
    };
    return (
      // biome-ignore lint/a11y: a table's cell could not lie over the drawing, and keys are shortcuts
      <div
        key={cell}
        role="gridcell"
        tabIndex={cell === (selected ?? 0) ? 0 : -1}
        aria-selected={cell === selected}
        aria-label={describe(cell, contents[cell], marks)}
        onClick={point}
        onDblClick={point}
        onContextMenu={point}
      />
    );
  };
  const className = props.isPreview ? "previewing" : "";
  return (
    <div id="stage">
      <Embedded element={board.element} />
      {/* biome-ignore lint/a11y: a table could not lie over the drawing */}
      <div id="cells" ref={grid} role="grid" aria-label="Board" class={className}>
        {PLACES.map((row) => (
          // biome-ignore lint/a11y: as above
          <div key={row} role="row">
            {PLACES.map((column) => cellAt(row * SIDE + column))}
          </div>
        ))}
      </div>
    </div>
  );
}

/** What a screen reader says of a cell. */
function describe(cell: number, { kind, digits }: Content, marks: Mark[]): string {
  const notes = digits ? `candidates ${[...digits].join(" ")}` : "empty";
  const content = kind === "candidate" ? notes : `${kind} ${digits}`;
  const remarks = marks.flatMap(({ name, remark }) => {
    const [marked, digit] = readName(name);
    return marked === cell ? [`${digit} ${remark}`.trim()] : [];
  });
  const place = `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
  return [`${place}: ${content}`, ...remarks].join(", ");
}

/** The digit whose place in the cell is nearest to the pointer, and the nearest one that is shown. */
function spotOf(event: MouseEvent, { kind, digits }: Content) {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const x = ((event.clientX - box.left) / box.width) * CELL;
  const y = ((event.clientY - box.top) / box.height) * CELL;
  const distance = (digit: string) => {
    const [digitX, digitY] = centre(0, digit);
    return Math.hypot(digitX - x, digitY - y);
  };
  const nearestFirst = [...DIGITS].sort((a, b) => distance(a) - distance(b));
  const candidates = kind === "candidate" ? digits : "";
  return { slot: nearestFirst[0], candidate: nearestFirst.find((it) => candidates.includes(it)) };
}
