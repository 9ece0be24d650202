"""The king's closed form."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import INT32_MIN
from ._library import library
from ._queries import Queries, as_boards


def king_distances(
    start: ArrayLike,
    goal: ArrayLike,
    hole: ArrayLike | None = None,
    *,
    side: ArrayLike | None = None,
    shape: ArrayLike | None = None,
) -> NDArray[np.int32]:
    """The king's distances on a board that lacks the square `hole`, or none, with no table.

    The arguments broadcast. The board is 8 x 8 unless `side` or `shape` names another, with sides
    of up to 1,000,000,000, or `side=knight.INFINITE`.

    >>> print(knight.king_distances((0, 0), (2, 2), [(1, 1), (0, 1)]))
    [3 2]
    >>> print(knight.king_distances((0, 0), (-20, 5), side=knight.INFINITE))
    20
    """
    boards = as_boards(8 if side is None and shape is None else side, shape)
    if hole is None:
        queries = Queries(boards, INT32_MIN, start=start, goal=goal)
        return queries.answer(library.python_king_distances)
    queries = Queries(boards, INT32_MIN, start=start, goal=goal, hole=hole)
    return queries.answer(library.knight_king_distances)
