"""knight.distances, which keeps its own tables."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from reference import graph_of
from scipy.sparse.csgraph import shortest_path

import knight
from knight import _plain

SHAPES = [(1, 1), (2, 3), (3, 3), (4, 4), (8, 8), (7, 12), (12, 7), (3, 4096), (400, 4)]
SHAPES += [(300, 5), (5, 301), (120, 300), (301, 302)]


@pytest.fixture(autouse=True)
def no_kept_tables(monkeypatch):
    monkeypatch.setattr(_plain, "_kept", ())


def cases_on(shape):
    """Rows of shape, start, goal and moves, from a corner and from near the middle."""
    squares = np.argwhere(np.ones(shape))
    numbers = [0, len(squares) // 2]
    moves = shortest_path(graph_of(np.zeros(shape, bool), "knight"), indices=numbers).ravel()
    starts, goals = squares[numbers].repeat(len(squares), axis=0), np.tile(squares, (2, 1))
    moves = np.where(np.isinf(moves), -1, moves).astype(int)
    return np.column_stack([np.broadcast_to(shape, goals.shape), starts, goals, moves])


def is_right(cases):
    moves = knight.distances(cases[:, 2:4], cases[:, 4:6], shape=cases[:, :2])
    return np.array_equal(moves, cases[:, 6])


def test_boards_one_by_one_and_mixed():
    cases = [cases_on(shape) for shape in SHAPES]
    assert all(is_right(part) for part in cases[::2])
    mixed = np.random.default_rng(1).permutation(np.concatenate(cases))
    assert is_right(mixed)
    kept = _plain._kept
    assert is_right(mixed)
    assert _plain._kept is kept


def test_huge_boards_need_no_table():
    assert knight.distances((0, 0), (10**9 - 1, 10**9 - 1), side=10**9) == 666666666
    goals = np.argwhere(np.ones((21, 21)))
    middle = knight.Table.boards([41]).distances((20, 20), goals + 10, side=41)
    assert np.array_equal(knight.distances((0, 0), goals - 10, side=knight.INFINITE), middle)
    assert _plain._kept == ()


def test_the_tables_stay_few():
    for side in range(4, 100):
        assert knight.distances((0, 0), (1, 2), side=side) == 1
    assert len(_plain._kept) < 12


def test_the_tables_stay_within_their_bound(monkeypatch):
    monkeypatch.setattr(_plain, "MOST_KEPT_BYTES", 3000)
    for shape in [(30, 30), (9, 9), (60, 60), (5, 5)]:
        assert is_right(cases_on(shape))
        assert sum(len(table.handle.to_bytes()) for table in _plain._kept) <= 3000


def test_threads():
    cases = [cases_on(shape) for shape in np.random.default_rng(2).integers(1, 30, (60, 2))]
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(is_right, cases * 3))
