"""Passes the keywords of a command to the engine."""

from __future__ import annotations

import json
import numbers
from collections.abc import Mapping, Sequence

from ._errors import InputError


def to_json(options: Mapping[str, object]) -> str:
    """The options as the engine reads them."""
    return json.dumps({name: _plain(name, value) for name, value in options.items()})


def _plain(name: str, value: object) -> object:
    """The value as one of JSON's own types, which NumPy's numbers are not."""
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real):
        return float(value)
    if not isinstance(value, Sequence):
        raise InputError(f"option {name}: a {type(value).__name__} cannot be read")
    return [_plain(name, item) for item in value]
