"""Positions, and the ways to read them."""

from __future__ import annotations

import io
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from . import _native
from ._errors import InputError

SIDE = 9


class ArrayLike(Protocol):
    """An array of NumPy's, or the like."""

    def tolist(self) -> Any:
        """Its rows, as lists."""


Array = Sequence[Sequence[int | None]] | ArrayLike
"""Nine rows of nine digits, with 0 or None for a blank."""


@dataclass(frozen=True)
class Position:
    """A puzzle, or a position on the way to its solution. It draws itself in Jupyter.

    Attributes:
        text: Its 81 cells, or a HoDoKu library line if it has placed digits or removed candidates.
        label: The id or comment that came with it.
        line: Its first line in its input.
    """

    text: str
    label: str = field(default="", compare=False)
    line: int = field(default=1, compare=False)

    def __str__(self) -> str:
        return self.text

    @property
    def grid(self) -> list[list[int]]:
        """Nine rows of nine digits, with 0 for an empty cell."""
        digits = _native.values(self.text)
        return [digits[start : start + SIDE] for start in range(0, len(digits), SIDE)]

    @property
    def candidates(self) -> list[list[list[int]]]:
        """Nine rows of the digits that each cell may hold. A filled cell has just its own."""
        cells = _native.candidates(self.text)
        return [cells[start : start + SIDE] for start in range(0, len(cells), SIDE)]

    def convert(
        self,
        format: Literal["line", "grid", "pencilmarks", "hodoku", "sukaku", "sudokuwiki", "minlex"],
    ) -> str:
        """The position in another format. One that cannot hold the puzzle raises `InputError`."""
        return _native.convert(self.text, format)

    def svg(self) -> str:
        """The position as an SVG document."""
        return _native.figure(self.text, self.label)

    def _repr_svg_(self) -> str:
        return self.svg()


Puzzle = str | Position | Array
Source = str | bytes | os.PathLike[str] | Array
OnError = Callable[[InputError], object] | None


def read(source: Source, *, on_error: OnError = None) -> list[Position]:
    """Every puzzle of a text, of a file, or of an array.

    Args:
        source: A `str` is the text itself. Give a file as a `pathlib.Path` or as its bytes; it may
            be gzipped, and in any encoding.
        on_error: Is given each fault, and reading then goes on. By default the first is raised.
    """
    return list(stream(source, on_error=on_error))


def stream(source: Source, *, on_error: OnError = None) -> Iterator[Position]:
    """As `read`, one puzzle at a time, for a collection that is too large to hold."""
    with _open(source) as file:
        yield from _positions(_native.Reader(file), on_error)


def _open(source: Source) -> io.BufferedIOBase:
    if isinstance(source, os.PathLike):
        return open(source, "rb")
    return io.BytesIO(source if isinstance(source, bytes) else text_of(source).encode())


def _positions(reader: _native.Reader, on_error: OnError) -> Iterator[Position]:
    while True:
        try:
            entry = next(reader, None)
        except InputError as error:
            if on_error is None:
                raise
            on_error(error)
            continue
        if entry is None:
            return
        yield Position(*entry)


def text_of(puzzle: Puzzle) -> str:
    """A text that the engine reads as this puzzle."""
    if isinstance(puzzle, str):
        # A lone surrogate, as from a file that was opened in the wrong encoding, is no UTF-8.
        return puzzle.encode(errors="replace").decode()
    if isinstance(puzzle, Position):
        return puzzle.text
    rows = puzzle.tolist() if hasattr(puzzle, "tolist") else puzzle
    if not isinstance(rows, Sequence):
        raise InputError(f"a puzzle is a text or a 9 by 9 array, not a {type(puzzle).__name__}")
    if len(rows) != SIDE:
        raise InputError(f"{len(rows)} rows in the array, 9 expected")
    return "".join(_row_text(row, number) for number, row in enumerate(rows, 1))


def _row_text(row: object, number: int) -> str:
    cells = row.tolist() if hasattr(row, "tolist") else row
    if not isinstance(cells, Sequence) or len(cells) != SIDE:
        raise InputError("a row of the array must have 9 cells", number)
    for column, cell in enumerate(cells, 1):
        if cell is not None and cell not in range(SIDE + 1):
            raise InputError(f"r{number}c{column} is {cell!r}, and no digit from 0 to 9", number)
    return "".join(str(int(cell)) if cell else "." for cell in cells)
