"""Answers against SciPy's. No board is square, so that a swap of row and column shows."""

import numpy as np
import pytest
from reference import (
    all_maps,
    closest_of,
    legal_ends,
    nearest_of,
    random_moves,
    range_of,
    step_of,
)

import knight


def drawn(kind, count):
    return [random_moves(np.random.default_rng(seed), kind) for seed in range(count)]


SYMMETRIC = ["knight", "camel", "zebra", "giraffe", "grid4", (2, 5), "king", "grid8", "grid8-loose"]
SYMMETRIC += drawn("symmetric", 6)
REVERSIBLE = SYMMETRIC + drawn("reversible", 6)
PIECES = REVERSIBLE + drawn("one-way", 8)


def for_each(pieces):
    names = [None if isinstance(piece, frozenset) else str(piece) for piece in pieces]
    return pytest.mark.parametrize("piece", pieces, ids=names)


def as_piece(piece):
    return knight.Leaps(piece) if isinstance(piece, frozenset) else piece


def level(seed, shape=(13, 22)):
    return np.random.default_rng(seed).random(shape) < 0.25


def check_answers(source, holes, piece, **board):
    """Checks what a table and a terrain both answer."""
    maps = all_maps(holes, piece)
    squares = np.argwhere(~holes)
    moves = source.distances(squares[:, None], squares, **board)
    assert moves.dtype == np.int32
    assert np.array_equal(moves, maps[~holes][:, ~holes])
    assert np.array_equal(source.map(squares, **board), maps[~holes])
    assert np.array_equal(source.map(squares[3], **board), maps[tuple(squares[3])])

    # There are more routes than one call of the library takes.
    routes = source.routes(squares[:, None], squares, **board)
    assert np.array_equal(np.diff(routes.offsets), moves.ravel() + 1)
    for number in np.random.default_rng(1).integers(len(routes), size=40):
        start, goal = map(tuple, squares[list(divmod(number, len(squares)))].tolist())
        to_goal, route = maps[(..., *goal)], [start]
        while to_goal[route[-1]] > 0:
            ends = legal_ends(holes, piece, route[-1])
            route.append(next(end for end in ends if to_goal[end] == to_goal[route[-1]] - 1))
        assert list(map(tuple, routes[number].tolist())) == (route if to_goal[start] >= 0 else [])
    return squares, routes


def second_squares(starts, routes):
    moving = np.diff(routes.offsets) > 1
    squares = starts.reshape(-1, 2).copy()
    squares[moving] = routes.squares[routes.offsets[:-1][moving] + 1]
    return squares.reshape(starts.shape)


def check_stats(stats, holes, piece):
    maps = all_maps(holes, piece)
    moves = maps[~holes][:, ~holes][np.triu_indices((~holes).sum(), 1)]
    assert stats.pairs.tolist() == np.bincount(moves[moves > 0], minlength=1).tolist()
    assert (stats.unreachable, stats.diameter) == ((moves < 0).sum(), max(moves.max(), 0))
    assert maps[(*stats.farthest[0], *stats.farthest[1])] == stats.diameter


def check_table(table, holes, piece, **board):
    squares, routes = check_answers(table, holes, piece, **board)
    starts = np.broadcast_to(squares[:, None], (len(squares), *squares.shape))
    assert np.array_equal(
        table.next_squares(starts, squares, **board), second_squares(starts, routes)
    )
    check_stats(table.stats(**board), holes, piece)


@for_each(SYMMETRIC)
@pytest.mark.parametrize("shape", [(9, 16), (17, 6)], ids=str)
def test_plain_boards(piece, shape):
    table = knight.Table.boards([5, shape], as_piece(piece))
    assert (table.shape, table.holes) == (None, None)
    check_table(table, np.zeros(shape, bool), piece, shape=shape)


@for_each(REVERSIBLE)
def test_mazes(piece):
    holes = level(1)
    table = knight.Table.maze(holes, as_piece(piece), threads=2)
    assert table.shape == holes.shape
    assert np.array_equal(table.holes, holes)
    check_table(table, holes, piece)


@for_each(PIECES)
@pytest.mark.parametrize("searches", [7, 10**4])
def test_terrains_after_edits(piece, searches, monkeypatch):
    random, holes = np.random.default_rng(4), level(4, (12, 19))
    # With few searches for each call, the queries are regrouped as they are on a large level.
    monkeypatch.setattr(knight._queries, "SEARCHED_SQUARES", searches * holes.size)
    terrain = knight.Terrain(holes, as_piece(piece))
    for edit, is_hole in [(terrain.block, True), (terrain.unblock, False)] * 2:
        squares = random.integers(holes.shape, size=(20, 2))
        edit(squares)
        holes[tuple(squares.T)] = is_hole
    assert np.array_equal(terrain.holes, holes)
    check_answers(terrain, holes, piece)

    starts, goals = random.choice(np.argwhere(~holes), (2, 300))
    expected = all_maps(holes, piece)[(*starts.T, *goals.T)]
    assert np.array_equal(terrain.distances(starts, goals), expected)


@for_each(REVERSIBLE)
def test_a_terrains_table_and_stats(piece):
    holes = level(5, (9, 14))
    terrain = knight.Terrain(np.zeros_like(holes), as_piece(piece))
    terrain.block(np.argwhere(holes))
    check_stats(terrain.stats(threads=2), holes, piece)
    table = terrain.table()
    terrain.unblock(np.argwhere(holes))
    check_answers(table, holes, piece)


def test_stats_of_a_maze_with_no_open_square():
    stats = knight.Table.maze(np.ones((2, 3), bool)).stats()
    assert (stats.pairs.tolist(), stats.unreachable, stats.farthest) == ([0], 0, None)


def test_a_route_may_be_longer_than_its_first_room(monkeypatch):
    monkeypatch.setattr(knight._shared_ends, "MOST_ROOM", 2)
    routes = knight.Terrain(np.zeros((1, 4), bool), "grid4").routes((0, 0), (0, 3))
    assert routes[0].tolist() == [[0, 0], [0, 1], [0, 2], [0, 3]]


@for_each(REVERSIBLE)
def test_steps(piece):
    random, holes = np.random.default_rng(6), level(6)
    terrain, squares = knight.Terrain(holes, as_piece(piece)), np.argwhere(~holes)
    goals = random.choice(squares, 3)
    maps, starts = terrain.map(goals), np.broadcast_to(squares, (3, *squares.shape))
    expected = second_squares(starts, terrain.routes(squares, goals[:, None]))
    assert np.array_equal(terrain.step(maps[:, None], squares), expected)

    # The level changes under the map, and units stand on every square, the holes too.
    edited = holes ^ (random.random(holes.shape) < 0.2)
    terrain.block(np.argwhere(edited))
    terrain.unblock(np.argwhere(~edited))
    units = list(np.ndindex(holes.shape))
    expected = [step_of(edited, piece, maps[0], unit) for unit in units]
    for found in (maps[0], np.asfortranarray(maps[0], np.int64), maps[0].tolist()):
        assert terrain.step(found, units).tolist() == expected


@for_each(PIECES)
def test_closest(piece):
    holes = level(7, (8, 11)) | level(8, (8, 11))
    starts = np.random.default_rng(7).choice(np.argwhere(~holes), 2)
    maps, goals = all_maps(holes, piece), list(np.ndindex(holes.shape))
    found = knight.Terrain(holes, as_piece(piece)).closest(starts[:, None], goals)
    assert found.tolist() == [
        [closest_of(maps[tuple(start)], goal) for goal in goals] for start in starts
    ]


def test_each_query_may_have_its_own_side():
    sides = np.arange(4, 12)
    expected = [all_maps(np.zeros((side, side), bool), "knight")[0, 0, 1, -1] for side in sides]
    goals = np.stack([np.ones_like(sides), sides - 1], axis=-1)
    assert knight.Table.boards(sides).distances((0, 0), goals, side=sides).tolist() == expected


def listed(squares, moves):
    return list(zip(moves.tolist(), squares.tolist()))


@for_each(PIECES)
def test_search(piece):
    holes = level(2, (23, 17))
    maps, terrain = all_maps(holes, piece), knight.Terrain(holes, as_piece(piece))
    starts = np.random.default_rng(3).choice(np.argwhere(~holes), 3)
    for start in (starts[0], starts):
        expected = nearest_of(maps[tuple(start.reshape(-1, 2).T)])
        assert np.array_equal(knight.search_map(holes, start, as_piece(piece)), expected)
        assert np.array_equal(terrain.nearest_map(start), expected)
        for moves in (0, 1, 3):
            near = range_of(expected, moves)
            assert listed(*knight.within(holes, start, moves, as_piece(piece))) == near
            assert listed(*terrain.within(start, moves)) == near


@for_each(PIECES)
def test_within_from_starts_that_lie_far_apart(piece):
    holes, starts = level(9, (300, 400)).T, [(0, 1), (399, 298), (200, 150), (201, 152)]
    holes[tuple(np.transpose(starts))] = False
    expected = range_of(knight.search_map(holes, starts, as_piece(piece)), 2)
    assert listed(*knight.within(holes, starts, 2, as_piece(piece))) == expected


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


def test_the_king_with_no_hole():
    squares = np.argwhere(np.ones((4, 6)))
    moves = knight.king_distances(squares[:, None], squares, shape=(4, 6))
    assert np.array_equal(moves.ravel(), all_maps(np.zeros((4, 6), bool), "king").ravel())
    far = [(-(10**9), 0), (10**9, 5), (-1, -1)]
    assert knight.king_distances(far[0], far[1], side=knight.INFINITE) == 2 * 10**9
    assert knight.king_distances((-2, -2), (0, 0), far[2], side=knight.INFINITE) == 3
