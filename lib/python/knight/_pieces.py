"""Pieces, as users write them and as the library takes them. The library knows their names."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Iterable, Iterator, Sequence, Set
from ctypes import byref
from typing import Union

from numpy.typing import ArrayLike

from ._arrays import INT32_MIN, as_array, as_integers, as_pairs
from ._library import MAX_LEAP, MAX_LEAPS, NAME_SIZE, CLeaps, Status, check, error_of, library


class Leaps:
    """A piece with exactly these moves, each (rows, columns). Order and repeats do not matter.

    A piece has at most 32 moves, each of at most 64 squares either way. It has tables of mazes if
    each move can be taken back, and of plain boards if it has the eight symmetries of a square.

    >>> down_or_right = knight.Leaps([(1, 0), (0, 1)])
    >>> list(down_or_right)
    [(0, 1), (1, 0)]
    >>> print(knight.Terrain(np.zeros((2, 3), bool), down_or_right).map((0, 1)))
    [[-1  0  1]
     [-1  1  2]]
    """

    def __init__(self, moves: ArrayLike | Set[tuple[int, int]]) -> None:
        given = as_pairs(list(moves) if isinstance(moves, Set) else moves, "moves")
        pairs = as_integers(given, "moves", INT32_MIN)
        if pairs.ndim != 2 or len(pairs) == 0:
            raise ValueError(
                f"moves has the shape {pairs.shape}; list one or more moves, as in [(1, 2)]"
            )
        listed = [(rows, columns) for rows, columns in pairs.tolist()]
        for index, move in enumerate(listed):
            if not 1 <= max(abs(move[0]), abs(move[1])) <= MAX_LEAP:
                raise error_of(Status.BAD_LEAP, f"moves[{index}] is {move}")
        self._moves: tuple[tuple[int, int], ...] = tuple(sorted(set(listed)))
        if len(self._moves) > MAX_LEAPS:
            raise error_of(Status.TOO_MANY_LEAPS, f"moves has {len(self._moves)} different moves")

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return iter(self._moves)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Leaps) and self._moves == other._moves

    def __hash__(self) -> int:
        return hash(self._moves)

    def __repr__(self) -> str:
        return f"knight.Leaps({list(self._moves)})"


Piece = Union[str, Sequence[int], Leaps]
"""Text such as "grid8" or "knight+camel", the two legs of a leaper such as (2, 5), or `Leaps`."""


def _leaps_of_moves(moves: Iterable[tuple[int, int]]) -> CLeaps:
    by = tuple((columns, rows) for rows, columns in moves)
    return CLeaps(len(by), 0, by)


def _text_of_legs(piece: Sequence[int]) -> str:
    if as_array(piece, "piece").ndim > 1:
        raise TypeError(
            "piece is a list of pairs; for exactly these moves pass knight.Leaps(piece), "
            'and to join leapers pass text such as "1,2+1,3"'
        )
    legs = as_integers(piece, "piece")
    if legs.shape != (2,) or not 1 <= legs.max() <= MAX_LEAP:
        raise ValueError(
            f"piece is {piece!r}; a leap is two numbers from 0 to {MAX_LEAP}, not both 0"
        )
    return f"{legs[0]},{legs[1]}"


def as_leaps(piece: Piece) -> CLeaps:
    if isinstance(piece, Leaps):
        return _leaps_of_moves(piece)
    text, leaps = piece if isinstance(piece, str) else _text_of_legs(piece), CLeaps()
    status = library.knight_leaps_parse(text.encode(errors="replace"), byref(leaps))
    if status == Status.BAD_PIECE or "\0" in text:
        raise ValueError(
            f'piece is {piece!r}; give a name such as "knight", "king", "grid4" or "grid8", a pair '
            'such as (2, 5), parts joined as in "knight+camel", or knight.Leaps'
        )
    check(status, f"piece is {piece!r}")
    return leaps


def piece_of(leaps: CLeaps) -> Piece:
    """Gives the piece's one name, or the legs of a leaper that has no name, or else its moves."""
    name = ctypes.create_string_buffer(NAME_SIZE)
    status = library.knight_leaps_name(byref(leaps), name)
    if status == Status.NOT_SYMMETRIC:
        return Leaps([(leap.y, leap.x) for leap in leaps.by[: leaps.count]])
    check(status)
    legs = re.fullmatch(rb"(\d+),(\d+)", name.value)
    return (int(legs[1]), int(legs[2])) if legs else name.value.decode()


def reach_of(leaps: CLeaps) -> int:
    """Gives the most rows or columns that one move crosses."""
    return int(max(max(abs(leap.x), abs(leap.y)) for leap in leaps.by[: leaps.count]))
