"""What users really pass is answered rightly, or refused with its place."""

import numpy as np
import pytest

import knight

TABLE = knight.Table.boards([8, (5, 9)])
HOLES = np.array([[False, True, False], [False, False, False]])
MAZE = knight.Table.maze(HOLES, "grid4")
GOALS = np.array([[0, 8], [4, 1], [1, 2]])
MOVES = [4, 3, 1]


def moves_to(goals):
    return TABLE.distances((0, 0), goals, shape=(5, 9)).tolist()


@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], ">i2", ">i8", ">u4", "O"])
def test_any_integer_type(dtype):
    assert moves_to(GOALS.astype(dtype)) == MOVES


def test_any_layout():
    assert moves_to(np.asfortranarray(GOALS)) == MOVES
    assert moves_to(GOALS.repeat(2, axis=1)[:, ::2]) == MOVES
    assert moves_to(GOALS[::-1]) == MOVES[::-1]
    assert moves_to(GOALS.tolist()) == MOVES
    assert moves_to(np.asfortranarray([GOALS, GOALS[::-1]])) == [MOVES, MOVES[::-1]]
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


@pytest.mark.parametrize(
    "none", [[], np.empty((0, 2)), np.empty((3, 0, 2), int)], ids=["list", "float", "3-D"]
)
def test_no_queries(none):
    assert TABLE.distances(none, (0, 0), side=8).shape == (np.shape(none)[:-1] or (0,))
    assert len(TABLE.routes(none, none, side=8)) == 0
    assert knight.king_distances(none, none, none).size == MAZE.map(none).size == 0
    assert knight.search_map(HOLES, none).tolist() == [[-1, -2, -1], [-1, -1, -1]]
    assert knight.within(HOLES, none, 2)[0].shape == (0, 2)


def test_one_query_gives_a_scalar():
    assert {6: "far"}[TABLE.distances((0, 0), (7, 7), side=8)] == "far"
    assert moves_to([GOALS[0], GOALS[1]]) == MOVES[:2]


def test_pieces():
    for piece in ("Zebra", "3,2", (2, 3), np.array([3, 2], np.uint8)):
        assert knight.Table.boards([8], piece).piece == "zebra"
    assert knight.Table.boards([8], (5, 2)).piece == (2, 5)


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
    "piece": (ValueError, "one of knight", lambda: knight.Table.boards([8], "rook")),
    "long leap": (ValueError, "0 to 64", lambda: knight.Table.boards([8], (1, 65))),
    "king's boards": (ValueError, "no tables of plain", lambda: knight.Table.boards([8], "king")),
    "size": (ValueError, r"sizes\[1\] is 4097", lambda: knight.Table.boards([8, 4097])),
    "no sizes": (ValueError, "empty", lambda: knight.Table.boards([])),
    "threads": (ValueError, "threads is 0", lambda: knight.Table.boards([8], threads=0)),
    "large maze": (
        ValueError,
        "open squares",
        lambda: knight.Table.maze(np.zeros((600, 600), bool)),
    ),
    "constructor": (TypeError, "Table.open", lambda: knight.Table("knight.ktb")),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_refusal(name):
    kind, message, call = REFUSALS[name]
    with pytest.raises(kind, match=message):
        call()
