"""Pieces, as users name them and as the library takes them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Union

from ._arrays import as_integers
from ._library import MAX_LEAP, CPiece, Kind

Piece = Union[str, Sequence[int]]
"""A name such as "knight" or "grid8", or the two legs of a leap, such as (2, 5)."""

_NAMED = {
    "knight": (Kind.LEAPER, 1, 2),
    "camel": (Kind.LEAPER, 1, 3),
    "zebra": (Kind.LEAPER, 2, 3),
    "giraffe": (Kind.LEAPER, 1, 4),
    "wazir": (Kind.LEAPER, 0, 1),
    "grid4": (Kind.LEAPER, 0, 1),
    "king": (Kind.KING, 0, 0),
    "grid8": (Kind.GRID8, 0, 0),
    "grid8-loose": (Kind.GRID8_LOOSE, 0, 0),
}


def as_piece(piece: Piece) -> CPiece:
    if isinstance(piece, str):
        if piece.lower() in _NAMED:
            return CPiece(*_NAMED[piece.lower()])
        a, _, b = piece.partition(",")
        if not (a.strip().isdecimal() and b.strip().isdecimal()):
            raise ValueError(
                f"piece is {piece!r}; give a pair such as (2, 5), or one of {', '.join(_NAMED)}"
            )
        piece = (int(a), int(b))
    legs = as_integers(piece, "piece")
    if legs.shape != (2,) or not 1 <= legs.max() <= MAX_LEAP:
        raise ValueError(
            f"piece is {piece!r}; a leap is two numbers from 0 to {MAX_LEAP}, not both 0"
        )
    return CPiece(Kind.LEAPER, *legs.tolist())


def name_of(piece: CPiece) -> Piece:
    """Gives the piece's first name, or else its leap."""
    fields = (piece.kind, piece.a, piece.b)
    return next((name for name, named in _NAMED.items() if named == fields), fields[1:])
