"""What users really pass is answered rightly, or refused with its place."""

import pickle
import tracemalloc
from collections import namedtuple

import numpy as np
import pytest

import knight

TABLE = knight.Table.boards([8, (5, 9)])
HOLES = np.array([[False, True, False], [False, False, False]])
MAZE = knight.Table.maze(HOLES, "grid4")
LEVEL = knight.Terrain(HOLES, "grid4")
ONE_WAY = knight.Terrain(HOLES, knight.Leaps([(0, 1)]))
GOALS = np.array([[0, 8], [4, 1], [1, 2]])
MOVES = [4, 3, 1]


def moves_to(goals):
    return TABLE.distances((0, 0), goals, shape=(5, 9)).tolist()


@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], ">i2", ">i8", ">u4", "O"])
def test_any_integer_type(dtype):
    assert moves_to(GOALS.astype(dtype)) == MOVES
    assert moves_to(np.tile(GOALS, (4000, 1)).astype(dtype)) == MOVES * 4000
    assert LEVEL.step(LEVEL.map((0, 2)), np.zeros(2, dtype)).tolist() == [1, 0]
    assert knight.within(HOLES, np.ones(2, dtype), 0)[0].tolist() == [[1, 1]]


def test_any_layout():
    assert moves_to(np.asfortranarray(GOALS)) == MOVES
    assert moves_to(GOALS.repeat(2, axis=1)[:, ::2]) == MOVES
    assert moves_to(GOALS[::-1]) == MOVES[::-1]
    assert moves_to(GOALS.tolist()) == MOVES
    assert moves_to(np.asfortranarray([GOALS, GOALS[::-1]])) == [MOVES, MOVES[::-1]]
    many = np.asfortranarray(np.tile(GOALS, (4000, 1, 1)))
    assert moves_to(many[::-1, ::-1]) == [MOVES[::-1]] * 4000
    assert moves_to(np.broadcast_to(GOALS.astype(object), many.shape)) == [MOVES] * 4000
    for holes in (np.asfortranarray(HOLES), HOLES.repeat(2, axis=1)[:, ::2], HOLES.tolist()):
        assert knight.search_map(holes, (0, 0), "grid4").tolist() == [[0, -2, 4], [1, 2, 3]]
        assert knight.within(holes, (0, 0), 1, "grid4")[0].tolist() == [[0, 0], [1, 0]]
        assert knight.Table.maze(holes, "grid4").distances((0, 0), (0, 2)) == 4


def test_pandas():
    frame = pytest.importorskip("pandas").DataFrame(GOALS, columns=["row", "column"])
    assert moves_to(frame) == moves_to(frame.astype("Int64")) == MOVES
    assert TABLE.distances((0, 0), (7, 7), side=frame["row"] * 0 + 8).tolist() == [6, 6, 6]
    with pytest.raises(TypeError, match=r"numpy\.stack"):
        moves_to([frame["row"][:2], frame["column"][:2]])
    with pytest.raises(TypeError, match=r"goal\[2, 0\] is <NA>"):
        moves_to(frame.astype("Int64").shift(-1))
    with pytest.raises(TypeError, match=r"pass list\(goal\)"):
        moves_to(frame.apply(tuple, axis=1))


COLUMN_FIRST = ["x y", "X1 Y1", "start_x start_y", "goalX goalY", "sx sy", "posx posy", "col row"]
COLUMN_FIRST += ["c1 r1", "Column Line", "startcol startrow", "file rank", "width height"]
ROW_FIRST = ["y x", "r1 c1", "row column", "row_ix col_ix", "index next", "i j", "source_y b"]


@pytest.mark.parametrize("names", COLUMN_FIRST)
def test_a_first_label_that_names_the_column_is_refused(names):
    frame = pytest.importorskip("pandas").DataFrame(GOALS, columns=names.split())
    point = namedtuple("Point", names)(1, 0)
    for squares in (frame, frame.iloc[0], point, [point] * 3):
        for call in (moves_to, LEVEL.block, LEVEL.map, knight.Leaps):
            with pytest.raises(TypeError, match=f"{names.split()[0]!r} before"):
                call(squares)


@pytest.mark.parametrize("names", ROW_FIRST)
def test_other_labels_are_taken(names):
    frame = pytest.importorskip("pandas").DataFrame(GOALS, columns=names.split())
    assert (moves_to(frame), moves_to(frame.iloc[0])) == (MOVES, MOVES[0])


@pytest.mark.parametrize(
    "pair", [[GOALS[1], GOALS[2]], list(np.meshgrid([0, 1], [0, 1]))], ids=["list", "meshgrid"]
)
def test_two_arrays_are_refused(pair):
    for call in (moves_to, LEVEL.unblock, LEVEL.nearest_map, knight.Leaps, knight.Table.boards):
        with pytest.raises(TypeError, match=r"numpy\.stack"):
            call(pair)


def test_a_broadcast_view_is_not_read_entry_by_entry():
    endless = np.broadcast_to((1, 2), (10**17, 2))  # Reading it all would take years.
    for call in (knight.distances, knight.king_distances, MAZE.routes, LEVEL.closest):
        with pytest.raises(ValueError, match="do not broadcast"):
            call(endless, GOALS)
    with pytest.raises(ValueError, match="do not broadcast"):
        TABLE.distances(GOALS, GOALS, side=endless[:, 0])
    with pytest.raises(ValueError, match="do not broadcast"):
        LEVEL.step(np.zeros((3, 2, 3), int), endless)
    assert np.array_equal(LEVEL.nearest_map(endless), LEVEL.map((1, 2)))


def test_within_takes_one_search_for_all_its_starts(monkeypatch):
    search, calls = knight._library.library.knight_terrain_within, []

    def counted(*arguments):
        calls.append(arguments)
        return search(*arguments)

    monkeypatch.setattr(knight._library.library, "knight_terrain_within", counted)
    starts = np.random.default_rng(1).integers(256, size=(1000, 2))
    squares, _ = knight.within(np.zeros((256, 256), bool), starts, 100)
    assert (len(squares), len(calls)) == (256 * 256, 1)


@pytest.mark.parametrize("start", [(5, 5), [(5, 5), (4090, 4090)]], ids=str)
def test_within_does_not_copy_the_level(start):
    holes = np.zeros((4096, 4096), bool).T
    tracemalloc.start()
    knight.within(holes, start, 2)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < holes.size / 16


@pytest.mark.parametrize(
    "none", [[], np.empty((0, 2)), np.empty((3, 0, 2), int)], ids=["list", "float", "3-D"]
)
def test_no_queries(none):
    assert TABLE.distances(none, (0, 0), side=8).shape == (np.shape(none)[:-1] or (0,))
    assert len(TABLE.routes(none, none, side=8)) == 0
    assert knight.king_distances(none, none, none).size == MAZE.map(none).size == 0
    assert knight.search_map(HOLES, none).tolist() == [[-1, -2, -1], [-1, -1, -1]]
    assert knight.within(HOLES, none, 2)[0].shape == LEVEL.within(none, 2)[0].shape == (0, 2)
    for call in (knight.distances, MAZE.next_squares, LEVEL.distances, LEVEL.closest):
        assert call(none, none).size == 0
    LEVEL.block(none)
    assert len(LEVEL.routes(none, none)) == LEVEL.step(LEVEL.map((0, 0)), none).size == 0


def test_one_query_gives_a_scalar():
    assert {6: "far"}[TABLE.distances((0, 0), (7, 7), side=8)] == "far"
    for moves in (knight.distances((0, 0), (1, 2)), LEVEL.distances((0, 0), (0, 0))):
        assert isinstance(moves, np.int32)


def test_pieces():
    for piece in ("Zebra", "3,2", (2, 3), np.array([3, 2], np.uint8)):
        assert knight.Table.boards([8], piece).piece == "zebra"
    assert knight.Table.boards([8], (5, 2)).piece == (2, 5)
    knights_moves = knight.Leaps(np.argwhere(knight.Table.boards([5]).map((2, 2), side=5) == 1) - 2)
    assert knight.Terrain(HOLES, knights_moves).piece == "knight"
    assert knight.Table.boards([8], "ferz + WAZIR").piece == "king"
    assert knight.Table.boards([8], "3,4+0,5").piece == knight.Terrain(HOLES, "0,5+4,3").piece

    slanted = knight.Leaps([(1, 2), (-1, -2), (1, 2)])
    assert knight.Table.maze(HOLES, slanted).piece == knight.Leaps([(-1, -2), (1, 2)])
    assert slanted != knight.Leaps([(2, 1), (-2, -1)])
    assert {slanted, eval(repr(slanted)), pickle.loads(pickle.dumps(slanted))} == {slanted}


def test_routes_are_a_sequence():
    routes = TABLE.routes((0, 0), GOALS, shape=(5, 9))
    assert [len(route) - 1 for route in routes] == MOVES
    assert [len(route) - 1 for route in routes[1:]] == MOVES[1:]
    assert routes[-1].tolist() == [[0, 0], [1, 2]]
    with pytest.raises(IndexError):
        routes[3]


LATE_FAULT = np.zeros((3, 5000, 2), int)
LATE_FAULT[2, 17] = 5, 0

REFUSALS = {
    "floats": (TypeError, "goal must hold integers, not float64", lambda: moves_to(GOALS * 1.0)),
    "bools": (TypeError, "not bool", lambda: moves_to([True, False])),
    "text": (TypeError, "goal must hold integers", lambda: moves_to("a1")),
    "none": (TypeError, r"goal\[1\] is None", lambda: moves_to([0, None])),
    "nonzero": (TypeError, "numpy.stack", lambda: moves_to(np.nonzero(np.eye(2)))),
    "masked": (ValueError, "masked", lambda: moves_to(np.ma.masked_equal(GOALS, 8))),
    "last axis": (ValueError, r"shape \(2, 3\)", lambda: moves_to(GOALS.T)),
    "33 bits": (
        ValueError,
        r"goal\[1, 0\] is 4294967297, .* 32 bits",
        lambda: moves_to([[0, 0], [2**32 + 1, 2]]),
    ),
    "unsigned": (ValueError, "32 bits", lambda: moves_to(np.array([0, 2**31], np.uint32))),
    "65 bits": (ValueError, r"goal\[1\] .* 32 bits", lambda: moves_to([0, 2**70])),
    "negative": (ValueError, r"goal\[0\] is -1", lambda: moves_to(np.array([-1, 0], np.int8))),
    "off": (
        ValueError,
        r"query\[2, 17\]: the goal \(5, 0\) is off .* \(5, 9\)",
        lambda: moves_to(LATE_FAULT),
    ),
    "off, routes": (
        ValueError,
        r"query: the start \(8, 0\) is off",
        lambda: TABLE.routes((8, 0), (0, 0), side=8),
    ),
    "broadcast": (
        ValueError,
        r"start \(2,\), goal \(3,\)",
        lambda: TABLE.distances(GOALS[:2], GOALS, side=8),
    ),
    "zip": (TypeError, r"pass list\(goal\)", lambda: moves_to(zip([0], [1]))),
    "ragged": (ValueError, "goal is no regular", lambda: moves_to([[0, 1], [0]])),
    "side pair": (TypeError, "shape=", lambda: TABLE.distances((0, 0), (0, 0), side=(5, 9))),
    "one size": (TypeError, r"\[8\]", lambda: knight.Table.boards(8)),
    "lines": (TypeError, "lines of text", lambda: knight.Table.maze(["..#", "..."])),
    "no board": (TypeError, "side=", lambda: TABLE.distances((0, 0), (0, 0))),
    "two boards": (TypeError, "not by both", lambda: TABLE.map((0, 0), side=8, shape=(8, 8))),
    "many boards": (ValueError, "one board", lambda: TABLE.map((0, 0), side=[8, 8])),
    "other board": (
        ValueError,
        r"query\[1\]: .* not hold .* \(9, 9\)",
        lambda: TABLE.distances((0, 0), (0, 0), side=[8, 9]),
    ),
    "side 0": (ValueError, r"shape \(0, 0\)", lambda: TABLE.map((0, 0), side=0)),
    "turned maze": (ValueError, "not hold", lambda: MAZE.distances((0, 0), (0, 0), shape=(3, 2))),
    "start on hole": (ValueError, r"the start \(0, 1\) is on a hole", lambda: MAZE.map((0, 1))),
    "goal on hole": (
        ValueError,
        r"query\[1\]: the goal \(0, 1\)",
        lambda: MAZE.distances((0, 0), [(0, 0), (0, 1)]),
    ),
    "king on hole": (
        ValueError,
        "the goal .* on a hole",
        lambda: knight.king_distances((0, 0), (1, 2), (1, 2)),
    ),
    "king's hole": (
        ValueError,
        r"the hole \(0, 8\) is off",
        lambda: knight.king_distances((0, 0), (1, 2), (0, 8)),
    ),
    "search, hole": (
        ValueError,
        r"start\[1\] is \(0, 1\), .* hole",
        lambda: knight.search_map(HOLES, [(0, 0), (0, 1)]),
    ),
    "search, off": (
        ValueError,
        r"start is \(2, 0\), .* off",
        lambda: knight.within(HOLES, (2, 0), 1),
    ),
    "integer holes": (TypeError, "bool, not int", lambda: knight.search_map(HOLES * 1, (0, 0))),
    "flat holes": (ValueError, "two sides", lambda: knight.Table.maze(HOLES[0])),
    "half a move": (TypeError, "moves", lambda: knight.within(HOLES, (0, 0), 1.5)),
    "many moves": (TypeError, "one integer", lambda: knight.within(HOLES, (0, 0), [1, 2])),
    "piece": (ValueError, "such as .knight", lambda: knight.Table.boards([8], "rook")),
    "long leap": (ValueError, "0 to 64", lambda: knight.Table.boards([8], (1, 65))),
    "null in piece": (ValueError, "such as", lambda: knight.Terrain(HOLES, "king\0dom")),
    "grid8 as a part": (ValueError, "cannot be parts", lambda: knight.Terrain(HOLES, "grid8+1,2")),
    "bare pairs": (TypeError, "knight.Leaps", lambda: knight.Terrain(HOLES, [(1, 2), (2, 1)])),
    "no leaps": (ValueError, "one or more", lambda: knight.Leaps([])),
    "bare leap": (ValueError, "one or more", lambda: knight.Leaps((1, 2))),
    "null leap": (ValueError, r"moves\[1\] is \(0, 0\)", lambda: knight.Leaps([(1, 0), (0, 0)])),
    "far leap": (ValueError, "at most 64", lambda: knight.Leaps([(-65, 0)])),
    "33 leaps": (ValueError, "32 moves", lambda: knight.Leaps([(1, n) for n in range(33)])),
    "slanted boards": (
        ValueError,
        "eight symmetries",
        lambda: knight.Table.boards([8], knight.Leaps([(1, 2), (-1, -2)])),
    ),
    "one-way table": (ValueError, "taken back", ONE_WAY.table),
    "one-way stats": (ValueError, "taken back", ONE_WAY.stats),
    "one-way step": (ValueError, "taken back", lambda: ONE_WAY.step(HOLES * 1, (0, 0))),
    "turned map": (ValueError, r"map has the shape \(3, 2\)", lambda: LEVEL.step(HOLES.T, (0, 0))),
    "float map": (TypeError, "map must hold integers", lambda: LEVEL.step(HOLES * 1.0, (0, 0))),
    "wide map": (ValueError, r"map\[0, 1\] .* 32 bits", lambda: LEVEL.step(HOLES * 2**32, (0, 0))),
    "unit off": (ValueError, r"squares\[0\] is \(0, 8\)", lambda: LEVEL.step(HOLES * 1, GOALS)),
    "terrain, start": (ValueError, "the start .* on a hole", lambda: LEVEL.routes((0, 1), (0, 0))),
    "terrain, goal": (
        ValueError,
        r"query\[1\]: the goal \(0, 1\) is on a hole",
        lambda: LEVEL.distances((0, 0), [(0, 0), (0, 1)]),
    ),
    "terrain, off": (ValueError, r"the goal \(2, 0\) is off", lambda: LEVEL.routes((0, 0), (2, 0))),
    "terrain, map": (ValueError, "the start .* on a hole", lambda: LEVEL.map((0, 1))),
    "closest, hole": (ValueError, "the start .* on a hole", lambda: LEVEL.closest((0, 1), (0, 1))),
    "next, hole": (ValueError, "the goal .* on a hole", lambda: MAZE.next_squares((0, 0), (0, 1))),
    "stats, board": (ValueError, r"not hold .* \(9, 9\)", lambda: TABLE.stats(side=9)),
    "plain, negative": (
        ValueError,
        r"the goal \(-1, 0\) is off the board",
        lambda: knight.distances((0, 0), (-1, 0), side=1000),
    ),
    "plain, 33 bits": (
        ValueError,
        "32 bits",
        lambda: knight.distances((0, 0), (-(2**32), 0), side=knight.INFINITE),
    ),
    "off the infinite board": (
        ValueError,
        r"the goal \(1000000001, 0\) is off the infinite board",
        lambda: knight.distances((-1, 0), (10**9 + 1, 0), side=knight.INFINITE),
    ),
    "narrow and huge": (
        ValueError,
        r"shape \(4, 4097\): a side must",
        lambda: knight.distances((0, 0), (0, 0), shape=(4, 4097)),
    ),
    "size": (ValueError, r"sizes\[1\] is 4097", lambda: knight.Table.boards([8, 4097])),
    "no sizes": (ValueError, "empty", lambda: knight.Table.boards([])),
    "threads": (ValueError, "threads is 0", lambda: knight.Table.boards([8], threads=0)),
    "large maze": (
        ValueError,
        "open squares",
        lambda: knight.Table.maze(np.zeros((2049, 2048), bool)),
    ),
    "constructor": (TypeError, "Table.open", lambda: knight.Table("knight.ktb")),
}


# NumPy before 1.24 warns of the ragged list before the package can refuse it.
@pytest.mark.filterwarnings("ignore:Creating an ndarray from ragged")
@pytest.mark.parametrize("name", REFUSALS)
def test_refusal(name):
    kind, message, call = REFUSALS[name]
    with pytest.raises(kind, match=message):
        call()
