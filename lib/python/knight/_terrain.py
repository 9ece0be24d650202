"""Levels whose holes can change."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import as_holes, as_one_integer, as_squares, swapped
from ._handles import TableHandle, TerrainHandle
from ._library import check, library
from ._pieces import Piece, as_leaps, piece_of
from ._queries import Queries, boards_of, find_maps, searches_per_call
from ._routes import Routes
from ._search import Range, find_nearest_map, find_range
from ._shared_ends import search_distances, search_routes
from ._stats import Stats, terrain_stats
from ._steps import find_steps
from ._table import Table
from ._work import Progress


class Terrain:
    """A piece and a level whose holes can change. It answers by search, and makes no table.

    `holes` is a 2-D array of bool, True for a hole, and is copied. Threads may share a terrain and
    edit it: each call answers for the level as it was when the call began.

    >>> level = knight.Terrain(np.zeros((2, 3), bool), piece="grid4")
    >>> level.block((0, 1))
    >>> print(level.distances((0, 0), (0, 2)))
    4
    """

    def __init__(self, holes: ArrayLike, piece: Piece = "knight") -> None:
        self._handle = TerrainHandle.of_mask(as_leaps(piece), as_holes(holes))
        # The lock guards the two attributes that hold handles, and is never held for a search.
        self._lock = threading.Lock()
        self._readers: weakref.WeakSet[TerrainHandle] = weakref.WeakSet()

    @property
    def shape(self) -> tuple[int, int]:
        """The level's (rows, columns).

        >>> knight.Terrain(np.zeros((2, 3), bool)).shape
        (2, 3)
        """
        return self._handle.shape

    @property
    def piece(self) -> Piece:
        """The piece, as `Table.piece` gives it.

        >>> knight.Terrain(np.zeros((2, 3), bool), "wazir+ferz").piece
        'king'
        """
        return piece_of(self._handle.leaps)

    @property
    def holes(self) -> NDArray[np.bool_]:
        """A read-only copy of the holes as they are now. `block` and `unblock` change them.

        >>> knight.Terrain([[False, True]]).holes.tolist()
        [[False, True]]
        """
        return self._reader().holes()

    def block(self, squares: ArrayLike) -> None:
        """Makes the squares holes. If any is off the board, nothing changes.

        >>> level = knight.Terrain(np.zeros((1, 3), bool))
        >>> level.block([(0, 0), (0, 2)])
        >>> level.holes.tolist()
        [[True, False, True]]
        """
        self._edit(library.knight_terrain_block, squares)

    def unblock(self, squares: ArrayLike) -> None:
        """Makes the squares open. If any is off the board, nothing changes.

        >>> level = knight.Terrain(np.ones((1, 3), bool))
        >>> level.unblock((0, 1))
        >>> level.holes.tolist()
        [[True, False, True]]
        """
        self._edit(library.knight_terrain_unblock, squares)

    def distances(self, start: ArrayLike, goal: ArrayLike) -> NDArray[np.int32]:
        """As `Table.distances`. Queries that share a start or a goal share a search.

        >>> print(knight.Terrain(np.zeros((3, 3), bool)).distances((0, 0), [(2, 2), (1, 1)]))
        [ 4 -1]
        """
        return search_distances(self._reader(), start, goal)

    def routes(self, start: ArrayLike, goal: ArrayLike) -> Routes:
        """The routes that `Table.routes` gives. Queries that share a goal share a search.

        >>> knight.Terrain(np.zeros((8, 8), bool)).routes((0, 0), (3, 3))[0].tolist()
        [[0, 0], [1, 2], [3, 3]]
        """
        return search_routes(self._reader(), start, goal)

    def map(self, start: ArrayLike) -> NDArray[np.int32]:
        """The distance from `start` to every square, as by `Table.map`: a map for each start.

        >>> print(knight.Terrain([[False, False, True]], "grid4").map([(0, 0), (0, 1)])[:, 0])
        [[ 0  1 -2]
         [ 1  0 -2]]
        """
        return find_maps(partial(library.python_terrain_maps, self._reader()), start, self.shape)

    def nearest_map(self, starts: ArrayLike) -> NDArray[np.int32]:
        """One map, with each square's distance from the nearest of the starts.

        >>> print(knight.Terrain(np.zeros((1, 6), bool), "grid4").nearest_map([(0, 0), (0, 4)]))
        [[0 1 2 1 0 1]]
        """
        return find_nearest_map(self._reader(), starts, "starts")

    def within(self, start: ArrayLike, moves: int) -> Range:
        """The squares that are at most `moves` from any start, and the moves, as `knight.within`.

        >>> squares, moves = knight.Terrain(np.zeros((8, 8), bool)).within((0, 0), 1)
        >>> squares.tolist(), moves.tolist()
        ([[0, 0], [1, 2], [2, 1]], [0, 1, 1])
        """
        starts = as_squares(start, "start", self.shape)
        return find_range(self._reader(), starts, as_one_integer(moves, "moves"))

    def step(self, map: ArrayLike, squares: ArrayLike) -> NDArray[np.int32]:
        """The next square of each unit, along a map from its goals.

        A unit takes the first legal move, on the level as it is now, to the least entry of the map
        that is below its own. With none, it stays. Its own square may be a hole, in the level or in
        the map. The units of one call do not see each other, so two may step to one square. An
        array of maps broadcasts with the squares. A piece with a one-way move is refused.

        >>> level = knight.Terrain(np.zeros((1, 5), bool), "grid4")
        >>> to_exit = level.map((0, 4))
        >>> level.block((0, 1))
        >>> level.step(to_exit, [(0, 0), (0, 1)]).tolist()
        [[0, 0], [0, 2]]
        """
        return find_steps(self._reader(), map, squares)

    def closest(self, start: ArrayLike, goal: ArrayLike) -> NDArray[np.int32]:
        """For each query, the goal if it can be reached, and else the reachable square nearest it.

        The goal may be a hole. Nearest is by a straight line; a tie goes to the fewest moves, then
        the least row, then the least column. Each query takes a search.

        >>> knight.Terrain([[False, False, True, False]], "grid4").closest((0, 0), (0, 3)).tolist()
        [0, 1]
        """
        call = partial(library.python_closest_squares, self._reader())
        queries = Queries(boards_of(self.shape), start=start, goal=goal)
        return queries.answer(call, (2,), searches_per_call(self.shape))

    def stats(self, *, threads: int | None = None, progress: Progress | None = None) -> Stats:
        """As `Table.stats`, by a search from each open square. A one-way piece is refused.

        >>> knight.Terrain(np.zeros((2, 3), bool), "grid4").stats().diameter
        3
        """
        return terrain_stats(self._reader(), threads, progress)

    def table(self, *, threads: int | None = None, progress: Progress | None = None) -> Table:
        """Makes the table of the level as it is now, as `Table.maze` does.

        >>> knight.Terrain(np.zeros((2, 3), bool), "grid4").table()
        <knight.Table of a maze of shape (2, 3), piece='wazir'>
        """
        return Table(TableHandle.of_terrain(self._reader(), threads, progress))

    def __reduce__(self) -> tuple[type[Terrain], tuple[NDArray[np.bool_], Piece]]:
        return Terrain, (self.holes, self.piece)

    def __repr__(self) -> str:
        return f"<knight.Terrain of shape {self.shape}, piece={self.piece!r}>"

    def _reader(self) -> TerrainHandle:
        """Gives a handle whose terrain no edit changes, for as long as the handle lasts."""
        with self._lock:
            reader = self._handle.another()
            self._readers.add(reader)
        return reader

    def _edit(self, call: Callable[..., int], squares: ArrayLike) -> None:
        listed = swapped(as_squares(squares, "squares", self.shape))
        with self._lock:
            # An edit does not wait for a search. It leaves the old terrain to its readers.
            if self._readers:
                self._handle = TerrainHandle.of_mask(self._handle.leaps, self._handle.holes())
                self._readers = weakref.WeakSet()
            check(call(self._handle, listed.ctypes.data, listed.size // 2))
