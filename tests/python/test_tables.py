"""Making, saving, opening and closing tables."""

import gc
import os
import pickle
import signal
import subprocess
import threading
from pathlib import Path

import numpy as np
import pytest

import knight

TESTS = Path(__file__).parent.parent
SLOW_SIZES = range(2000, 4000)  # This table would take many minutes.


@pytest.mark.parametrize("name", ["t.ktb", "t.ktb.gz"])
def test_a_saved_table_is_the_one_that_knight_gen_makes(tmp_path, name):
    knight.Table.boards([*range(4, 30), (3, 7)], "zebra").save(tmp_path / name)
    made = tmp_path / f"made-{name}"
    subprocess.run(
        ["knight-gen", "-q", "--piece", "zebra", "--sizes", "4-29,7x3", "-o", made], check=True
    )
    assert (tmp_path / name).read_bytes() == made.read_bytes()
    assert knight.Table.open(made).piece == "zebra"


@pytest.mark.parametrize(
    "path", sorted(TESTS.glob("format*/*.ktb*")), ids=lambda path: f"{path.parent.name}-{path.name}"
)
def test_released_tables_open(path):
    with knight.Table.open(path) as table:
        assert (table.shape is None) == (path.parent.name == "format1")


def test_bad_files(tmp_path):
    path = tmp_path / "t.ktb"
    with pytest.raises(FileNotFoundError):
        knight.Table.open(path)
    knight.Table.boards([8]).save(path)
    table = knight.Table.open(path)
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(ValueError, match=r"t\.ktb: .*cut short"):
        knight.Table.open(path)
    path.write_bytes(b"")
    assert table.distances((0, 0), (7, 7), side=8) == 6


def test_saving_is_whole_or_not_at_all(tmp_path, monkeypatch):
    table, path, link = knight.Table.boards([8]), tmp_path / "t.ktb", tmp_path / "link"
    path.write_text("old")
    path.chmod(0o604)
    link.symlink_to(path)

    def fail(_file):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        with pytest.raises(OSError, match=r"No space.*link"):
            table.save(link)
    assert path.read_text() == "old"
    assert sorted(tmp_path.iterdir()) == [link, path]

    table.save(link)
    assert link.is_symlink()
    assert path.stat().st_mode & 0o777 == 0o604
    assert knight.Table.open(path).piece == "knight"
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="regular"):
        table.save(tmp_path / "pipe")


def test_results_outlive_a_closed_table():
    with knight.Table.boards([8]) as table:
        routes, moves = table.routes((0, 0), (1, 2), side=8), table.map((0, 0), side=8)
        copy = pickle.loads(pickle.dumps(table))
    table.close()
    gc.collect()
    assert (routes[0].tolist(), moves[7, 7]) == ([[0, 0], [1, 2]], 6)
    assert copy.distances((0, 0), (7, 7), side=8) == 6
    assert "closed" in repr(table)
    for use in (table.distances, table.routes):
        with pytest.raises(ValueError, match="closed"):
            use((0, 0), (1, 2), side=8)


def test_a_table_may_be_closed_while_a_thread_uses_it():
    table = knight.Table.boards([300])
    goals = np.broadcast_to((299, 299), (200_000, 2))
    answered, results = threading.Event(), []

    def ask_until_closed():
        with pytest.raises(ValueError, match="closed"):
            while True:
                results.append((table.distances((0, 0), goals, side=300) == 200).all())
                answered.set()

    thread = threading.Thread(target=ask_until_closed)
    thread.start()
    assert answered.wait(60)
    table.close()
    thread.join()
    assert all(results)


def test_progress_comes_on_the_callers_thread_and_ends_at_one():
    reports = []
    knight.Table.boards(
        range(4, 301),
        threads=2,
        progress=lambda share: reports.append((share, threading.get_ident())),
    )
    assert reports == sorted(reports)
    assert reports[-1][0] == 1
    assert {thread for _, thread in reports} == {threading.get_ident()}


def test_an_exception_from_progress_stops_the_making():
    with pytest.raises(ZeroDivisionError):
        knight.Table.boards(SLOW_SIZES, progress=lambda share: share / 0)


def test_ctrl_c_stops_the_making():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threads = threading.active_count()
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        knight.Table.boards(SLOW_SIZES)
    signal.signal(signal.SIGINT, before)
    timer.join()
    assert threading.active_count() == threads
