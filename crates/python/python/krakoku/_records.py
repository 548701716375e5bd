"""The results of the commands. Each converts to the JSON record of the command line."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from . import _native
from ._batches import Command, Job
from ._errors import InternalError
from ._positions import Position

T = TypeVar("T")


class Field(Generic[T]):
    """An attribute that is the record's field of the same name, or None if it lacks that."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, record: Record | None, owner: type) -> T:
        return cast(T, self if record is None else record._fields.get(self._name))


class Record:
    """What every result can do. Results can be compared and pickled."""

    _fields: dict[str, Any]

    def to_json(self) -> str:
        """Its JSON, on one line."""
        return json.dumps(self._fields, ensure_ascii=False, separators=(",", ":"))

    def to_dict(self) -> dict[str, Any]:
        """Its JSON as a new dictionary, which also has the fields that are no attributes."""
        return cast("dict[str, Any]", json.loads(self.to_json()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._fields == other._fields


class Answer(Record):
    """The answer to a question about one position."""

    status = Field[str]("Such as `solved`, `stuck`, `found`, `timeout` or `no-solution`.")
    rating = Field[float | None]("The puzzle's difficulty, from 1 to 12.")
    solution = Field[str | None]("The 81 digits of the solution.")

    def __init__(self, record: str) -> None:
        self._record = record
        self._fields = json.loads(record)

    def to_json(self) -> str:
        """Its JSON, on one line, exactly as the command line writes it."""
        return self._record

    @property
    def label(self) -> str:
        """The id or comment that came with the puzzle."""
        return str(self._fields.get("label", ""))

    @property
    def position(self) -> Position:
        """The position that was asked about."""
        text = _native.read_one(self._fields["position"])[0]
        return Position(text, self.label, self._fields["line"])


class Rating(Answer):
    """The result of `rate`. An attribute that needs `columns` is None without that."""

    technique = Field[str | None]("The id of the hardest step that the puzzle needs.")
    name = Field[str | None]("That step's name.")
    clues = Field[int | None]("The number of givens.")
    depth = Field[int | None]("How many nested assumptions singles need.")
    effort = Field[int | None]("The sum of the ratings of its path's steps, singles apart.")
    scanning = Field[int | None]("How much looking it takes, if singles solve it.")
    grade = Field[str | None]("The grade of its rating, such as `easy`.")
    er = Field[float | None]("Sudoku Explainer's rating.")
    ep = Field[float | None]("Explainer's rating of its steps up to the first placement.")
    ed = Field[float | None]("Explainer's rating of its first step.")
    er_path = Field[list[dict[str, Any]] | None]("Explainer's steps, as the JSON has them.")
    w = Field[int | None]("Berthier's W: the least length of whips that solves it.")
    b = Field[int | None]("Berthier's B: the least length of braids that solves it.")
    bxb = Field[int | None]("The least length of braids that solves it inside trial and error.")
    bxbb = Field[int | None]("The same inside two levels of trial and error.")
    minimal = Field[bool | None]("Whether its givens have one solution, and none can be spared.")
    solutions = Field[int | None]("The number of its solutions. 1000 also stands for any more.")
    guardians = Field[int | None]("The fewest guardians of any tridagon, once the basics run out.")
    minlex = Field[str | None]("Its canonical form, which equivalent puzzles share.")
    patterns = Field[list[str] | None]("Ids such as `exocet:junior` or `sk-loop`.")

    @property
    def timed_out(self) -> list[str]:
        """The columns that are None because the time ran out, and not because it has none."""
        return list(self._fields.get("timed_out", []))

    def __repr__(self) -> str:
        return f"<Rating {self.rating}: {self.name or self.status}>"


@dataclass(frozen=True)
class Note:
    """A remark in a report, such as the verdict on a chain."""

    kind: str
    words: str


class Report(Answer):
    """The result of `solve`, `hint`, `find`, `why` or `check`."""

    hardest = Field[str | None]("The name of a path's hardest step.")
    counts = Field[dict[str, int] | None]("A path's number of steps of each technique.")
    heads_for = Field[str | None]("The digit that a hint leads to, if that takes several steps.")

    def __init__(self, outcome: _native.Outcome, command: Command) -> None:
        super().__init__(outcome.text)
        self._command = command
        self._outcome: _native.Outcome | None = outcome

    @cached_property
    def steps(self) -> list[Step]:
        """A path, or steps that each apply to the position as it is."""
        return [Step(self, index) for index in range(len(self._fields["steps"]))]

    @property
    def end_position(self) -> Position | None:
        """Where a path ends."""
        text = self._fields.get("end_position")
        return None if text is None else Position(_native.read_one(text)[0], self.label)

    @property
    def notes(self) -> list[Note]:
        """What else there is to say about the position or the question."""
        return [Note(**note) for note in self._fields.get("notes", [])]

    @property
    def mistakes(self) -> list[dict[str, str]]:
        """The player's moves that contradict the solution, such as `{"placed": "7r5c6"}`."""
        return list(self._fields.get("mistakes", []))

    def post(self) -> str:
        """The steps as a post for the forums."""
        return self._native_outcome().post()

    def __repr__(self) -> str:
        return f"<Report: {self.status}, {len(self._fields['steps'])} steps>"

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_outcome": None}

    def _native_outcome(self) -> _native.Outcome:
        """The engine's own steps. They cannot be pickled, so after that they are found again."""
        if self._outcome is None:
            position = self.position
            outcome = self._command.run(Job(position.text, (position.label, position.line)))
            if json.loads(outcome.text)["steps"] != self._fields["steps"]:
                raise InternalError("the steps of this pickled report were not found again")
            self._outcome = outcome
        return self._outcome


class Step(Record):
    """One step of a report. It draws itself in Jupyter. Candidates are written as `7r5c6`."""

    technique = Field[str]("The id of its technique, such as `kraken-fish`.")
    name = Field[str]("Such as `Kraken Finned X-Wing (Type 2)`.")
    rating = Field[float]("How hard it is, from 1 to 12.")
    notation = Field[str]("Its pattern, as the forums write it.")
    words = Field[str]("Why it holds.")
    eliminations = Field[list[str]]("The candidates that it removes.")
    placements = Field[list[str]]("The candidates that it places.")
    assumes_unique = Field[bool]("Whether it assumes that the puzzle has one solution.")
    truths = Field[list[str]]("Its proof.")

    def __init__(self, report: Report, index: int) -> None:
        self._report = report
        self._index = index
        self._fields = report._fields["steps"][index]

    @property
    def position(self) -> Position:
        """The position to which it applies."""
        return Position(self._report._native_outcome().position(self._index), self._report.label)

    def svg(self) -> str:
        """The step, drawn on its position and explained, as an SVG document."""
        return self._report._native_outcome().figure(self._index)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<Step {self.name}: {self.notation}>"


class Verdict(Record):
    """The result of `verify`. It is true if the record holds."""

    status = Field[str]("`verified`, `rejected` or `timeout`.")
    steps_checked = Field[int | None]("The number of steps of a record that holds.")
    unchecked = Field[list[str] | None]("What a record that holds also claims, and is not checked.")
    error = Field[str | None]("The first claim that does not hold.")

    def __init__(self, record: str) -> None:
        self._fields = json.loads(record)

    def __bool__(self) -> bool:
        return self.status == "verified"

    def __repr__(self) -> str:
        return f"<Verdict: {self.error or self.status}>"
