"""The library's open tables: owning one, making one, and getting its bytes."""

from __future__ import annotations

import concurrent.futures
import ctypes
import os
import threading
import weakref
from collections.abc import Callable
from ctypes import byref, c_size_t, c_void_p
from typing import Any

from ._arrays import as_integers
from ._library import PROGRESS_FUNCTION, CMakeOptions, check, library

Progress = Callable[[float], object]

REPORT_SECONDS = 0.05


class Handle:
    """A knight_table, which is closed when the last reference to its handle goes.

    Each call keeps a reference, so no thread can close a table that another is using.
    """

    def __init__(self, pointer: c_void_p, borrowed: bytes = b"") -> None:
        self._as_parameter_ = pointer  # ctypes passes this in place of the handle.
        self._borrowed = borrowed
        # At exit the table stays open, since other threads may still be using it.
        weakref.finalize(self, library.knight_close, pointer).atexit = False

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


def open_bytes(data: bytes, name: str) -> Handle:
    pointer = c_void_p()
    check(library.knight_open_memory(data, len(data), byref(pointer)), name)
    return Handle(pointer, data)


def _thread_count(threads: int | None) -> int:
    if threads is None:
        return (
            len(os.sched_getaffinity(0))
            if hasattr(os, "sched_getaffinity")
            else os.cpu_count() or 1
        )
    if as_integers(threads, "threads").ndim > 0 or threads < 1:
        raise ValueError(f"threads is {threads}, but must be one number of at least 1")
    return int(threads)


def make(
    call: Callable[[object, object], int], threads: int | None, progress: Progress | None
) -> Handle:
    """Runs `call`, which takes the last two arguments of knight_make.

    The call runs on another thread, since Python raises KeyboardInterrupt only on a thread that is
    running Python. The caller's thread reports the progress, and any exception there cancels it.
    """
    cancelled = threading.Event()
    share = 0.0

    def note(_context: object, report: Any) -> bool:
        nonlocal share
        share = report.contents.share
        return cancelled.is_set()

    options = CMakeOptions(_thread_count(threads), PROGRESS_FUNCTION(note))

    def work() -> Handle:
        pointer = c_void_p()
        check(call(byref(options), byref(pointer)))
        return Handle(pointer)

    with concurrent.futures.ThreadPoolExecutor(1) as executor:
        try:
            future = executor.submit(work)
            while not concurrent.futures.wait([future], REPORT_SECONDS).done:
                if progress is not None:
                    progress(share)
        finally:
            cancelled.set()
    handle = future.result()
    if progress is not None:
        progress(1.0)
    return handle
