"""The types and calls of knight.h, loops.h and progress.c. ctypes releases the GIL in each call."""

from __future__ import annotations

import ctypes
import enum
import importlib.util
from ctypes import POINTER, c_char_p, c_int, c_int32, c_size_t, c_uint64, c_void_p

MAX_SIDE = 4096
MAX_HUGE_SIDE = 1_000_000_000
MAX_LEAP = 64
MAX_LEAPS = 32
MAX_PLAIN_MOVES = 32766
NAME_SIZE = 80
NO_TABLE = -3

INFINITE = 2_000_000_001
"""The side of the board with no edges, whose rows and columns run from -10**9 to 10**9."""


class Status(enum.IntEnum):
    """The statuses that the package tells apart."""

    OK = 0
    BAD_PIECE = 2
    BAD_SQUARE = 4
    BAD_HOLE = 5
    NOT_COVERED = 6
    NO_ROOM = 7
    NO_MEMORY = 8
    IO_ERROR = 9
    BAD_LEAP = 19
    TOO_MANY_LEAPS = 20
    NOT_SYMMETRIC = 23


class Property(enum.IntEnum):
    STORED_BYTES = 2
    GRIDS = 3


class CSquare(ctypes.Structure):
    _fields_ = (("x", c_int32), ("y", c_int32))


class CBoard(ctypes.Structure):
    _fields_ = (("width", c_int32), ("height", c_int32))


class CLeaps(ctypes.Structure):
    _fields_ = (("count", c_int32), ("open_sides", c_int32), ("by", CSquare * MAX_LEAPS))


class CSummary(ctypes.Structure):
    _fields_ = (("unreachable", c_uint64), ("diameter", c_int32), ("ends", CSquare * 2))


class CWatch(ctypes.Structure):
    _fields_ = (("millionths", c_int32), ("cancelled", c_int32))


class CMakeOptions(ctypes.Structure):
    _fields_ = (("threads", c_int32), ("progress", c_void_p), ("context", POINTER(CWatch)))


def _load() -> ctypes.CDLL:
    spec = importlib.util.find_spec(f"{__package__}._libknight")
    if spec is None:
        raise ImportError("this copy of knight is not built; install it with `pip install ./lib`")
    loaded = ctypes.CDLL(spec.origin, use_errno=True)
    pointer, size = c_void_p, c_size_t
    answers: list[type] = [pointer, size, pointer, pointer]  # queries, count, results, answered
    routes: list[type] = [pointer, size, pointer, size, pointer, pointer]
    parameters: dict[str, list[type]] = {
        "knight_version": [],
        "knight_strerror": [c_int],
        "knight_leaps_parse": [c_char_p, pointer],
        "knight_leaps_name": [pointer, pointer],
        "knight_open": [c_char_p, pointer],
        "knight_open_memory": [c_char_p, size, pointer],
        "knight_close": [pointer],
        "knight_make_leaps": [pointer, pointer, size, pointer, pointer],
        "knight_table_bytes": [pointer, pointer, pointer],
        "knight_table_gzip": [pointer, pointer, size, pointer],
        "knight_table_leaps": [pointer, pointer],
        "knight_table_covers": [pointer, CBoard],
        "knight_table_next_board": [pointer, pointer],
        "knight_table_property": [pointer, c_int],
        "knight_distances": [pointer, *answers],
        "knight_routes": [pointer, *routes],
        "knight_histogram": [pointer, CBoard, pointer, size, pointer],
        "knight_king_distances": answers,
        "knight_terrain_of_mask": [pointer, CBoard, pointer, pointer],
        "knight_terrain_of_table": [pointer, CBoard, pointer],
        "knight_terrain_free": [pointer],
        "knight_terrain_block": [pointer, pointer, size],
        "knight_terrain_unblock": [pointer, pointer, size],
        "knight_terrain_hole_count": [pointer],
        "knight_terrain_distances": [pointer, *answers],
        "knight_terrain_routes": [pointer, *routes],
        "knight_terrain_map": [pointer, pointer, size, pointer, size],
        "knight_terrain_within": [pointer, pointer, size, c_int32, pointer, size, pointer],
        "knight_terrain_steps": [pointer, pointer, size, pointer, size, pointer],
        "knight_terrain_histogram": [pointer, pointer, pointer, size, pointer],
        "knight_terrain_table": [pointer, c_char_p, pointer, pointer],
        "python_swap_squares": [pointer, size],
        "python_pack": [pointer, size, size, pointer],
        "python_knight_distances": [pointer, size, *answers],
        "python_king_distances": answers,
        "python_next_squares": [pointer, *answers],
        "python_table_maps": [pointer, *answers],
        "python_check_ends": [pointer, *answers],
        "python_terrain_maps": [pointer, *answers],
        "python_closest_squares": [pointer, *answers],
        "python_steps": [pointer, pointer, size, pointer, pointer, size],
        "python_holes": [pointer, CBoard, pointer],
    }
    for name, types in parameters.items():
        getattr(loaded, name).argtypes = types
    loaded.knight_version.restype = loaded.knight_strerror.restype = c_char_p
    loaded.knight_table_property.restype = c_uint64
    loaded.knight_terrain_hole_count.restype = size
    loaded.knight_close.restype = loaded.knight_terrain_free.restype = None
    loaded.python_swap_squares.restype = loaded.python_pack.restype = (
        loaded.python_holes.restype
    ) = None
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
