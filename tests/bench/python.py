"""Times the Python package beside a NumPy closed form and SciPy, as rows of the benchmark's table.

It runs in the benchmark's folder, which has the drawing `maze`.
"""

import statistics
import time
import tracemalloc
from pathlib import Path

import numpy as np
from reference import graph_of
from scipy.sparse.csgraph import dijkstra

import knight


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


def bench_distances(random):
    table = knight.Table.boards(range(5, 301))
    side = random.integers(5, 301, 1_000_000)
    start, goal = random.integers(side[:, None], size=(2, len(side), 2))
    tracemalloc.start()
    moves = table.distances(start, goal, side=side)
    extra = tracemalloc.get_traced_memory()[1] - moves.nbytes
    tracemalloc.stop()
    assert np.array_equal(moves, formula(start, goal, side))
    times = race(
        lambda: table.distances(start, goal, side=side),
        lambda: formula(start, goal, side),
        rounds=21,
    )
    row(
        "a million distances, from `int64` arrays",
        *times,
        f"a closed form in NumPy; {extra / 1e6:.1f} MB beyond the result",
    )


def bench_maps(random):
    holes = np.array([list(line) for line in Path("maze").read_text().split()]) == "#"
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


if __name__ == "__main__":
    print("| **From Python** | | |")
    bench_distances(np.random.default_rng(1))
    bench_maps(np.random.default_rng(2))
