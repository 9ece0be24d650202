"""Making, saving, opening and closing tables."""

import gc
import os
import pickle
import subprocess
import tempfile
import threading
from pathlib import Path

import numpy as np
import pytest

import knight

TESTS = Path(__file__).parent.parent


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
        assert (table.shape is None) == (path.parent.name in ("format1", "format5"))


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


def test_a_file_that_is_no_table_is_not_read_to_its_end(tmp_path):
    with pytest.raises(ValueError, match="/dev/zero: the file is not a table"):
        knight.Table.open("/dev/zero")
    with pytest.raises(IsADirectoryError, match=tmp_path.name):
        knight.Table.open(tmp_path)
    with pytest.raises(ValueError, match="null"):
        knight.Table.open("/dev/null\0.ktb")


@pytest.mark.parametrize("target", ["link", "missing"])
def test_saving_refuses_a_link_to_no_file(tmp_path, target):
    (tmp_path / "link").symlink_to(target)
    with pytest.raises(OSError, match="link"):
        knight.Table.boards([8]).save(tmp_path / "link")
    assert [(path.name, path.is_symlink()) for path in tmp_path.iterdir()] == [("link", True)]


@pytest.fixture
def folder_of_plain_user():
    """Gives a folder, and makes the real user one who cannot write to every file, as root can."""
    user = os.getuid()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        os.setreuid(user or 65534, -1)
        yield Path(folder)
        os.setreuid(user, -1)


def test_saving_refuses_a_read_only_file(folder_of_plain_user):
    table, path = knight.Table.boards([8]), folder_of_plain_user / "t.ktb"
    path.write_text("old")
    path.chmod(0o444)
    with pytest.raises(PermissionError, match=r"t\.ktb"):
        table.save(path)
    assert path.read_text() == "old"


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
