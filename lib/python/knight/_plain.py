"""The knight on any plain board: by closed form if the board is huge, and else by kept tables.

The boards that a call lacks go into one new table, in which they share their grids. That table
also takes in each kept table that was not much more work to make. So the tables stay few, and a
board is searched again only a few times.
"""

from __future__ import annotations

from ctypes import c_void_p
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import INT32_MIN
from ._handles import TableHandle
from ._library import MAX_SIDE, NO_TABLE, Property, library
from ._pieces import as_leaps
from ._queries import Queries, as_boards

MOST_KEPT_BYTES = 64 * 2**20


class _KeptTable(NamedTuple):
    handle: TableHandle
    shapes: NDArray[np.int64]


_kept: tuple[_KeptTable, ...] = ()
"""The tables, with the greatest area first. Threads need no lock: a call works with the tuple that
it read, and replaces the tuple whole. At worst a table is lost, and is made again."""


def distances(
    start: ArrayLike,
    goal: ArrayLike,
    *,
    side: ArrayLike | None = None,
    shape: ArrayLike | None = None,
) -> NDArray[np.int32]:
    """The knight's fewest moves on any plain board, with no table to make or open.

    The arguments broadcast. The board is 8 x 8 unless `side` or `shape` names another. Sides go up
    to 4,096, or to 1,000,000,000 if both are at least 5. On `side=knight.INFINITE`, rows and
    columns may be negative.

    The first query on a board of up to 300 x 300, or on one narrower than 5, makes that board's
    table in a few milliseconds. Up to 64 MiB of tables are kept for later calls.

    >>> print(knight.distances((0, 0), [(7, 7), (1, 1)]))
    [6 4]
    >>> print(knight.distances((0, 0), (-1, 1), side=knight.INFINITE))
    2
    """
    global _kept
    boards = as_boards(8 if side is None and shape is None else side, shape)
    queries, tables = Queries(boards, INT32_MIN, start=start, goal=goal), _kept
    moves = _look_up(queries, tables)
    if queries.count == 0 or moves.min() > NO_TABLE:
        return moves
    tables = _with_boards(tables, _missing_shapes(queries, moves))
    _kept = _within_bound(tables)
    return _look_up(queries, tables)


def _look_up(queries: Queries, tables: tuple[_KeptTable, ...]) -> NDArray[np.int32]:
    pointers = (c_void_p * len(tables))(*(table.handle._as_parameter_ for table in tables))
    return queries.answer(partial(library.python_knight_distances, pointers, len(tables)))


def _missing_shapes(queries: Queries, moves: NDArray[np.int32]) -> NDArray[np.int64]:
    """Lists each board that had no table once, with its shorter side first."""
    missing, limit = np.asarray(moves == NO_TABLE), MAX_SIDE + 1
    columns, rows = (
        np.broadcast_to(field, queries.shape)[missing].astype(np.int32)
        for field in queries.fields[:2]
    )
    numbers = np.unique(np.minimum(rows, columns) * limit + np.maximum(rows, columns))
    return np.stack(np.divmod(numbers.astype(np.int64), limit), axis=-1)


def _area(shapes: NDArray[np.int64]) -> int:
    return int(shapes.prod(axis=1).sum())


def _with_boards(
    tables: tuple[_KeptTable, ...], shapes: NDArray[np.int64]
) -> tuple[_KeptTable, ...]:
    while tables and _area(tables[-1].shapes) <= 2 * _area(shapes):
        tables, shapes = tables[:-1], np.concatenate([tables[-1].shapes, shapes])
    handle = TableHandle.of_boards(as_leaps("knight"), shapes, threads=None, progress=None)
    return (*tables, _KeptTable(handle, shapes))


def _within_bound(tables: tuple[_KeptTable, ...]) -> tuple[_KeptTable, ...]:
    """Drops the oldest tables, until the others fit MOST_KEPT_BYTES."""
    sizes = [library.knight_table_property(table.handle, Property.STORED_BYTES) for table in tables]
    while sum(sizes) > MOST_KEPT_BYTES:
        tables, sizes = tables[1:], sizes[1:]
    return tables
