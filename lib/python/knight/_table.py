"""Distance tables."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from ctypes import byref, c_int32
from functools import partial
from numbers import Integral
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Integers, as_holes, as_integers, as_pairs, list_holes
from ._files import replace_file
from ._handle import Handle, Progress, make, open_bytes
from ._library import (
    FORMAT_PROPERTY,
    MAX_SIDE,
    PLAIN_FORMAT,
    CBoard,
    CPiece,
    CRules,
    CSquare,
    Kind,
    Status,
    check,
    library,
)
from ._pieces import Piece, as_piece, name_of
from ._queries import BLOCK, Queries, as_board
from ._routes import Routes


class Table:
    """The distances between all the squares of some plain boards, or of one maze.

    Get one from `Table.boards`, `Table.maze` or `Table.open`. Threads may share it.

    In a query, a plain board is `side=` or `shape=(rows, columns)`, and either may be an array
    that broadcasts with the squares. A maze's table needs neither.
    """

    def __init__(self, handle: Handle) -> None:
        if not isinstance(handle, Handle):
            raise TypeError("get a table from Table.boards, Table.maze or Table.open")
        self._handle: Handle | None = handle

    @classmethod
    def boards(
        cls,
        sizes: Iterable[ArrayLike],
        piece: Piece = "knight",
        *,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Table:
        """Makes a leaper's table of plain boards. Each size is a side, or (rows, columns).

        `threads` is by default the number of CPUs. `progress` is called on the caller's thread
        with the share that is done, from 0 to 1. Ctrl-C, or any exception from it, stops the work.

        >>> table = knight.Table.boards([8, (3, 100)], piece="zebra")
        >>> print(table.distances((0, 0), (0, 4), shape=[(8, 8), (3, 100)]))
        [ 2 -1]
        """
        leaper = as_piece(piece)
        if leaper.kind != Kind.LEAPER:
            raise ValueError(
                f"{piece} has no tables of plain boards; use Table.maze or king_distances"
            )
        if isinstance(sizes, Integral):
            raise TypeError(f"sizes must list the boards, as in [{sizes}]")
        shapes = [_as_shape(size, f"sizes[{index}]") for index, size in enumerate(sizes)]
        if not shapes:
            raise ValueError("sizes is empty, but a table needs a board")
        boards = (CBoard * len(shapes))(*[CBoard(columns, rows) for rows, columns in shapes])
        return cls(
            make(partial(library.knight_make, leaper, boards, len(boards)), threads, progress)
        )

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
        `threads` and `progress` are as for `Table.boards`.

        >>> holes = np.array([[False, True, False], [False, False, False]])
        >>> print(knight.Table.maze(holes, piece="grid4").distances((0, 0), (0, 2)))
        4
        """
        level = as_holes(holes)
        mover, listed, board = as_piece(piece), list_holes(level), CBoard(*level.shape[::-1])

        def call(options: object, table: object) -> int:
            rules = CRules(mover, listed.ctypes.data, len(listed))
            return int(library.knight_make_maze(byref(rules), board, None, options, table))

        return cls(make(call, threads, progress))

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Table:
        """Reads a table that `save` or knight-gen wrote. Later changes to the file do no harm.

        >>> knight.Table.boards([8]).save("chess.ktb.gz")
        >>> with knight.Table.open("chess.ktb.gz") as table:
        ...     print(table.distances((0, 0), (7, 7), side=8))
        6
        """
        return cls(open_bytes(Path(path).read_bytes(), os.fspath(path)))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Replaces the file whole or not at all. A name that ends in .gz gives gzip."""
        handle = self._opened()
        replace_file(
            Path(path), handle.to_gzip() if os.fspath(path).endswith(".gz") else handle.to_bytes()
        )

    def close(self) -> None:
        """Frees the table's memory, once any calls on other threads have ended."""
        self._handle = None

    @property
    def piece(self) -> Piece:
        """The name of the table's piece, or else its leap."""
        piece = CPiece()
        check(library.knight_table_piece(self._opened(), byref(piece)))
        return name_of(piece)

    @property
    def shape(self) -> tuple[int, int] | None:
        """The maze's (rows, columns), or None for a table of plain boards."""
        handle, board = self._opened(), CBoard()
        if library.knight_table_property(handle, FORMAT_PROPERTY) == PLAIN_FORMAT:
            return None
        check(library.knight_table_next_board(handle, byref(board)))
        return board.height, board.width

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
        return _distances(self._opened(), Queries(self._board(side, shape), start=start, goal=goal))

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
        handle, queries = self._opened(), Queries(self._board(side, shape), start=start, goal=goal)
        lengths = _distances(handle, queries).reshape(-1) + 1
        offsets = np.zeros(len(lengths) + 1, np.intp)
        np.cumsum(lengths, dtype=np.intp, out=offsets[1:])
        squares = np.empty((offsets[-1], 2), np.int32)
        block_offsets = np.empty(min(len(lengths), BLOCK) + 1, np.uintp)
        for first, block in queries.blocks():
            rest = squares[offsets[first] :]
            check(
                library.knight_routes(
                    handle,
                    block.ctypes.data,
                    len(block),
                    rest.ctypes.data,
                    len(rest),
                    block_offsets.ctypes.data,
                    None,
                )
            )
            _swap_columns(rest[: block_offsets[len(block)]])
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
        handle, starts = self._opened(), as_pairs(start, "start")
        rows, columns = self._board(side, shape)
        if rows.ndim > 0:
            raise ValueError("maps need one board, not an array of boards")
        _distances(handle, Queries((rows, columns), start=starts, goal=starts))  # This checks them.
        board = CBoard(int(columns), int(rows))
        maps = np.empty((*starts.shape[:-1], board.height, board.width), np.int32)
        for index in np.ndindex(starts.shape[:-1]):
            row, column = starts[index].tolist()
            check(
                library.knight_map(
                    handle, board, CSquare(column, row), maps[index].ctypes.data, maps[index].size
                )
            )
        return maps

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

    def _opened(self) -> Handle:
        handle = self._handle
        if handle is None:
            raise ValueError("the table is closed")
        return handle

    def _board(self, side: ArrayLike | None, shape: ArrayLike | None) -> tuple[Integers, Integers]:
        return as_board(side, self.shape if side is None and shape is None else shape)


def _from_bytes(data: bytes) -> Table:
    return Table(open_bytes(data, "the pickled table"))


def _as_shape(size: ArrayLike, name: str) -> list[int]:
    sides = as_integers(size, name)
    if sides.shape not in ((), (2,)) or sides.min() < 1 or sides.max() > MAX_SIDE:
        raise ValueError(
            f"{name} is {size!r}; give a side or (rows, columns), from 1 to {MAX_SIDE}"
        )
    return [int(side) for side in np.broadcast_to(sides, 2)]


def _distances(handle: Handle, queries: Queries) -> NDArray[np.int32]:
    def starts_on_hole(query: list[int]) -> bool:
        to_itself = (c_int32 * 6)(*query[:4], *query[2:4])
        status: int = library.knight_distances(handle, to_itself, 1, byref(c_int32()), None)
        return status == Status.BAD_HOLE

    return queries.distances(partial(library.knight_distances, handle), starts_on_hole)


def _swap_columns(squares: NDArray[np.int32]) -> None:
    """Turns the library's (x, y) into (row, column), in parts that fit the CPU's cache."""
    for first in range(0, len(squares), BLOCK):
        part = squares[first : first + BLOCK]
        x = part[:, 0].copy()
        part[:, 0] = part[:, 1]
        part[:, 1] = x
