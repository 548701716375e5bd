"""The commands of the command line, as functions."""

from __future__ import annotations

import itertools
import json
import os
import random
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from . import _native
from ._batches import Command, Job
from ._errors import InputError
from ._keywords import to_json
from ._options import (
    ExpandOptions,
    FindOptions,
    GenerateOptions,
    HintOptions,
    LogicOptions,
    MinimiseOptions,
    NeighboursOptions,
    RateOptions,
    ScanOptions,
    SolveOptions,
    StepOptions,
    WhyOptions,
)
from ._positions import Position, Puzzle, stream, text_of
from ._records import Rating, Report, Verdict

if TYPE_CHECKING:
    from typing_extensions import Unpack

Puzzles = Iterable[Puzzle] | str | bytes | os.PathLike[str]
"""Any number of puzzles, or a text or a file that holds them."""

_SEED_BITS = 64


def solve(puzzle: Puzzle, **options: Unpack[SolveOptions]) -> Report:
    """The whole path, simplest step first or with `path="short"` in few steps, and the rating."""
    return _report("solve", puzzle, options)


def hint(puzzle: Puzzle, **options: Unpack[HintOptions]) -> Report:
    """The first step towards the easiest digit, or the mistakes that are in its way."""
    return _report("hint", puzzle, options)


def find(puzzle: Puzzle, **options: Unpack[FindOptions]) -> Report:
    """All that the techniques conclude in the position exactly as it is."""
    return _report("find", puzzle, options)


def why(candidate: str, puzzle: Puzzle, **options: Unpack[WhyOptions]) -> Report:
    """The simplest step that removes a candidate such as `7r5c6`, or a note on why none does.

    For a placement such as `r5c6=7`, the least reasoning that gives it, and a verdict on that move.
    """
    return _report("why", puzzle, {**options, "candidate": candidate})


def check(chain: str, puzzle: Puzzle, **options: Unpack[StepOptions]) -> Report:
    """Checks a chain or a whole post. The first note is `chain-holds` or `chain-fails`."""
    return _report("check", puzzle, {**options, "chain": chain})


def rate(puzzle: Puzzle, **options: Unpack[RateOptions]) -> Rating:
    """The difficulty of the hardest step that the puzzle needs, and any further `columns`."""
    return Rating(Command("rate", to_json(options)).run(_job(puzzle)).text)


def solve_many(
    puzzles: Puzzles, *, threads: int | None = None, **options: Unpack[SolveOptions]
) -> Iterator[Report]:
    """As `solve` for each puzzle, on all cores. The reports come in order, as they are ready."""
    return _reports("solve", puzzles, threads, options)


def hint_many(
    puzzles: Puzzles, *, threads: int | None = None, **options: Unpack[HintOptions]
) -> Iterator[Report]:
    """As `hint` for each puzzle, on all cores. The reports come in order, as they are ready."""
    return _reports("hint", puzzles, threads, options)


def find_many(
    puzzles: Puzzles, *, threads: int | None = None, **options: Unpack[FindOptions]
) -> Iterator[Report]:
    """As `find` for each puzzle, on all cores. The reports come in order, as they are ready."""
    return _reports("find", puzzles, threads, options)


def rate_many(
    puzzles: Puzzles, *, threads: int | None = None, **options: Unpack[RateOptions]
) -> Iterator[Rating]:
    """As `rate` for each puzzle, on all cores. The ratings come in order, as they are ready."""
    outcomes = Command("rate", to_json(options)).run_all(_jobs(puzzles), threads)
    return (Rating(outcome.text) for outcome in outcomes)


def scan(
    puzzles: Puzzles, *, threads: int | None = None, **options: Unpack[ScanOptions]
) -> Iterator[Position]:
    """The puzzles that pass filters such as `has="exocet"`, in order, as they are found."""
    asked, answered = itertools.tee(_jobs(puzzles))
    outcomes = Command("scan", to_json(options)).run_all(asked, threads)
    pairs = zip(outcomes, answered, strict=True)
    return (Position(job.text, *job.origin or ()) for it, job in pairs if json.loads(it.text))


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    threads: int | None = None,
    **options: Unpack[GenerateOptions],
) -> list[Position]:
    """New puzzles with one solution, made on all cores. A seed gives the command line's puzzles."""
    if count < 0:
        raise InputError(f"option count: {count} is negative")
    command = Command("generate", to_json({**options, "seed": _seed(seed)}))
    outcomes = command.run_all((Job(str(place)) for place in range(count)), threads)
    return [Position(outcome.text, line=number) for number, outcome in enumerate(outcomes, 1)]


def neighbours(
    puzzles: Puzzles,
    *,
    seen: Puzzles = (),
    threads: int | None = None,
    **options: Unpack[NeighboursOptions],
) -> Iterator[Position]:
    """The puzzles with one solution that differ by so many clues to `remove` and `add`.

    Isomorphs are left out, as are those of the puzzles themselves and of the `seen` ones.
    """
    jobs = list(_jobs(puzzles))
    left_out = itertools.chain(jobs, _jobs(seen))
    return _positions(Command("neighbours", to_json(options)).run_all(jobs, threads, left_out))


def minimise(
    puzzles: Puzzles,
    *,
    seen: Puzzles | None = None,
    threads: int | None = None,
    **options: Unpack[MinimiseOptions],
) -> Iterator[Position]:
    """One minimal puzzle inside each, or with `all=True` every one. `seen` implies `distinct`."""
    return _unseen("minimise", puzzles, seen, threads, options)


def expand(
    puzzles: Puzzles,
    *,
    seen: Puzzles | None = None,
    threads: int | None = None,
    **options: Unpack[ExpandOptions],
) -> Iterator[Position]:
    """Each puzzle with its singles as further clues. `seen` implies `distinct`."""
    return _unseen("expand", puzzles, seen, threads, options)


def practice(
    technique: str, /, *, seed: int | None = None, **options: Unpack[LogicOptions]
) -> Position:
    """A position in which this technique is the next step."""
    command = Command("practice", to_json({**options, "seed": _seed(seed)}))
    return Position(command.run(Job(technique)).text)


def verify(
    record: Report | str | Mapping[str, Any],
    *,
    proofs_only: bool = False,
    time_limit: float | None = None,
) -> Verdict:
    """Checks a report or its JSON: the proof of every step, and all else that it claims."""
    if isinstance(record, Report):
        record = record.to_json()
    text = record if isinstance(record, str) else json.dumps(record)
    options = to_json({"proofs_only": proofs_only, "time_limit": time_limit})
    return Verdict(Command("verify", options).run(Job(text)).text)


def techniques() -> list[dict[str, Any]]:
    """The id, family, summary and everyday names of each technique, in the default order."""
    return [json.loads(record) for record in _native.techniques()]


def _report(name: str, puzzle: Puzzle, options: Mapping[str, object]) -> Report:
    command = Command(name, to_json(options))
    return Report(command.run(_job(puzzle)), command)


def _reports(
    name: str, puzzles: Puzzles, threads: int | None, options: Mapping[str, object]
) -> Iterator[Report]:
    command = Command(name, to_json(options))
    return (Report(outcome, command) for outcome in command.run_all(_jobs(puzzles), threads))


def _unseen(
    name: str,
    puzzles: Puzzles,
    seen: Puzzles | None,
    threads: int | None,
    options: Mapping[str, object],
) -> Iterator[Position]:
    command = Command(name, to_json(options if seen is None else {**options, "distinct": True}))
    left_out = () if seen is None else _jobs(seen)
    return _positions(command.run_all(_jobs(puzzles), threads, left_out))


def _positions(outcomes: Iterable[_native.Outcome]) -> Iterator[Position]:
    lines = (line for outcome in outcomes for line in outcome.text.splitlines())
    return (Position(line, line=number) for number, line in enumerate(lines, 1))


def _job(puzzle: Puzzle) -> Job:
    if isinstance(puzzle, Position):
        return Job(puzzle.text, (puzzle.label, puzzle.line))
    return Job(text_of(puzzle))


def _jobs(puzzles: Puzzles) -> Iterator[Job]:
    if isinstance(puzzles, str | bytes | os.PathLike):
        return map(_job, stream(puzzles))
    return (_numbered_job(puzzle, number) for number, puzzle in enumerate(puzzles, 1))


def _numbered_job(puzzle: Puzzle, number: int) -> Job:
    """An item is read here, so that a fault can give the item's number as its line."""
    if isinstance(puzzle, Position):
        return _job(puzzle)
    try:
        text, label = _native.read_one(text_of(puzzle))
    except InputError as error:
        raise InputError(error.cause, number) from None
    return Job(text, (label, number))


def _seed(seed: int | None) -> int:
    # The state of the `random` module would be the same in every forked process.
    return random.SystemRandom().getrandbits(_SEED_BITS) if seed is None else seed
