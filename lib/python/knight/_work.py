"""Long calls of the library, which Ctrl-C can stop.

Python raises KeyboardInterrupt only on a thread that is running Python. So a long call runs on
another thread, while the caller's thread waits and reports the progress.
"""

from __future__ import annotations

import ctypes
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from ._arrays import as_integers
from ._library import CMakeOptions, CWatch, library

Progress = Callable[[float], object]
Result = TypeVar("Result")

REPORT_SECONDS = 0.05


def run_stoppably(
    work: Callable[[], Result], report: Callable[[], object] = lambda: None
) -> Result:
    """Runs `work`, and calls `report` now and then. After an exception here, `work` ends alone."""
    outcome: Future[Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    try:
        threading.Thread(target=run, name="knight", daemon=True).start()
    except RuntimeError:  # From version 3.12, Python starts no thread while it exits.
        return work()
    while not wait([outcome], REPORT_SECONDS).done:
        report()
    return outcome.result()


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


def run_on_threads(
    work: Callable[[object], Result], threads: int | None, progress: Progress | None
) -> Result:
    """Runs `work`, which takes a knight_make_options. Any exception on this thread cancels it."""
    watch = CWatch()
    note_progress = ctypes.cast(library.python_note_progress, ctypes.c_void_p)
    options = CMakeOptions(_thread_count(threads), note_progress, ctypes.pointer(watch))
    report = (lambda _share: None) if progress is None else progress
    try:
        result = run_stoppably(
            lambda: work(ctypes.byref(options)), lambda: report(watch.millionths / 1e6)
        )
    finally:
        watch.cancelled = True
    report(1.0)
    return result
