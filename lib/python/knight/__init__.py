"""Exact distances and routes of knights, other leapers and grid units, for NumPy.

A square is (row, column), as NumPy indexes an array. Wherever a square is taken, so is any array
of integers whose last axis is 2.

`distances` answers the knight on plain boards. A `Table` answers many queries on boards that stay
the same, and a `Terrain` answers by search on a level whose holes change.

>>> import knight
>>> print(knight.distances((0, 0), [(7, 7), (1, 1)], side=8))
[6 4]
"""

from . import _library
from ._king import king_distances
from ._library import INFINITE
from ._pieces import Leaps, Piece
from ._plain import distances
from ._routes import Routes
from ._search import search_map, within
from ._stats import Stats
from ._table import Table
from ._terrain import Terrain

__all__ = [
    "HOLE",
    "INFINITE",
    "UNREACHABLE",
    "Leaps",
    "Piece",
    "Routes",
    "Stats",
    "Table",
    "Terrain",
    "distances",
    "king_distances",
    "search_map",
    "within",
]

__version__: str = _library.library.knight_version().decode()

UNREACHABLE = -1
"""The distance where there is no route."""

HOLE = -2
"""The entry of a hole in a map."""
