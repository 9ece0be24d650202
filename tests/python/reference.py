"""Distances by SciPy, which shares nothing with the library."""

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import shortest_path

LEAPS = {"knight": (1, 2), "camel": (1, 3), "zebra": (2, 3), "giraffe": (1, 4), "grid4": (0, 1)}
OPEN_SIDES = {"king": 0, "grid8-loose": 1, "grid8": 2}


def steps_of(piece):
    legs = [(0, 1), (1, 1)] if piece in OPEN_SIDES else [LEAPS.get(piece, piece)]
    legs += [leg[::-1] for leg in legs]
    return {(a * down, b * right) for a, b in legs for down in (1, -1) for right in (1, -1)}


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
