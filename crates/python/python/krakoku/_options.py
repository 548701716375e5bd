"""The keywords of the commands. `cargo xtask types` writes this file."""

# ruff: noqa: E501
# fmt: off

from collections.abc import Sequence
from typing import Literal, TypedDict


class LogicOptions(TypedDict, total=False):
    technique: str | Sequence[str]
    without: str | Sequence[str]
    ban: str | Sequence[str]
    max_size: int | None
    max_fins: int | None
    max_chain: int | None
    links: Literal["plain", "group", "als", "ahs"]
    kraken_houses: Literal["basic", "franken", "mutant"]
    uniqueness: Literal["auto", "off"] | bool
    time_limit: float


class StepOptions(LogicOptions, total=False):
    notation: Literal["eureka", "long"]
    ignore_notes: bool


class WhyOptions(LogicOptions, total=False):
    justify: bool
    notation: Literal["eureka", "long"]
    ignore_notes: bool


class SolveOptions(LogicOptions, total=False):
    until: str
    no_rating: bool
    path: Literal["simplest", "short", "hints"]
    effort: int | None
    free: Literal["basics", "singles"]
    alternative: int | None
    notation: Literal["eureka", "long"]
    ignore_notes: bool


class HintOptions(LogicOptions, total=False):
    degree: Literal["where", "technique", "step"]
    apply: bool
    to_digit: bool
    simplest: bool
    near: str
    notation: Literal["eureka", "long"]
    ignore_notes: bool


class FindOptions(LogicOptions, total=False):
    first: bool
    digit: int | None
    target: str
    distinct: bool
    every_pattern: bool
    finishing: Literal["basics", "singles"]
    notation: Literal["eureka", "long"]
    ignore_notes: bool


class RateOptions(LogicOptions, total=False):
    columns: str | Sequence[str]
    no_rating: bool
    ignore_notes: bool


class ScanOptions(LogicOptions, total=False):
    clues: str | float | tuple[float | None, float | None]
    solutions: str | float | tuple[float | None, float | None]
    has: str | Sequence[str]
    needs: str | Sequence[str]
    uses: str | Sequence[str]
    teach: str
    rating: str | float | tuple[str | float | None, str | float | None]
    effort: str | float | tuple[float | None, float | None]
    scanning: str | float | tuple[float | None, float | None]
    er: str | float | tuple[float | None, float | None]
    ep: str | float | tuple[float | None, float | None]
    ed: str | float | tuple[float | None, float | None]
    pearl: bool
    diamond: bool
    minimal: bool
    guardians: str | float | tuple[float | None, float | None]
    depth: str | float | tuple[float | None, float | None]
    b: str | float | tuple[float | None, float | None]
    w: str | float | tuple[float | None, float | None]
    bxb: str | float | tuple[float | None, float | None]
    bxbb: str | float | tuple[float | None, float | None]
    ignore_notes: bool


class GenerateOptions(LogicOptions, total=False):
    symmetry: Literal["none", "rotational", "quarter", "mirror", "flip", "diagonal", "anti-diagonal", "dihedral"]
    before: bool
    clues: str | float | tuple[float | None, float | None]
    pattern: str
    has: str | Sequence[str]
    needs: str | Sequence[str]
    uses: str | Sequence[str]
    teach: str
    rating: str | float | tuple[str | float | None, str | float | None]
    effort: str | float | tuple[float | None, float | None]
    scanning: str | float | tuple[float | None, float | None]
    er: str | float | tuple[float | None, float | None]
    ep: str | float | tuple[float | None, float | None]
    ed: str | float | tuple[float | None, float | None]
    pearl: bool
    diamond: bool
    minimal: bool
    guardians: str | float | tuple[float | None, float | None]
    depth: str | float | tuple[float | None, float | None]
    b: str | float | tuple[float | None, float | None]
    w: str | float | tuple[float | None, float | None]
    bxb: str | float | tuple[float | None, float | None]
    bxbb: str | float | tuple[float | None, float | None]


class NeighboursOptions(TypedDict, total=False):
    remove: int | None
    add: int | None
    minimal: bool
    time_limit: float
    ignore_notes: bool


class MinimiseOptions(TypedDict, total=False):
    all: bool
    distinct: bool
    time_limit: float
    ignore_notes: bool


class ExpandOptions(TypedDict, total=False):
    distinct: bool
    ignore_notes: bool
