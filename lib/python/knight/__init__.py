"""Exact distances and routes of knights, other leapers and grid units, for NumPy.

A square is (row, column), as NumPy indexes an array. Wherever a square is taken, so is any array
of integers whose last axis is 2.

>>> import knight
>>> table = knight.Table.boards([8])
>>> print(table.distances((0, 0), [(7, 7), (1, 1)], side=8))
[6 4]
"""

from ._king import king_distances
from ._library import library as _library
from ._pieces import Piece
from ._routes import Routes
from ._search import search_map, within
from ._table import Table

__all__ = [
    "HOLE",
    "UNREACHABLE",
    "Piece",
    "Routes",
    "Table",
    "king_distances",
    "search_map",
    "within",
]

__version__: str = _library.knight_version().decode()

UNREACHABLE = -1
"""The distance where there is no route."""

HOLE = -2
"""The entry of a hole in a map."""
