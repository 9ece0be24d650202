"""Checks of users' arrays. No value is cut or rounded, and each error says where the fault is."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import MAX_SIDE

Integers = NDArray[np.integer[Any]]

INT32_MAX = 2**31 - 1


def subscript(index: Sequence[Any]) -> str:
    """Writes an index as in `[3, 1]`. The index of a single value is written as nothing."""
    return str([int(number) for number in index]) if len(index) > 0 else ""


def _as_array(values: ArrayLike, name: str) -> NDArray[Any]:
    if isinstance(values, np.ma.MaskedArray) and values.count() < values.size:  # type: ignore[no-untyped-call]
        raise ValueError(f"{name} has masked entries; fill them or leave them out")
    try:
        return np.asarray(values)
    except ValueError as error:
        raise ValueError(f"{name} is no regular array: {error}") from None


def _refuse_out_of_range(array: NDArray[Any], name: str) -> None:
    for index in np.argwhere((array < 0) | (array > INT32_MAX))[:1]:
        value = array[tuple(index)]
        cause = "is negative" if value < 0 else "does not fit 32 bits"
        raise ValueError(f"{name}{subscript(index)} is {value}, which {cause}")


def as_integers(values: ArrayLike, name: str) -> Integers:
    """Gives an array of numbers from 0 to INT32_MAX. An array of integers is not copied."""
    array = _as_array(values, name)
    if array.size == 0:
        return np.empty(array.shape, np.int32)
    if array.dtype == object:
        # Python's largest integers and the nullable columns of pandas come as objects.
        for index, value in np.ndenumerate(array):
            if not isinstance(value, Integral) or isinstance(value, bool):
                hint = f"; pass list({name})" if isinstance(value, Iterable) else ""
                raise TypeError(
                    f"{name}{subscript(index)} is {value!r}, which is not an integer{hint}"
                )
        _refuse_out_of_range(array, name)
        return array.astype(np.int32)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold integers, not {array.dtype}")
    # Seen as unsigned, a negative number is larger than any other, so one pass finds both faults.
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    if int(unsigned.max()) > min(np.iinfo(array.dtype).max, INT32_MAX):
        _refuse_out_of_range(array, name)
    return array


def _may_be_rows_and_columns(values: ArrayLike) -> bool:
    """Finds numpy.nonzero's result and two columns of pandas, which can pass for two squares."""
    if not isinstance(values, (tuple, list)) or len(values) != 2:
        return False
    if isinstance(values, list) and all(isinstance(part, np.ndarray) for part in values):
        return False
    return all(getattr(part, "ndim", 0) > 0 for part in values)


def as_pairs(values: ArrayLike, name: str) -> Integers:
    """Gives an array of integers whose last axis is (row, column)."""
    if _may_be_rows_and_columns(values):
        raise TypeError(
            f"{name} is a pair of arrays; for rows and columns pass numpy.stack({name}, axis=-1), "
            f"and for two squares pass numpy.array({name})"
        )
    array = as_integers(values, name)
    if array.shape == (0,):
        return array.reshape(0, 2)
    if array.shape[-1:] != (2,):
        raise ValueError(
            f"{name} has the shape {array.shape}, but its last axis must be (row, column)"
        )
    return array


def as_holes(holes: ArrayLike) -> NDArray[np.bool_]:
    array = _as_array(holes, "holes")
    if array.dtype.kind == "U" and array.ndim == 1:
        raise TypeError(
            "holes must hold bool; for lines of text, "
            "pass numpy.array([list(line) for line in lines]) == '#'"
        )
    if array.dtype != bool:
        raise TypeError(
            f"holes must hold bool, not {array.dtype}; compare its cells, as in `level == 1`"
        )
    if array.ndim != 2 or min(array.shape) < 1 or max(array.shape) > MAX_SIDE:
        raise ValueError(
            f"holes has the shape {array.shape}, but needs two sides from 1 to {MAX_SIDE}"
        )
    return array


def list_holes(holes: NDArray[np.bool_]) -> NDArray[np.int32]:
    """Gives the holes as the library lists squares, with x before y."""
    indexes = np.flatnonzero(holes).astype(np.int32)
    squares = np.empty((len(indexes), 2), np.int32)
    squares[:, 1] = rows = indexes // holes.shape[1]
    squares[:, 0] = indexes - rows * holes.shape[1]
    return squares


def refuse_starts(starts: Integers, faulty: NDArray[np.bool_], cause: str) -> None:
    """Raises an error for the first of the starts that is `faulty`, if any is."""
    if faulty.any():
        index = tuple(np.argwhere(faulty)[0])
        raise ValueError(
            f"start{subscript(index)} is {tuple(starts[index].tolist())}, which is {cause}"
        )


def as_starts(start: ArrayLike, shape: tuple[int, ...]) -> Integers:
    """Gives squares that are all on a board of that shape."""
    starts = as_pairs(start, "start")
    refuse_starts(starts, (starts >= shape).any(axis=-1), f"off the board of shape {shape}")
    return starts
