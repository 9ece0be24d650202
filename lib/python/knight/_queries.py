"""Broadcast arguments, as blocks of the library's queries."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from ctypes import byref, c_size_t
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Integers, Shape, as_integers, as_pairs, subscript
from ._library import INFINITE, MAX_HUGE_SIDE, Status, error_of, library

Boards = tuple[Integers, Integers]
"""The rows and the columns of one board, or of a board for each query."""

Call = Callable[..., int]
"""A call such as knight_king_distances, which takes queries, count, results and answered."""

BLOCK = 8192
"""The lookups of one call. A block fits the CPU's cache, and Ctrl-C is noticed between blocks."""

SEARCHED_SQUARES = 2**24
"""The squares that the searches of one call may cover, which takes about a tenth of a second."""


def searches_per_call(shape: Shape) -> int:
    return min(SEARCHED_SQUARES // math.prod(shape), BLOCK)


def as_boards(side: ArrayLike | None, shape: ArrayLike | None) -> Boards:
    if isinstance(side, tuple) and len(side) == 2:
        raise TypeError(f"side is {side}; for a rectangle use shape=, and for two sides a list")
    if side is not None and shape is None:
        sides = as_integers(side, "side")
        return sides, sides
    if shape is not None and side is None:
        shapes = as_integers(as_pairs(shape, "shape"), "shape")
        return shapes[..., 0], shapes[..., 1]
    but = "" if side is None else ", but not by both"
    raise TypeError(f"name the board by side= or by shape=(rows, columns){but}")


def boards_of(shape: Shape) -> Boards:
    return np.array(shape[0], np.int32), np.array(shape[1], np.int32)


class Queries:
    """A board and some named squares for each query. The arguments are not copied.

    `least` is the least row or column that is left for the library to judge.
    """

    def __init__(self, boards: Boards, least: int = 0, **squares: ArrayLike) -> None:
        arrays = {name: as_pairs(values, name) for name, values in squares.items()}
        self.names = list(arrays)
        self.shape = broadcast_shape(
            {name: array.shape[:-1] for name, array in arrays.items()} | {"board": boards[0].shape}
        )
        self.count = math.prod(self.shape)
        # The library has the width before the height, and x before y.
        self.fields = [boards[1], boards[0]]
        for name, array in arrays.items():
            pairs = as_integers(array, name, least)
            self.fields += pairs[..., 1], pairs[..., 0]

    def packed(self) -> NDArray[np.int32]:
        """Gives all the queries as one block, with a row for each."""
        block = np.empty((*self.shape, len(self.fields)), np.int32)
        for number, field in enumerate(self.fields):
            block[..., number] = field
        return block.reshape(self.count, len(self.fields))

    def blocks(self, size: int = BLOCK) -> Iterator[tuple[int, NDArray[np.int32]]]:
        """Gives each block with the number of its first query. A block lasts until the next."""
        if self.count <= size:
            yield 0, self.packed()
            return
        memory = np.empty((size, len(self.fields)), np.int32)
        first = 0
        for fields in np.nditer(
            self.fields,
            ["external_loop", "buffered"],
            op_dtypes=[np.int64] * len(self.fields),
            order="C",
            casting="same_kind",
            buffersize=size,
        ):
            block = memory[: len(fields[0])]
            places = np.array([(field.ctypes.data, *field.strides) for field in fields], np.intp)
            library.python_pack(places.ctypes.data, len(fields), len(block), block.ctypes.data)
            yield first, block
            first += len(block)

    def answer(
        self, call: Call, each: tuple[int, ...] = (), block_size: int = BLOCK
    ) -> NDArray[np.int32]:
        """Gives the results of `call`, which writes an array of the shape `each` for each query."""
        results = np.empty(self.shape + each, np.int32)
        address, stride = results.ctypes.data, math.prod(each) * results.itemsize
        answered = c_size_t()
        for first, block in self.blocks(block_size):
            status = call(block.ctypes.data, len(block), address + first * stride, byref(answered))
            if status != Status.OK:
                query = block[answered.value]
                on_hole = status == Status.BAD_HOLE and _starts_on_hole(query, call, each)
                self._refuse(status, first + answered.value, query.tolist(), on_hole)
        return results if results.ndim > 0 else results[()]  # NumPy too gives one as a scalar.

    def _refuse(self, status: int, number: int, query: list[int], starts_on_hole: bool) -> NoReturn:
        place = f"query{subscript(np.unravel_index(number, self.shape))}"
        columns, rows, *fields = query
        board = f"board of shape ({rows}, {columns})"
        squares = dict(zip(self.names, zip(fields[1::2], fields[0::2])))
        if status == Status.NOT_COVERED:
            raise ValueError(f"{place}: the table does not hold the {board}")
        if status not in (Status.BAD_SQUARE, Status.BAD_HOLE):
            raise error_of(status, f"{place}, on the {board}")
        origin = 0
        if rows == columns == INFINITE:
            origin, board = -MAX_HUGE_SIDE, f"infinite board, which ends at +-{MAX_HUGE_SIDE}"
        for name, square in squares.items():
            if not (0 <= square[0] - origin < rows and 0 <= square[1] - origin < columns):
                raise ValueError(f"{place}: the {name} {square} is off the {board}")
        name = "start" if starts_on_hole else "goal"
        raise ValueError(f"{place}: the {name} {squares[name]} is on a hole")


def broadcast_shape(shapes: dict[str, tuple[int, ...]]) -> tuple[int, ...]:
    """Gives the shape to which the named arguments broadcast."""
    different = set(shapes.values()) - {()}
    if len(different) == 1:  # This usual case is several microseconds quicker without NumPy.
        return different.pop()
    try:
        return np.broadcast_shapes(*different) if different else ()
    except ValueError:
        listed = ", ".join(f"{name} {shape}" for name, shape in shapes.items())
        raise ValueError(f"the queries do not broadcast: {listed}") from None


def _starts_on_hole(query: NDArray[np.int32], call: Call, each: tuple[int, ...]) -> bool:
    """Asks `call` about the query from the start to itself."""
    to_itself, result = query.copy(), np.empty(each, np.int32)
    to_itself[4:6] = query[2:4]
    return call(to_itself.ctypes.data, 1, result.ctypes.data, byref(c_size_t())) == Status.BAD_HOLE


def find_maps(call: Call, start: ArrayLike, shape: Shape) -> NDArray[np.int32]:
    """Gives a map for each start, by a call such as python_table_maps."""
    starts = as_pairs(start, "start")
    queries = Queries(boards_of(shape), start=starts, goal=starts)
    return queries.answer(call, shape, searches_per_call(shape))
