"""The king's closed form."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._library import library
from ._queries import Queries, as_board


def king_distances(
    start: ArrayLike,
    goal: ArrayLike,
    hole: ArrayLike,
    *,
    side: ArrayLike | None = None,
    shape: ArrayLike | None = None,
) -> NDArray[np.int32]:
    """The king's distances on a board that lacks the square `hole`, with no table.

    The arguments broadcast. The board is 8 x 8 unless `side` or `shape` names another, with sides
    of up to 1,000,000,000.

    >>> print(knight.king_distances((0, 0), (2, 2), [(1, 1), (0, 1)]))
    [3 2]
    """
    board = as_board(8 if side is None and shape is None else side, shape)
    queries = Queries(board, start=start, goal=goal, hole=hole)
    return queries.distances(library.knight_king_distances, lambda query: query[2:4] == query[6:8])
