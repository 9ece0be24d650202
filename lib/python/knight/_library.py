"""The types and calls of knight.h. ctypes releases the GIL during each call."""

from __future__ import annotations

import ctypes
import enum
import importlib.util
from ctypes import POINTER, c_char_p, c_double, c_int, c_int32, c_size_t, c_uint64, c_void_p

MAX_SIDE = 4096
MAX_LEAP = 64
FORMAT_PROPERTY = 0
PLAIN_FORMAT = 1


class Status(enum.IntEnum):
    """The statuses that the package tells apart."""

    OK = 0
    BAD_SQUARE = 4
    BAD_HOLE = 5
    NOT_COVERED = 6
    NO_ROOM = 7
    NO_MEMORY = 8


class Kind(enum.IntEnum):
    LEAPER = 0
    KING = 1
    GRID8 = 2
    GRID8_LOOSE = 3


class CSquare(ctypes.Structure):
    _fields_ = (("x", c_int32), ("y", c_int32))


class CBoard(ctypes.Structure):
    _fields_ = (("width", c_int32), ("height", c_int32))


class CPiece(ctypes.Structure):
    _fields_ = (("kind", c_int32), ("a", c_int32), ("b", c_int32))


class CRules(ctypes.Structure):
    _fields_ = (("piece", CPiece), ("holes", c_void_p), ("hole_count", c_size_t))


class CProgress(ctypes.Structure):
    _fields_ = (("board", CBoard), ("searches", c_uint64), ("share", c_double), ("bytes", c_uint64))


PROGRESS_FUNCTION = ctypes.CFUNCTYPE(c_int, c_void_p, POINTER(CProgress))


class CMakeOptions(ctypes.Structure):
    _fields_ = (("threads", c_int32), ("progress", PROGRESS_FUNCTION), ("context", c_void_p))


def _load() -> ctypes.CDLL:
    spec = importlib.util.find_spec(f"{__package__}._libknight")
    if spec is None:
        raise ImportError("this copy of knight is not built; install it with `pip install ./lib`")
    loaded = ctypes.CDLL(spec.origin)
    pointer, size = c_void_p, c_size_t
    parameters: dict[str, list[type]] = {
        "version": [],
        "strerror": [c_int],
        "open_memory": [c_char_p, size, pointer],
        "close": [pointer],
        "make": [CPiece, pointer, size, pointer, pointer],
        "make_maze": [pointer, CBoard, c_char_p, pointer, pointer],
        "table_bytes": [pointer, pointer, pointer],
        "table_gzip": [pointer, pointer, size, pointer],
        "table_piece": [pointer, pointer],
        "table_next_board": [pointer, pointer],
        "table_property": [pointer, c_int],
        "distances": [pointer, pointer, size, pointer, pointer],
        "routes": [pointer, pointer, size, pointer, size, pointer, pointer],
        "map": [pointer, CBoard, CSquare, pointer, size],
        "king_distances": [pointer, size, pointer, pointer],
        "search_nearest_map": [pointer, CBoard, pointer, size, pointer, size],
        "search_within": [CPiece, CBoard, pointer, CSquare, c_int32, pointer, size, pointer],
    }
    for name, types in parameters.items():
        getattr(loaded, f"knight_{name}").argtypes = types
    loaded.knight_version.restype = loaded.knight_strerror.restype = c_char_p
    loaded.knight_table_property.restype = c_uint64
    loaded.knight_close.restype = None
    return loaded


library = _load()


def error_of(status: int, place: str = "") -> Exception:
    """Gives the error for a status. Its message begins with `place`, if there is one."""
    cause: str = library.knight_strerror(status).decode()
    if status == Status.NO_MEMORY:
        return MemoryError(cause)
    return ValueError(f"{place}: {cause}" if place else cause)


def check(status: int, place: str = "") -> None:
    if status != Status.OK:
        raise error_of(status, place)
