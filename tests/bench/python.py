"""Times the Python package beside NumPy, SciPy and the C library, as rows of the benchmark's table.

It runs in the benchmark's folder, which has the drawing `maze`.
"""

import statistics
import time
import tracemalloc
from ctypes import byref, c_size_t
from pathlib import Path

import numpy as np
from reference import graph_of
from scipy.sparse.csgraph import dijkstra

import knight
from knight._library import library

UNITS = 500
CALLS = 100  # A short call is timed this many times in a row.


def formula(start, goal, side):
    """The knight's distances on square boards with sides of 5 or more. It checks nothing."""
    way = np.abs(goal - start)
    far, near = np.maximum(way[:, 0], way[:, 1]), np.minimum(way[:, 0], way[:, 1])
    moves = np.maximum((far + 1) >> 1, (far + near + 2) // 3)
    moves += (moves ^ far ^ near) & 1
    short = np.flatnonzero(far <= 2)
    far, near, last = far[short], near[short], side[short, None] - 1
    cornered = (start[short] % last == 0).all(axis=1) | (goal[short] % last == 0).all(axis=1)
    moves[short] += 2 * ((far + near == 1) | (near == 2) | (cornered & (far == 1) & (near == 1)))
    return moves


def race(*calls, rounds):
    """Runs the calls in turn, and gives each one's times."""
    times = np.empty((len(calls), rounds))
    for turn in range(rounds):
        for index, call in enumerate(calls):
            began = time.perf_counter()
            call()
            times[index, turn] = time.perf_counter() - began
    return times


def row(what, own, other, rival):
    ratio = statistics.median(other / own)
    print(f"| {what} | {statistics.median(own) * 1e3:.0f} ms | {ratio:.1f}x as fast as {rival} |")


def row_beside_c(what, own, in_c, calls):
    each, ratio = statistics.median(own) / calls, statistics.median(own / in_c)
    print(f"| {what} | {each * 1e6:.0f} µs | {ratio:.2f}x the C library's time |")


def as_c_squares(squares):
    return np.ascontiguousarray(squares[..., ::-1], np.int32)


def bench_distances(random):
    table = knight.Table.boards(range(5, 301))
    side = random.integers(5, 301, 1_000_000)
    start, goal = random.integers(side[:, None], size=(2, len(side), 2))
    tracemalloc.start()
    moves = table.distances(start, goal, side=side)
    extra = tracemalloc.get_traced_memory()[1] - moves.nbytes
    tracemalloc.stop()
    assert np.array_equal(moves, formula(start, goal, side))
    assert np.array_equal(moves, knight.distances(start, goal, side=side))
    by_table, by_kept_tables, by_formula = race(
        lambda: table.distances(start, goal, side=side),
        lambda: knight.distances(start, goal, side=side),
        lambda: formula(start, goal, side),
        rounds=21,
    )
    row(
        "a million distances, from `int64` arrays",
        by_table,
        by_formula,
        f"a closed form in NumPy; {extra / 1e6:.1f} MB beyond the result",
    )
    row("the same, by `knight.distances` once it is warm", by_kept_tables, by_formula, "that form")


def bench_maps(random, holes):
    starts = random.choice(np.argwhere(~holes), 200)
    graph, numbers = graph_of(holes, "knight"), np.ravel_multi_index(starts.T, holes.shape)
    table = knight.Table.maze(holes)
    expected = dijkstra(graph, indices=numbers, unweighted=True).reshape(-1, *holes.shape)
    for maps in (
        table.map(starts),
        np.array([knight.search_map(holes, start) for start in starts]),
    ):
        assert np.array_equal(np.where(maps < 0, np.inf, maps), expected)
    searched, looked_up, by_scipy = race(
        lambda: [knight.search_map(holes, start) for start in starts],
        lambda: table.map(starts),
        lambda: dijkstra(graph, indices=numbers, unweighted=True),
        rounds=5,
    )
    row("200 maps of the maze, by `search_map`", searched, by_scipy, "`scipy.sparse.csgraph`")
    row("the same, by `Table.map`", looked_up, by_scipy, "`scipy.sparse.csgraph`")


def bench_next_squares(random, holes, piece):
    """Each call has other units, so that neither side finds its lookups in the CPU's cache."""
    table = knight.Table.maze(holes, piece)
    units, goals = random.choice(np.argwhere(~holes), (2, CALLS, UNITS))
    boards = np.broadcast_to(holes.shape, units.shape)
    queries = np.concatenate([as_c_squares(part) for part in (boards, units, goals)], axis=-1)
    found = np.empty(units.shape, np.int32)

    def in_python():
        return [table.next_squares(*frame) for frame in zip(units, goals)]

    def in_c():
        # This is a bare C loop over knight_next_square, entered once for all the calls.
        library.python_next_squares(
            table._handle, queries.ctypes.data, CALLS * UNITS, found.ctypes.data, byref(c_size_t())
        )

    times = race(in_python, in_c, rounds=21)
    assert np.array_equal(in_python(), found)
    row_beside_c(f"the next squares of {UNITS} units with their own goals, {piece}", *times, CALLS)


def bench_frame(random, holes, piece):
    """A frame shuts one door, makes the map from a goal, and steps the units along the map."""
    squares = random.permutation(np.argwhere(~holes))
    goal, doors, units = squares[0], squares[1 : 1 + CALLS], squares[-UNITS:]
    level, c_level = knight.Terrain(holes, piece), knight.Terrain(holes, piece)
    c_arrays = [as_c_squares(part) for part in (goal, doors, units, units)]
    c_arrays.append(np.empty(holes.shape, np.int32))
    c_goal, c_doors, c_units, c_next, c_map = (array.ctypes.data for array in c_arrays)
    terrain = c_level._handle._as_parameter_

    def in_python():
        level.unblock(doors)
        for door in doors:
            level.block(door)
            stepped = level.step(level.map(goal), units)
        return stepped

    def in_c():
        library.knight_terrain_unblock(terrain, c_doors, CALLS)
        for door in range(c_doors, c_doors + 8 * CALLS, 8):
            library.knight_terrain_block(terrain, door, 1)
            library.knight_terrain_map(terrain, c_goal, 1, c_map, holes.size)
            library.knight_terrain_steps(terrain, c_map, holes.size, c_units, UNITS, c_next)

    times = race(in_python, in_c, rounds=21)
    assert np.array_equal(as_c_squares(in_python()), c_arrays[3])
    row_beside_c(f"a frame: a door, a map and {UNITS} steps, {piece}", *times, CALLS)


if __name__ == "__main__":
    print("| **From Python** | | |")
    bench_distances(np.random.default_rng(1))
    maze = np.array([list(line) for line in Path("maze").read_text().split()]) == "#"
    bench_maps(np.random.default_rng(2), maze)
    for piece in ("knight", "grid8"):
        bench_next_squares(np.random.default_rng(3), maze, piece)
        bench_frame(np.random.default_rng(4), maze, piece)
