"""The routes of many queries."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import overload

import numpy as np
from numpy.typing import NDArray

from ._library import Status, check, library


class Routes(Sequence[NDArray[np.int32]]):
    """A sequence of routes. Each is an array of shape (length, 2), from the start to the goal.

    All the routes lie end to end in `squares`, and route i is `squares[offsets[i]:offsets[i + 1]]`.

    >>> routes = knight.Table.boards([3]).routes((0, 0), [(1, 2), (1, 1)], side=3)
    >>> [route.tolist() for route in routes]
    [[[0, 0], [1, 2]], []]
    >>> routes.offsets.tolist()
    [0, 2, 2]
    """

    def __init__(self, squares: NDArray[np.int32], offsets: NDArray[np.intp]) -> None:
        self.squares = squares
        self.offsets = offsets

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @overload
    def __getitem__(self, index: int) -> NDArray[np.int32]: ...

    @overload
    def __getitem__(self, index: slice) -> list[NDArray[np.int32]]: ...

    def __getitem__(self, index: int | slice) -> NDArray[np.int32] | list[NDArray[np.int32]]:
        numbers = range(len(self))
        if isinstance(index, slice):
            return [self[number] for number in numbers[index]]
        if not -len(self) <= index < len(self):
            raise IndexError(f"there is no route {index} among {len(self)}")
        number = numbers[index]
        return self.squares[self.offsets[number] : self.offsets[number + 1]]

    def __repr__(self) -> str:
        return f"<knight.Routes: {len(self)} routes, {len(self.squares)} squares>"


def offsets_of(lengths: NDArray[np.int32] | NDArray[np.intp]) -> NDArray[np.intp]:
    offsets = np.zeros(len(lengths) + 1, np.intp)
    np.cumsum(lengths, dtype=np.intp, out=offsets[1:])
    return offsets


def find_routes(
    call: Callable[..., int], block: NDArray[np.int32], room: NDArray[np.int32]
) -> Routes:
    """Answers a block of good queries by a call such as knight_routes.

    The routes' squares are written to `room` if they fit, and otherwise to a new array.
    """
    offsets = np.empty(len(block) + 1, np.intp)
    status = call(
        block.ctypes.data, len(block), room.ctypes.data, len(room), offsets.ctypes.data, None
    )
    if status == Status.NO_ROOM:
        return find_routes(call, block, np.empty((offsets[-1], 2), np.int32))
    check(status)
    library.python_swap_squares(room.ctypes.data, int(offsets[-1]))
    return Routes(room[: offsets[-1]], offsets)
