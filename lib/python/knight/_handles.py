"""The library's tables and terrains: making them, and freeing them when nothing refers to them.

Each call keeps a reference to its handle, so no thread can free what another is using.
"""

from __future__ import annotations

import ctypes
import os
import weakref
from collections.abc import Callable
from ctypes import byref, c_size_t, c_void_p

import numpy as np
from numpy.typing import NDArray

from ._arrays import Integers, Shape, swapped
from ._library import CBoard, CLeaps, Property, Status, check, library
from ._work import Progress, run_on_threads, run_stoppably


def _free_when_unused(pointer: c_void_p, free: Callable[[int | None], None]) -> c_void_p:
    # Nothing is freed at exit, since other threads may still be at work.
    weakref.finalize(pointer, free, pointer.value).atexit = False
    return pointer


class TableHandle:
    """A knight_table. `shape` is a maze's, or None for plain boards."""

    def __init__(self, pointer: c_void_p, borrowed: bytes = b"") -> None:
        # ctypes passes _as_parameter_ in place of the handle.
        self._as_parameter_ = _free_when_unused(pointer, library.knight_close)
        self._borrowed = borrowed
        self.shape: Shape | None = None
        if library.knight_table_property(self, Property.GRIDS) == 0:
            board = CBoard()
            check(library.knight_table_next_board(self, byref(board)))
            self.shape = board.height, board.width

    @classmethod
    def of_boards(
        cls, leaps: CLeaps, shapes: Integers, threads: int | None, progress: Progress | None
    ) -> TableHandle:
        boards = swapped(shapes)

        def make(options: object) -> TableHandle:
            table = c_void_p()
            check(
                library.knight_make_leaps(
                    byref(leaps), boards.ctypes.data, len(boards), options, byref(table)
                )
            )
            return cls(table)

        return run_on_threads(make, threads, progress)

    @classmethod
    def of_terrain(
        cls, terrain: TerrainHandle, threads: int | None, progress: Progress | None
    ) -> TableHandle:
        def make(options: object) -> TableHandle:
            table = c_void_p()
            check(library.knight_terrain_table(terrain, None, options, byref(table)), "no table")
            return cls(table)

        return run_on_threads(make, threads, progress)

    @classmethod
    def of_file(cls, path: str) -> TableHandle:
        if "\0" in path:
            raise ValueError(f"the path {path!r} has a null character")

        def read() -> TableHandle:
            table = c_void_p()
            status = library.knight_open(os.fsencode(path), byref(table))
            if status == Status.IO_ERROR:
                raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()), path)
            check(status, path)
            return cls(table)

        return run_stoppably(read)

    @classmethod
    def of_bytes(cls, data: bytes, name: str) -> TableHandle:
        table = c_void_p()
        check(library.knight_open_memory(data, len(data), byref(table)), name)
        return cls(table, data)

    def leaps(self) -> CLeaps:
        leaps = CLeaps()
        check(library.knight_table_leaps(self, byref(leaps)))
        return leaps

    def to_bytes(self) -> bytes:
        start, size = c_void_p(), c_size_t()
        check(library.knight_table_bytes(self, byref(start), byref(size)))
        return ctypes.string_at(start, size.value)

    def to_gzip(self) -> bytes:
        size = c_size_t()
        library.knight_table_gzip(self, None, 0, byref(size))  # This asks for the room.
        packed = ctypes.create_string_buffer(size.value)
        check(library.knight_table_gzip(self, packed, len(packed), byref(size)))
        return ctypes.string_at(packed, size.value)


class TerrainHandle:
    """A knight_terrain, with what the library does not tell of it."""

    def __init__(self, pointer: c_void_p, leaps: CLeaps, shape: Shape) -> None:
        self._as_parameter_ = pointer
        self.leaps, self.shape, self.area = leaps, shape, shape[0] * shape[1]

    @classmethod
    def of_mask(cls, leaps: CLeaps, holes: NDArray[np.bool_]) -> TerrainHandle:
        mask = np.ascontiguousarray(holes)
        rows, columns = mask.shape
        return cls._make(leaps, (rows, columns), mask.ctypes.data)

    @classmethod
    def without_holes(cls, leaps: CLeaps, shape: Shape) -> TerrainHandle:
        return cls._make(leaps, shape, None)

    @classmethod
    def _make(cls, leaps: CLeaps, shape: Shape, mask: int | None) -> TerrainHandle:
        terrain, board = c_void_p(), CBoard(*shape[::-1])
        check(library.knight_terrain_of_mask(byref(leaps), board, mask, byref(terrain)))
        return cls(_free_when_unused(terrain, library.knight_terrain_free), leaps, shape)

    @classmethod
    def of_table(cls, table: TableHandle, shape: Shape) -> TerrainHandle:
        terrain = c_void_p()
        check(library.knight_terrain_of_table(table, CBoard(*shape[::-1]), byref(terrain)))
        return cls(_free_when_unused(terrain, library.knight_terrain_free), table.leaps(), shape)

    def another(self) -> TerrainHandle:
        """Gives a second handle of the same terrain, which lasts as long as either."""
        return TerrainHandle(self._as_parameter_, self.leaps, self.shape)

    def holes(self) -> NDArray[np.bool_]:
        """Gives a new mask. It is read-only, since writing to it would not change the terrain."""
        mask = np.empty(self.shape, np.bool_)
        library.python_holes(self, CBoard(*self.shape[::-1]), mask.ctypes.data)
        mask.flags.writeable = False
        return mask
