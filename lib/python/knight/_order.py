"""Refusals of squares that may be meant the other way round than as (row, column)."""

from __future__ import annotations

import re
from typing import Any

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_COLUMN_WORDS = {"x", "dx", "xs", "c", "col", "cols", "column", "columns", "file", "w", "width"}
_ROW_FOR_COLUMN = (("x", "y"), ("column", "row"), ("col", "row"), ("c", "r"), ("width", "height"))


def _labels_of(values: Any) -> list[Any]:
    """Gives the names along the last axis of a DataFrame, a Series or a named tuple."""
    if hasattr(values, "columns"):
        return list(values.columns)
    if hasattr(values, "keys") and getattr(values, "shape", None) == (2,):
        return list(values.keys())
    if hasattr(values, "_fields"):
        return list(values._fields)
    return _labels_of(values[0]) if isinstance(values, (tuple, list)) and values else []


def _names_column_first(first: str, second: str) -> bool:
    # One word of the first name tells in x1, start_col and goalX.
    if any(word.lower() in _COLUMN_WORDS for word in _WORD.findall(first)):
        return True
    # Only the two names together tell in sx and sy, or in startcol and startrow.
    first, second = first.lower(), second.lower()
    return any(
        first[: found.start()] + row + first[found.end() :] == second
        for column, row in _ROW_FOR_COLUMN
        for found in re.finditer(column, first)
    )


def refuse_doubtful_order(values: object, name: str) -> None:
    # The results of numpy.nonzero and numpy.meshgrid, and two Series, can pass for two squares.
    if (
        isinstance(values, (tuple, list))
        and len(values) == 2
        and all(getattr(part, "ndim", 0) > 0 for part in values)
    ):
        raise TypeError(
            f"{name} is a pair of arrays; for rows and columns pass numpy.stack({name}, axis=-1), "
            f"and for two squares pass numpy.array({name})"
        )
    labels = _labels_of(values)
    if len(labels) == 2 and _names_column_first(str(labels[0]), str(labels[1])):
        raise TypeError(
            f"{name} has {labels[0]!r} before {labels[1]!r}, but the row comes before the column; "
            f"put them in the order {labels[::-1]}, or if {labels[0]!r} is the row "
            f"pass numpy.asarray({name})"
        )
