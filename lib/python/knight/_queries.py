"""Broadcast arguments, as blocks of the library's queries."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from ctypes import byref, c_size_t
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Integers, as_integers, as_pairs, subscript
from ._library import Status, error_of

BLOCK = 8192
"""The queries of one call. A block fits the CPU's cache, and Ctrl-C is noticed between blocks."""


def as_board(side: ArrayLike | None, shape: ArrayLike | None) -> tuple[Integers, Integers]:
    """Gives the rows and the columns of the boards."""
    if isinstance(side, tuple) and len(side) == 2:
        raise TypeError(f"side is {side}; for a rectangle use shape=, and for two sides a list")
    if side is not None and shape is None:
        sides = as_integers(side, "side")
        return sides, sides
    if shape is not None and side is None:
        shapes = as_pairs(shape, "shape")
        return shapes[..., 0], shapes[..., 1]
    but = "" if side is None else ", but not by both"
    raise TypeError(f"name the board by side= or by shape=(rows, columns){but}")


class Queries:
    """A board and some named squares for each query. The arguments are not copied."""

    def __init__(self, board: tuple[Integers, Integers], **squares: ArrayLike) -> None:
        self.names = list(squares)
        arrays = [as_pairs(values, name) for name, values in squares.items()]
        # The library has the width before the height, and x before y.
        self.fields = [
            board[1],
            board[0],
            *(array[..., axis] for array in arrays for axis in (1, 0)),
        ]
        try:
            self.shape = np.broadcast(*self.fields).shape
        except ValueError:
            shapes = ", ".join(f"{name} {array.shape[:-1]}" for name, array in zip(squares, arrays))
            raise ValueError(
                f"the queries do not broadcast: {shapes}, board {board[0].shape}"
            ) from None

    def blocks(self) -> Iterator[tuple[int, NDArray[np.int32]]]:
        """Gives each block with the number of its first query. A block lasts until the next."""
        parts = np.nditer(
            self.fields, ["external_loop", "buffered", "zerosize_ok"], order="C", buffersize=BLOCK
        )
        memory = np.empty((min(parts.itersize, BLOCK), len(self.fields)), np.int32)
        first = 0
        for columns in parts:
            block = memory[: len(columns[0])]
            for field, column in enumerate(columns):
                block[:, field] = column
            yield first, block
            first += len(block)

    def distances(
        self, call: Callable[..., int], is_hole: Callable[[list[int]], bool]
    ) -> NDArray[np.int32]:
        """Answers by a call such as knight_king_distances. `is_hole` judges a query's start."""
        moves = np.empty(self.shape, np.int32)
        answered = c_size_t()
        for first, block in self.blocks():
            status = call(
                block.ctypes.data,
                len(block),
                moves.ctypes.data + first * moves.itemsize,
                byref(answered),
            )
            if status != Status.OK:
                self.refuse(status, first + answered.value, block[answered.value].tolist(), is_hole)
        return moves if moves.ndim > 0 else moves[()]  # One query gives a scalar, as in NumPy.

    def refuse(
        self, status: int, number: int, query: list[int], is_hole: Callable[[list[int]], bool]
    ) -> NoReturn:
        place = f"query{subscript(np.unravel_index(number, self.shape))}"
        columns, rows, *fields = query
        board = f"board of shape ({rows}, {columns})"
        squares = dict(zip(self.names, zip(fields[1::2], fields[0::2])))
        if status == Status.NOT_COVERED:
            raise ValueError(f"{place}: the table does not hold the {board}")
        if status in (Status.BAD_SQUARE, Status.BAD_HOLE):
            for name, square in squares.items():
                if square[0] >= rows or square[1] >= columns:
                    raise ValueError(f"{place}: the {name} {square} is off the {board}")
            name = "start" if is_hole(query) else "goal"
            raise ValueError(f"{place}: the {name} {squares[name]} is on a hole")
        raise error_of(status, f"{place}, on the {board}")
