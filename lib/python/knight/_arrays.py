"""Checks of users' arrays. No value is cut or rounded, and each error says where the fault is."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import MAX_SIDE
from ._order import refuse_doubtful_order

Integers = NDArray[np.integer[Any]]
Shape = tuple[int, int]

INT32_MIN, INT32_MAX = -(2**31), 2**31 - 1


def subscript(index: Sequence[Any]) -> str:
    """Writes an index as in `[3, 1]`. The index of a single value is written as nothing."""
    return str([int(number) for number in index]) if len(index) > 0 else ""


def as_array(values: ArrayLike, name: str) -> NDArray[Any]:
    if type(values) is np.ndarray:
        return values
    if isinstance(values, np.ma.MaskedArray) and np.any(values.mask):
        raise ValueError(f"{name} has masked entries; fill them or leave them out")
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise ValueError(f"{name} is no regular array: {error}") from None
    # Before version 1.24, NumPy makes an array of objects from lists of unequal lengths.
    is_list_of_objects = array.dtype == object and isinstance(values, (list, tuple))
    if is_list_of_objects and any(np.ndim(part) > 0 for part in array.flat):
        raise ValueError(f"{name} is no regular array: some of its entries are sequences")
    return array


def without_repeats(array: NDArray[Any], kept_axes: int = 0) -> NDArray[Any]:
    """Gives a view in which each broadcast axis has one entry, but for the last `kept_axes`."""
    strides = array.strides[: array.ndim - kept_axes]
    if 0 not in strides:
        return array
    return array[tuple(slice(None if stride else 1) for stride in strides)]


def _refuse_non_integers(array: NDArray[Any], name: str) -> None:
    for index, value in np.ndenumerate(array):
        if not isinstance(value, Integral) or isinstance(value, bool):
            hint = f"; pass list({name})" if isinstance(value, Iterable) else ""
            raise TypeError(f"{name}{subscript(index)} is {value!r}, which is not an integer{hint}")


def _refuse_out_of_range(array: NDArray[Any], name: str, least: int) -> None:
    if int(array.min()) >= least and int(array.max()) <= INT32_MAX:
        return
    index = tuple(np.argwhere((array < least) | (array > INT32_MAX))[0])
    cause = "is negative" if array[index] < 0 and least == 0 else "does not fit 32 bits"
    raise ValueError(f"{name}{subscript(index)} is {array[index]}, which {cause}")


def as_integers(values: ArrayLike, name: str, least: int = 0) -> Integers:
    """Gives numbers from `least` (0 or INT32_MIN) to INT32_MAX. Integers are not copied."""
    array = as_array(values, name)
    if array.size == 0:
        return np.empty(array.shape, np.int32)
    distinct, dtype = without_repeats(array), array.dtype
    if dtype.kind == "O":
        # Python's largest integers and the nullable columns of pandas come as objects.
        _refuse_non_integers(distinct, name)
        _refuse_out_of_range(distinct, name, least)
        return np.broadcast_to(distinct.astype(np.int32), array.shape)
    if dtype.kind not in "iu":
        raise TypeError(f"{name} must hold integers, not {dtype}")
    # One pass finds any number that is negative or too large, as each sets a high bit.
    if not 0 <= np.bitwise_or.reduce(distinct, axis=None) <= INT32_MAX:
        _refuse_out_of_range(distinct, name, least)
    return array


def as_one_integer(value: ArrayLike, name: str) -> int:
    array = as_integers(value, name)
    if array.ndim > 0:
        raise TypeError(f"{name} must be one integer")
    return int(array)


def as_pairs(values: ArrayLike, name: str) -> NDArray[Any]:
    """Gives an array whose last axis is (row, column). Its entries are not yet read or checked."""
    if type(values) is not np.ndarray:
        refuse_doubtful_order(values, name)
    array = as_array(values, name)
    if array.shape[-1:] == (2,):
        return array
    if array.shape == (0,):
        return array.reshape(0, 2)
    as_integers(array[(slice(1),) * array.ndim + (...,)], name)  # A wrong type is told first.
    raise ValueError(f"{name} has the shape {array.shape}, but its last axis must be (row, column)")


def as_holes(holes: ArrayLike) -> NDArray[np.bool_]:
    array = as_array(holes, "holes")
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


def refuse_squares(squares: Integers, name: str, faulty: NDArray[np.bool_], cause: str) -> None:
    """Raises an error for the first of the squares that is `faulty`, if any is."""
    if faulty.any():
        index = tuple(np.argwhere(faulty)[0])
        raise ValueError(
            f"{name}{subscript(index)} is {tuple(squares[index].tolist())}, which is {cause}"
        )


def as_squares(values: ArrayLike, name: str, shape: Shape) -> Integers:
    """Gives squares that are all on a board of that shape. A broadcast axis keeps one square."""
    squares = as_integers(without_repeats(as_pairs(values, name), kept_axes=1), name)
    off_board = (squares[..., 0] >= shape[0]) | (squares[..., 1] >= shape[1])
    refuse_squares(squares, name, off_board, f"off the board of shape {shape}")
    return squares


def swapped(pairs: Integers) -> NDArray[np.int32]:
    """Gives a new, contiguous array with (x, y) for each (row, column), or the other way round."""
    result = np.empty(pairs.shape, np.int32)
    result[..., 0], result[..., 1] = pairs[..., 1], pairs[..., 0]
    return result
