"""Live search, which needs no table."""

from __future__ import annotations

from ctypes import byref, c_size_t

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import as_holes, as_integers, as_starts, list_holes, refuse_starts
from ._library import CBoard, CRules, CSquare, check, library
from ._pieces import Piece, as_piece


def search_map(holes: ArrayLike, start: ArrayLike, piece: Piece = "knight") -> NDArray[np.int32]:
    """Each square's distance from `start`, or from the nearest of several starts.

    `holes` is a 2-D array of bool, True for a hole. The map has its shape, with -1 where there is
    no route and -2 for a hole.

    >>> holes = np.array([[False, True, False], [False, False, False]])
    >>> print(knight.search_map(holes, (0, 0), piece="grid4"))
    [[ 0 -2  4]
     [ 1  2  3]]
    """
    level = as_holes(holes)
    starts = as_starts(start, level.shape)
    refuse_starts(starts, level[starts[..., 0], starts[..., 1]], "on a hole")
    origins = np.ascontiguousarray(starts.reshape(-1, 2)[:, ::-1], np.int32)
    listed = list_holes(level)
    rules = CRules(as_piece(piece), listed.ctypes.data, len(listed))
    board = CBoard(*level.shape[::-1])
    moves = np.empty(level.shape, np.int32)
    check(
        library.knight_search_nearest_map(
            byref(rules), board, origins.ctypes.data, len(origins), moves.ctypes.data, moves.size
        )
    )
    return moves


def within(
    holes: ArrayLike, start: ArrayLike, moves: int, piece: Piece = "knight"
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The squares that are at most `moves` from `start`, and the moves to each.

    They come in order of moves, then row, then column. Several starts give the moves from the
    nearest. A start may be a hole, as a unit's own square often is, and then counts as open. The
    time follows the moves, not the size of the board.

    >>> squares, moves = knight.within(np.zeros((8, 8), bool), (0, 0), 1)
    >>> squares.tolist(), moves.tolist()
    ([[0, 0], [1, 2], [2, 1]], [0, 1, 1])
    """
    level = np.ascontiguousarray(as_holes(holes))
    starts = as_starts(start, level.shape).reshape(-1, 2)
    if as_integers(moves, "moves").ndim > 0:
        raise TypeError("moves must be one integer")
    mover, board = as_piece(piece), CBoard(*level.shape[::-1])
    span = 2 * int(moves) * max(mover.a, mover.b, 1) + 1
    # Each row of `reached` is a knight_reached: x, y, the moves, and the index of the row before.
    reached = np.empty((min(span, board.width) * min(span, board.height), 4), np.int32)
    count = c_size_t()
    parts = [reached[:0]]
    for row, column in starts.tolist():
        check(
            library.knight_search_within(
                mover,
                board,
                level.ctypes.data,
                CSquare(column, row),
                int(moves),
                reached.ctypes.data,
                len(reached),
                byref(count),
            )
        )
        parts.append(reached[: count.value].copy())

    found = np.concatenate(parts)
    found = found[np.lexsort((found[:, 0], found[:, 1], found[:, 2]))]
    if len(starts) > 1:
        _, nearest = np.unique(found[:, 1] * board.width + found[:, 0], return_index=True)
        found = found[np.sort(nearest)]
    return found[:, 1::-1].copy(), found[:, 2].copy()
