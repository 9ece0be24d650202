"""Long calls report their progress, stop for Ctrl-C, and work while Python exits."""

import os
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest

import knight

SLOW_SIZES = range(2000, 4000)  # This table would take many minutes.


def run_python(code):
    """Gives what the code prints. A program that does not end fails the test."""
    command = [sys.executable, "-c", f"import numpy as np, knight\n{code}"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def join_workers():
    for thread in threading.enumerate():
        if thread.name == "knight":
            thread.join(60)
            assert not thread.is_alive()


def test_progress_comes_on_the_callers_thread_and_ends_at_one():
    reports = []
    knight.Table.boards(
        range(4, 401),
        threads=2,
        progress=lambda share: reports.append((share, threading.get_ident())),
    )
    assert reports == sorted(reports)
    assert reports[-1][0] == 1
    assert {thread for _, thread in reports} == {threading.get_ident()}


def test_an_exception_from_progress_cancels_the_work():
    def fail_once_begun(share):
        if share > 0:
            raise ZeroDivisionError

    level = knight.Terrain(np.zeros((1000, 1000), bool))
    with pytest.raises(ZeroDivisionError):
        knight.Table.boards(SLOW_SIZES, progress=fail_once_begun)
    with pytest.raises(ZeroDivisionError):
        level.stats(progress=fail_once_begun)
    join_workers()


def test_a_mazes_stats_report_progress():
    shares = []
    knight.Table.maze(np.zeros((9, 9), bool)).stats(threads=2, progress=shares.append)
    assert shares[-1] == 1


@pytest.mark.parametrize("name", ["boards", "distances", "routes", "closest", "stats", "open"])
def test_ctrl_c_stops(name, tmp_path):
    """Each call would take an hour or more."""
    level = knight.Terrain(np.zeros((2000, 2000), bool))
    ends = np.random.default_rng(1).integers(2000, size=(2, 10**6, 2))
    os.mkfifo(tmp_path / "pipe")
    calls = {
        "boards": lambda: knight.Table.boards(SLOW_SIZES),
        "stats": level.stats,
        "open": lambda: knight.Table.open(tmp_path / "pipe"),
    }
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        calls[name]() if name in calls else getattr(level, name)(*ends)
    signal.signal(signal.SIGINT, before)
    os.close(os.open(tmp_path / "pipe", os.O_RDWR))  # This lets the reader of the pipe end.
    join_workers()


def test_ctrl_c_does_not_wait_for_a_board_that_is_being_searched():
    code = """
import signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    knight.Table.boards([8, (65, 4096)], (1, 64), progress=lambda _: signal.raise_signal(2))
except KeyboardInterrupt:
    print([thread.daemon for thread in threading.enumerate() if thread.name == "knight"])
"""
    # The worker may have ended, but must not be one for which Python waits at exit.
    assert run_python(code) in ("[True]\n", "[]\n")


@pytest.mark.parametrize(
    "start",
    [
        "atexit.register(ask)",
        "threading.Thread(target=lambda: (threading.main_thread().join(), ask())).start()",
    ],
    ids=["atexit", "after the main thread"],
)
def test_tables_are_made_while_python_exits(start):
    code = f"""
import atexit, threading
def ask():
    print(knight.Table.boards([8]).stats(side=8).diameter, knight.distances((0, 0), (1, 1)))
{start}
"""
    assert run_python(code) == "6 4\n"


def test_a_table_is_made_when_no_thread_can_start(monkeypatch):
    def refuse(_thread):
        raise RuntimeError("can't create new thread at interpreter shutdown")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert knight.Table.boards([8]).distances((0, 0), (7, 7), side=8) == 6
