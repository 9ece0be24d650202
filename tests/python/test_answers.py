"""Answers against SciPy's. No board is square, so that a swap of row and column shows."""

import numpy as np
import pytest
from reference import all_maps

import knight

LEAPERS = ["knight", "camel", "zebra", "giraffe", "grid4", (2, 5)]
PIECES = [*LEAPERS, "king", "grid8", "grid8-loose"]


def level(seed, shape=(13, 22)):
    return np.random.default_rng(seed).random(shape) < 0.25


def check_table(table, holes, piece, **board):
    maps = all_maps(holes, piece)
    squares = np.argwhere(~holes)
    moves = table.distances(squares[:, None], squares, **board)
    assert moves.dtype == np.int32
    assert np.array_equal(moves, maps[~holes][:, ~holes])
    assert np.array_equal(table.map(squares, **board), maps[~holes])
    assert np.array_equal(table.map(squares[3], **board), maps[tuple(squares[3])])

    # There are more routes than one call of the library takes.
    routes = table.routes(squares[:, None], squares, **board)
    assert np.array_equal(np.diff(routes.offsets), moves.ravel() + 1)
    for number in np.random.default_rng(1).integers(len(routes), size=200):
        route = routes[number]
        start, goal = squares[list(divmod(number, len(squares)))]
        assert route.shape == (maps[(*start, *goal)] + 1, 2)
        if len(route) > 0:
            assert np.array_equal(route[[0, -1]], [start, goal])
            assert (maps[(*route[:-1].T, *route[1:].T)] == 1).all()


@pytest.mark.parametrize("piece", LEAPERS, ids=str)
@pytest.mark.parametrize("shape", [(9, 16), (17, 6)], ids=str)
def test_plain_boards(piece, shape):
    table = knight.Table.boards([5, shape], piece)
    check_table(table, np.zeros(shape, bool), piece, shape=shape)


@pytest.mark.parametrize("piece", PIECES, ids=str)
def test_mazes(piece):
    holes = level(1)
    table = knight.Table.maze(holes, piece, threads=2)
    assert table.shape == holes.shape
    check_table(table, holes, piece)


def test_each_query_may_have_its_own_side():
    sides = np.arange(4, 12)
    expected = [all_maps(np.zeros((side, side), bool), "knight")[0, 0, 1, -1] for side in sides]
    goals = np.stack([np.ones_like(sides), sides - 1], axis=-1)
    assert knight.Table.boards(sides).distances((0, 0), goals, side=sides).tolist() == expected


@pytest.mark.parametrize("piece", PIECES, ids=str)
def test_search(piece):
    holes = level(2, (23, 17))
    maps = all_maps(holes, piece)
    starts = np.random.default_rng(3).choice(np.argwhere(~holes), 3)
    found = np.array([maps[tuple(start)] for start in starts])
    assert np.array_equal(knight.search_map(holes, starts[0], piece), found[0])

    nearest = np.where(found == -1, holes.size, found).min(axis=0)
    nearest[nearest == holes.size] = -1
    assert np.array_equal(knight.search_map(holes, starts, piece), nearest)
    for start, expected in ((starts[0], found[0]), (starts, nearest)):
        squares, moves = knight.within(holes, start, 3, piece)
        near = np.argwhere((expected >= 0) & (expected <= 3))
        assert list(zip(moves.tolist(), squares.tolist())) == sorted(
            (expected[tuple(square)], square) for square in near.tolist()
        )


def test_within_takes_its_start_as_open():
    squares, moves = knight.within(np.array([[True, False, True]]), (0, 0), 2**31 - 1, "grid4")
    assert (squares.tolist(), moves.tolist()) == ([[0, 0], [0, 1]], [0, 1])


@pytest.mark.parametrize("shape", [(4, 6), (1, 5)], ids=str)
def test_the_king(shape):
    for hole in np.ndindex(shape):
        holes = np.zeros(shape, bool)
        holes[hole] = True
        squares = np.argwhere(~holes)
        moves = knight.king_distances(squares[:, None], squares, hole, shape=shape)
        assert np.array_equal(moves, all_maps(holes, "king")[~holes][:, ~holes])
