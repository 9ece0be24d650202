"""Answers by SciPy and by plain Python, which share nothing with the library."""

import math

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import shortest_path

LEAPS = {"knight": (1, 2), "camel": (1, 3), "zebra": (2, 3), "giraffe": (1, 4), "grid4": (0, 1)}
OPEN_SIDES = {"king": 0, "grid8-loose": 1, "grid8": 2}


def images_of(legs):
    legs = [*legs, *(leg[::-1] for leg in legs)]
    return {(a * down, b * right) for a, b in legs for down in (1, -1) for right in (1, -1)}


def steps_of(piece):
    """A piece is a name, the legs of a leaper, or a frozenset of moves."""
    if isinstance(piece, frozenset):
        return piece
    return images_of([(0, 1), (1, 1)] if piece in OPEN_SIDES else [LEAPS.get(piece, piece)])


def graph_of(holes, piece):
    """The moves between squares, which are numbered row by row."""
    squares = np.argwhere(~holes)
    edges = []
    for step in steps_of(piece):
        ends = squares + step
        inside = ((ends >= 0) & (ends < holes.shape)).all(axis=1)
        start, end = squares[inside].T, ends[inside].T
        legal = ~holes[end[0], end[1]]
        if all(step):
            sides = 2 - holes[start[0], end[1]].astype(int) - holes[end[0], start[1]]
            legal &= sides >= OPEN_SIDES.get(piece, 0)
        edges.append([np.ravel_multi_index(at[:, legal], holes.shape) for at in (start, end)])
    sources, targets = np.hstack(edges)
    return coo_matrix((np.ones(len(sources)), (sources, targets)), (holes.size, holes.size)).tocsr()


def all_maps(holes, piece):
    """maps[row, column] is the map from that square."""
    found = shortest_path(graph_of(holes, piece), unweighted=True)
    maps = np.where(np.isinf(found), -1, found).astype(int).reshape(holes.shape * 2)
    maps[:, :, holes] = -2
    return maps


def nearest_of(maps):
    nearest = np.where(maps == -1, maps.size, maps).min(axis=0)
    return np.where(nearest == maps.size, -1, nearest)


def range_of(found, moves):
    """The (moves, square) of each square of a map that is within so many moves, in order."""
    near = np.argwhere((found >= 0) & (found <= moves)).tolist()
    return sorted((found[tuple(square)], square) for square in near)


def legal_ends(holes, piece, square):
    """Where a unit can go, in the order in which routes try the moves: by length, then angle."""
    row, column = square
    for down, right in sorted(
        steps_of(piece), key=lambda by: (by[0] ** 2 + by[1] ** 2, math.atan2(*by) % math.tau)
    ):
        end = row + down, column + right
        if 0 <= end[0] < holes.shape[0] and 0 <= end[1] < holes.shape[1] and not holes[end]:
            sides = 2 - int(holes[row, end[1]]) - int(holes[end[0], column])
            if not (down and right) or sides >= OPEN_SIDES.get(piece, 0):
                yield end


def step_of(holes, piece, found, square):
    choices = [tuple(square), *legal_ends(holes, piece, square)]
    return list(min(choices, key=lambda end: found[end] if found[end] >= 0 else math.inf))


def closest_of(found, goal):
    return min(
        np.argwhere(found >= 0).tolist(),
        key=lambda at: ((at[0] - goal[0]) ** 2 + (at[1] - goal[1]) ** 2, found[tuple(at)], at),
    )


def random_moves(random, kind):
    """A set of moves that is "symmetric", or only "reversible", or "one-way"."""
    while True:
        drawn = random.integers(-4, 5, (random.integers(1, 4 if kind == "symmetric" else 8), 2))
        moves = {tuple(move) for move in drawn.tolist()} - {(0, 0)}
        if kind != "one-way":
            moves |= images_of(moves) if kind == "symmetric" else {(-a, -b) for a, b in moves}
        is_reversible = all((-a, -b) in moves for a, b in moves)
        found = "symmetric" if moves == images_of(moves) else "reversible"
        if moves and kind == (found if is_reversible else "one-way"):
            return frozenset(moves)
