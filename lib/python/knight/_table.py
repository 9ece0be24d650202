"""Distance tables."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import partial
from numbers import Integral
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Shape, as_holes, as_integers
from ._files import replace_file
from ._handles import TableHandle, TerrainHandle
from ._library import MAX_SIDE, CBoard, Status, check, library
from ._order import refuse_doubtful_order
from ._pieces import Piece, as_leaps, piece_of
from ._queries import Boards, Queries, as_boards, boards_of, find_maps
from ._routes import Routes, find_routes, offsets_of
from ._stats import Stats, plain_stats, terrain_stats
from ._work import Progress, run_stoppably


class Table:
    """The distances between all the squares of some plain boards, or of one maze.

    Get one from `Table.boards`, `Table.maze`, `Table.open` or `Terrain.table`. Threads may share
    it.

    In a query, a plain board is `side=` or `shape=(rows, columns)`, and either may be an array
    that broadcasts with the squares. A maze's table needs neither.

    >>> print(knight.Table.boards([8]).distances((0, 0), (7, 7), side=8))
    6
    """

    def __init__(self, handle: TableHandle) -> None:
        if not isinstance(handle, TableHandle):
            raise TypeError("get a table from Table.boards, Table.maze or Table.open")
        self._handle: TableHandle | None = handle

    @classmethod
    def boards(
        cls,
        sizes: Iterable[ArrayLike],
        piece: Piece = "knight",
        *,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Table:
        """Makes a table of plain boards. Each size is a side, or (rows, columns).

        The piece needs the eight symmetries of a square, as every piece with a name has.

        `threads` is by default the number of CPUs. `progress` is called on the caller's thread
        with the share that is done, from 0 to 1. Ctrl-C, or any exception from it, stops the work.

        >>> table = knight.Table.boards([8, (3, 100)], piece="zebra")
        >>> print(table.distances((0, 0), (0, 4), shape=[(8, 8), (3, 100)]))
        [ 2 -1]
        """
        leaps = as_leaps(piece)
        if isinstance(sizes, Integral):
            raise TypeError(f"sizes must list the boards, as in [{sizes}]")
        refuse_doubtful_order(sizes, "sizes")
        shapes = [_as_shape(size, f"sizes[{index}]") for index, size in enumerate(sizes)]
        if not shapes:
            raise ValueError("sizes is empty, but a table needs a board")
        return cls(TableHandle.of_boards(leaps, np.array(shapes), threads, progress))

    @classmethod
    def maze(
        cls,
        holes: ArrayLike,
        piece: Piece = "knight",
        *,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Table:
        """Makes the table of a maze. `holes` is a 2-D array of bool, True for a hole.

        The time grows a little faster than the open squares, which may be up to 4,194,304.
        Each move of the piece must be one that it can take back. `threads` and `progress` are as
        for `Table.boards`.

        >>> holes = np.array([[False, True, False], [False, False, False]])
        >>> print(knight.Table.maze(holes, piece="grid4").distances((0, 0), (0, 2)))
        4
        """
        terrain = TerrainHandle.of_mask(as_leaps(piece), as_holes(holes))
        return cls(TableHandle.of_terrain(terrain, threads, progress))

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Table:
        """Reads a table that `save` or knight-gen wrote. Later changes to the file do no harm.

        >>> knight.Table.boards([8]).save("chess.ktb.gz")
        >>> with knight.Table.open("chess.ktb.gz") as table:
        ...     print(table.distances((0, 0), (7, 7), side=8))
        6
        """
        return cls(TableHandle.of_file(str(Path(path))))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Replaces the file whole or not at all. A name that ends in .gz gives gzip.

        >>> knight.Table.boards([8], "zebra").save("zebra.ktb")
        >>> knight.Table.open("zebra.ktb")
        <knight.Table of plain boards, piece='zebra'>
        """
        handle, is_gzip = self._opened(), os.fspath(path).endswith(".gz")
        replace_file(Path(path), run_stoppably(handle.to_gzip) if is_gzip else handle.to_bytes())

    def close(self) -> None:
        """Frees the table's memory, once any calls on other threads have ended.

        >>> table = knight.Table.boards([8])
        >>> table.close()
        >>> table
        <knight.Table, closed>
        """
        self._handle = None

    @property
    def piece(self) -> Piece:
        """The piece's one name, or the legs of a leaper that has no name, or else its `Leaps`.

        >>> [knight.Table.boards([8], piece).piece for piece in ("grid4", "5,2", "camel+1,2")]
        ['wazir', (2, 5), 'knight+camel']
        """
        return piece_of(self._opened().leaps())

    @property
    def shape(self) -> tuple[int, int] | None:
        """The maze's (rows, columns), or None for a table of plain boards.

        >>> knight.Table.maze(np.zeros((2, 3), bool)).shape
        (2, 3)
        """
        return self._opened().shape

    @property
    def holes(self) -> NDArray[np.bool_] | None:
        """A read-only copy of the maze's holes, or None for a table of plain boards.

        >>> knight.Table.maze([[False, True]]).holes.tolist()
        [[False, True]]
        """
        handle = self._opened()
        return TerrainHandle.of_table(handle, handle.shape).holes() if handle.shape else None

    def distances(
        self,
        start: ArrayLike,
        goal: ArrayLike,
        *,
        side: ArrayLike | None = None,
        shape: ArrayLike | None = None,
    ) -> NDArray[np.int32]:
        """The fewest moves for each query, in the broadcast shape; -1 where there is no route.

        >>> table = knight.Table.boards(range(4, 9))
        >>> print(table.distances((0, 0), (0, 3), side=[4, 8]))
        [5 3]
        """
        call = partial(library.knight_distances, self._opened())
        return Queries(self._boards(side, shape), start=start, goal=goal).answer(call)

    def next_squares(
        self,
        start: ArrayLike,
        goal: ArrayLike,
        *,
        side: ArrayLike | None = None,
        shape: ArrayLike | None = None,
    ) -> NDArray[np.int32]:
        """The second square of each query's route. A unit at its goal, or with no route, stays.

        >>> knight.Table.boards([8]).next_squares([(0, 0), (3, 3)], (3, 3), side=8).tolist()
        [[1, 2], [3, 3]]
        """
        call = partial(library.python_next_squares, self._opened())
        return Queries(self._boards(side, shape), start=start, goal=goal).answer(call, (2,))

    def routes(
        self,
        start: ArrayLike,
        goal: ArrayLike,
        *,
        side: ArrayLike | None = None,
        shape: ArrayLike | None = None,
    ) -> Routes:
        """A shortest route for each query, in the order of `distances(...).flat`.

        A route holds both its ends, and is empty if there is none.

        >>> knight.Table.boards([8]).routes((0, 0), (3, 3), side=8)[0].tolist()
        [[0, 0], [1, 2], [3, 3]]
        """
        handle, queries = self._opened(), Queries(self._boards(side, shape), start=start, goal=goal)
        # The distances tell each route's place, so the routes are written there with no copy.
        moves = queries.answer(partial(library.knight_distances, handle))
        offsets = offsets_of(moves.reshape(-1) + 1)
        squares = np.empty((offsets[-1], 2), np.int32)
        for first, block in queries.blocks():
            find_routes(partial(library.knight_routes, handle), block, squares[offsets[first] :])
        return Routes(squares, offsets)

    def map(
        self, start: ArrayLike, *, side: int | None = None, shape: ArrayLike | None = None
    ) -> NDArray[np.int32]:
        """The distance to every square, as (rows, columns); -1 for no route, and -2 for a hole.

        An array of starts gives a map for each, along the leading axes.

        >>> print(knight.Table.boards([(3, 4)]).map((0, 0), shape=(3, 4)))
        [[0 3 2 5]
         [3 4 1 2]
         [2 1 4 3]]
        """
        call = partial(library.python_table_maps, self._opened())
        return find_maps(call, start, self._one_board(side, shape))

    def stats(
        self,
        *,
        side: int | None = None,
        shape: ArrayLike | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Stats:
        """The number of pairs of squares at each distance on one board, and its diameter.

        A maze takes a search from each open square. `threads` and `progress` are as for
        `Table.boards`.

        >>> stats = knight.Table.boards([8]).stats(side=8)
        >>> stats.diameter, stats.farthest
        (6, ((0, 0), (7, 7)))
        """
        handle, board = self._opened(), self._one_board(side, shape)
        if handle.shape is None:
            return plain_stats(handle, board, threads, progress)
        return terrain_stats(TerrainHandle.of_table(handle, board), threads, progress)

    def __enter__(self) -> Table:
        self._opened()
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Callable[[bytes], Table], tuple[bytes]]:
        return _from_bytes, (self._opened().to_bytes(),)

    def __repr__(self) -> str:
        if self._handle is None:
            return "<knight.Table, closed>"
        boards = f"a maze of shape {self.shape}" if self.shape else "plain boards"
        return f"<knight.Table of {boards}, piece={self.piece!r}>"

    def _opened(self) -> TableHandle:
        handle = self._handle
        if handle is None:
            raise ValueError("the table is closed")
        return handle

    def _boards(self, side: ArrayLike | None, shape: ArrayLike | None) -> Boards:
        maze = self.shape
        if maze is not None and side is None and shape is None:
            return boards_of(maze)
        return as_boards(side, shape)

    def _one_board(self, side: ArrayLike | None, shape: ArrayLike | None) -> Shape:
        """Gives the shape of a board that the table holds."""
        rows, columns = self._boards(side, shape)
        if rows.ndim > 0:
            raise ValueError("maps and stats need one board, not an array of boards")
        board = int(rows), int(columns)
        status = library.knight_table_covers(self._opened(), CBoard(*board[::-1]))
        if status == Status.NOT_COVERED:
            raise ValueError(f"the table does not hold the board of shape {board}")
        check(status, f"the board of shape {board}")
        return board


def _from_bytes(data: bytes) -> Table:
    return Table(TableHandle.of_bytes(data, "the pickled table"))


def _as_shape(size: ArrayLike, name: str) -> list[int]:
    refuse_doubtful_order(size, name)
    sides = as_integers(size, name)
    if sides.shape not in ((), (2,)) or sides.min() < 1 or sides.max() > MAX_SIDE:
        raise ValueError(
            f"{name} is {size!r}; give a side or (rows, columns), from 1 to {MAX_SIDE}"
        )
    return [int(side) for side in np.broadcast_to(sides, 2)]
