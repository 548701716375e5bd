"""The keywords of the commands. Each is the command line's option, with underscores."""

from __future__ import annotations

import json
import numbers
from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from ._errors import InputError

Techniques = str | Sequence[str]
"""Ids, everyday names or families of techniques, as a list or between commas."""

Range = str | float | tuple[float | None, float | None]
"""A pair such as `(7.5, 9)`, in which None leaves an end open; or `"7.5..9"`; or one number."""

_RANGES = ("clues", "effort", "rating")


class LogicOptions(TypedDict, total=False):
    """The techniques and their limits."""

    technique: Techniques
    without: Techniques
    max_size: int
    max_fins: int | None
    max_chain: int
    links: Literal["plain", "group", "als"]
    kraken_houses: Literal["basic", "franken", "mutant"]
    uniqueness: bool
    time_limit: float


class StepOptions(LogicOptions, total=False):
    """The options of every question about a position."""

    notation: Literal["eureka", "long"]
    ignore_notes: bool


class SolveOptions(StepOptions, total=False):
    """The options of `solve`."""

    path: Literal["simplest", "short"]
    effort: int
    free: Literal["basics", "singles"]
    until: str
    no_rating: bool


class FindOptions(StepOptions, total=False):
    """The options of `find`."""

    digit: int
    target: str
    finishing: Literal["basics", "singles"]
    distinct: bool
    first: bool


class RateOptions(StepOptions, total=False):
    """The options of `rate`."""

    columns: str | Sequence[Literal["clues", "depth", "effort", "minlex", "patterns", "solution"]]


class GenerateOptions(LogicOptions, total=False):
    """The options of `generate`."""

    symmetry: Literal[
        "none", "rotational", "quarter", "mirror", "flip", "diagonal", "anti-diagonal", "dihedral"
    ]
    clues: Range
    pattern: str
    has: Techniques
    needs: Techniques
    uses: Techniques
    rating: Range
    effort: Range


def to_json(options: Mapping[str, object]) -> str:
    """The options as the engine reads them."""
    return json.dumps({name: _plain(name, value) for name, value in options.items()})


def _plain(name: str, value: object) -> object:
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real):
        return float(value)
    if not isinstance(value, Sequence):
        raise InputError(f"option {name}: a {type(value).__name__} cannot be read")
    items = [_plain(name, item) for item in value]
    if name in _RANGES:
        return "..".join("" if end is None else str(end) for end in items)
    return items
