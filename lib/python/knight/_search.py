"""One search from any number of starts: the map from the nearest, and the squares in range."""

from __future__ import annotations

from ctypes import byref, c_size_t

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Integers, as_holes, as_one_integer, as_squares, refuse_squares, swapped
from ._handles import TerrainHandle
from ._library import CLeaps, Status, check, library
from ._pieces import Piece, as_leaps, reach_of

Range = tuple[NDArray[np.int32], NDArray[np.int32]]
"""Squares, and the moves to each."""

PICKING_COST = 32
"""Picking one square out of a mask takes about as long as reading this many in a row."""


def search_map(holes: ArrayLike, start: ArrayLike, piece: Piece = "knight") -> NDArray[np.int32]:
    """Each square's distance from `start`, or from the nearest of several starts.

    `holes` is a 2-D array of bool, True for a hole. The map has its shape, with -1 where there is
    no route and -2 for a hole. For several questions about one level, keep a `Terrain`.

    >>> holes = np.array([[False, True, False], [False, False, False]])
    >>> print(knight.search_map(holes, (0, 0), piece="grid4"))
    [[ 0 -2  4]
     [ 1  2  3]]
    """
    return find_nearest_map(TerrainHandle.of_mask(as_leaps(piece), as_holes(holes)), start, "start")


def within(holes: ArrayLike, start: ArrayLike, moves: int, piece: Piece = "knight") -> Range:
    """The squares that are at most `moves` from `start`, and the moves to each.

    They come in order of moves, then row, then column. Several starts give the moves from the
    nearest. A start may be a hole, as a unit's own square often is, and then counts as open. The
    time follows the moves, not the size of the board.

    >>> squares, moves = knight.within(np.zeros((8, 8), bool), (0, 0), 1)
    >>> squares.tolist(), moves.tolist()
    ([[0, 0], [1, 2], [2, 1]], [0, 1, 1])
    """
    level, leaps, most_moves = as_holes(holes), as_leaps(piece), as_one_integer(moves, "moves")
    starts = as_squares(start, "start", (len(level), len(level[0]))).reshape(-1, 2).astype(np.int64)
    if len(starts) == 0:
        return np.empty((0, 2), np.int32), np.empty(0, np.int32)
    radius = most_moves * reach_of(leaps)
    first, last = np.maximum(starts.min(axis=0) - radius, 0), starts.max(axis=0) + radius
    window = level[first[0] : last[0] + 1, first[1] : last[1] + 1]
    starts -= first
    squares, found = find_range(_terrain_near(starts, radius, window, leaps), starts, most_moves)
    squares += first
    return squares, found


def _terrain_near(
    starts: Integers, radius: int, holes: NDArray[np.bool_], leaps: CLeaps
) -> TerrainHandle:
    """Gives a terrain that has at least the holes within `radius` rows and columns of a start."""
    if PICKING_COST * len(starts) * (2 * radius + 1) ** 2 >= holes.size:
        return TerrainHandle.of_mask(leaps, holes)
    height, width = holes.shape
    around = np.arange(-radius, radius + 1)
    rows = np.clip(starts[:, :1] + around, 0, height - 1)
    columns = np.clip(starts[:, 1:] + around, 0, width - 1)
    start, row, column = np.nonzero(holes[rows[:, :, None], columns[:, None, :]])
    near = swapped(np.stack([rows[start, row], columns[start, column]], axis=-1))
    terrain = TerrainHandle.without_holes(leaps, (height, width))
    check(library.knight_terrain_block(terrain, near.ctypes.data, len(near)))
    return terrain


def find_nearest_map(terrain: TerrainHandle, start: ArrayLike, name: str) -> NDArray[np.int32]:
    starts = as_squares(start, name, terrain.shape)
    origins, moves = swapped(starts), np.empty(terrain.shape, np.int32)
    status = library.knight_terrain_map(
        terrain, origins.ctypes.data, origins.size // 2, moves.ctypes.data, moves.size
    )
    if status == Status.BAD_HOLE:
        refuse_squares(starts, name, terrain.holes()[starts[..., 0], starts[..., 1]], "on a hole")
    check(status)
    return moves


def find_range(terrain: TerrainHandle, starts: Integers, most_moves: int) -> Range:
    origins, (rows, columns) = swapped(starts).reshape(-1, 2), terrain.shape
    span = 2 * most_moves * reach_of(terrain.leaps) + 1
    room = min(len(origins) * min(span, rows) * min(span, columns), terrain.area)
    # Each row of `reached` is a knight_reached: x, y, the moves, and the index of the row before.
    reached, count = np.empty((room, 4), np.int32), c_size_t()
    status = library.knight_terrain_within(
        terrain,
        origins.ctypes.data,
        len(origins),
        most_moves,
        reached.ctypes.data,
        room,
        byref(count),
    )
    check(status)
    reached = reached[: count.value]
    x, y, moves, _ = reached.T
    reached = reached.take(np.argsort((moves.astype(np.int64) * rows + y) * columns + x), axis=0)
    return swapped(reached[:, :2]), reached[:, 2].copy()
