"""How many pairs of squares lie at each distance."""

from __future__ import annotations

from ctypes import byref
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ._arrays import Shape
from ._handles import TableHandle, TerrainHandle
from ._library import MAX_PLAIN_MOVES, CBoard, CSummary, check, library
from ._work import Progress, run_on_threads


@dataclass(frozen=True, eq=False)
class Stats:
    """The distances of all the unordered pairs of different open squares of one board.

    >>> stats = knight.Table.boards([3]).stats(side=3)
    >>> stats.pairs.tolist(), stats.unreachable, stats.diameter
    ([0, 8, 8, 8, 4], 8, 4)
    """

    pairs: NDArray[np.int64]
    """pairs[d] is the number of pairs that are d moves apart, from 0 to the diameter."""
    unreachable: int
    """The number of pairs with no route."""
    diameter: int
    """The greatest distance of a pair that has a route."""
    farthest: tuple[tuple[int, int], tuple[int, int]] | None
    """Two squares that are the diameter apart, or None if no square is open."""


def _stats_of(pairs: NDArray[np.int64], summary: CSummary, has_squares: bool) -> Stats:
    start, goal = ((end.y, end.x) for end in summary.ends)
    return Stats(
        pairs[: summary.diameter + 1].copy(),
        summary.unreachable,
        summary.diameter,
        (start, goal) if has_squares else None,
    )


def plain_stats(
    table: TableHandle, shape: Shape, threads: int | None, progress: Progress | None
) -> Stats:
    def count(_options: object) -> Stats:
        pairs, summary = np.empty(MAX_PLAIN_MOVES + 1, np.int64), CSummary()
        board = CBoard(*shape[::-1])
        check(library.knight_histogram(table, board, pairs.ctypes.data, len(pairs), byref(summary)))
        return _stats_of(pairs, summary, has_squares=True)

    return run_on_threads(count, threads, progress)


def terrain_stats(terrain: TerrainHandle, threads: int | None, progress: Progress | None) -> Stats:
    def count(options: object) -> Stats:
        open_squares = terrain.area - library.knight_terrain_hole_count(terrain)
        pairs, summary = np.empty(open_squares + 1, np.int64), CSummary()
        status = library.knight_terrain_histogram(
            terrain, options, pairs.ctypes.data, len(pairs), byref(summary)
        )
        check(status, "no stats")
        return _stats_of(pairs, summary, has_squares=open_squares > 0)

    return run_on_threads(count, threads, progress)
