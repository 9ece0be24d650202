"""A terrain owns its holes, and can be edited, shared by threads and pickled."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from reference import all_maps

import knight


def test_the_holes_are_the_terrains_own():
    holes = np.zeros((2, 3), bool)
    level = knight.Terrain(holes)
    holes[0, 0] = True
    before = level.holes
    level.block((1, 2))
    assert (np.argwhere(level.holes).tolist(), before.any()) == ([[1, 2]], False)
    with pytest.raises(ValueError, match="read-only"):
        level.holes[0, 0] = True


def test_a_refused_edit_changes_nothing():
    level = knight.Terrain(np.zeros((2, 3), bool))
    with pytest.raises(ValueError, match=r"squares\[1\] is \(2, 0\), which is off"):
        level.block([(0, 0), (2, 0)])
    assert not level.holes.any()


@pytest.mark.parametrize(
    "piece", ["grid8", "grid8-loose", (2, 5), "king+3,4", knight.Leaps([(1, 0), (-1, 2)])], ids=str
)
def test_a_pickle_or_a_copy_is_another_level(piece):
    level = knight.Terrain(np.random.default_rng(1).random((9, 14)) < 0.3, piece)
    level.unblock((4, 4))
    holes, found = level.holes, level.map((4, 4))
    others = [pickle.loads(pickle.dumps(level)), copy.copy(level), copy.deepcopy(level)]
    level.block((4, 4))
    for other in others:
        assert other.piece == piece
        assert np.array_equal(other.holes, holes)
        assert np.array_equal(other.map((4, 4)), found)


def test_a_call_answers_for_the_level_as_it_was_when_the_call_began():
    level = knight.Terrain(np.zeros((150, 150), bool), "grid4")
    wall = [(row, 75) for row in range(150)]
    stats = level.stats(threads=1, progress=lambda _share: level.block(wall))
    assert (stats.unreachable, stats.diameter) == (0, 298)
    assert level.distances((0, 0), (0, 149)) == knight.UNREACHABLE


def test_searches_see_each_edit_of_another_thread_whole_or_not_at_all():
    random = np.random.default_rng(2)
    opened = random.random((24, 30)) < 0.15
    shut = opened | (random.random(opened.shape) < 0.15)
    doors, squares = np.argwhere(shut & ~opened), np.argwhere(~shut)[::4]
    right = [all_maps(holes, "grid8")[tuple(squares.T)] for holes in (opened, shut)]
    level = knight.Terrain(opened, "grid8")

    def is_right(_number):
        maps = level.map(squares)
        return any(np.array_equal(maps, expected) for expected in right)

    with ThreadPoolExecutor(3) as pool:
        searches = [pool.submit(is_right, number) for number in range(200)]
        while not searches[-1].done():
            level.block(doors)
            level.unblock(doors)
    assert all(search.result() for search in searches)


def test_shuffled_queries_that_share_an_end_reach_the_library_together(monkeypatch):
    random, sizes = np.random.default_rng(3), []
    search = knight._library.library.knight_terrain_distances

    def counted(terrain, queries, count, *results):
        sizes.append(count)
        return search(terrain, queries, count, *results)

    monkeypatch.setattr(knight._library.library, "knight_terrain_distances", counted)
    monkeypatch.setattr(knight._queries, "SEARCHED_SQUARES", 50 * 50)
    level = knight.Terrain(np.zeros((50, 50), bool))
    shared = random.permutation(np.repeat([(0, 0), (7, 9), (30, 2)], 100, axis=0))
    others = random.integers(50, size=(300, 2))
    assert np.array_equal(level.distances(shared, others), level.distances(others, shared))
    assert sizes == [100] * 6


def test_no_edit_is_lost_among_threads():
    level = knight.Terrain(np.zeros((8, 200), bool), "grid4")

    def block_row(row):
        for column in range(1, 200):
            level.block((row, column))
            level.map((row, 0))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(block_row, range(8)))
    assert level.holes[:, 1:].all()
