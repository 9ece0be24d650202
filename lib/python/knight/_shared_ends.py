"""Many distances or routes of a terrain, in calls that are short enough for Ctrl-C.

The library lets the queries of one call share a search if they share an end. So a long list is
not cut in its own order: the queries that share an end are first put together.
"""

from __future__ import annotations

from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Shape
from ._handles import TerrainHandle
from ._library import check, library
from ._queries import Queries, boards_of, searches_per_call
from ._routes import Routes, find_routes, offsets_of

MOST_ROOM = 2**24
"""The most squares of routes for which a first call is given room."""


def _good_queries(terrain: TerrainHandle, start: ArrayLike, goal: ArrayLike) -> Queries:
    queries = Queries(boards_of(terrain.shape), start=start, goal=goal)
    queries.answer(partial(library.python_check_ends, terrain))
    return queries


def _parts(block: NDArray[np.int32], shape: Shape, by_goal: bool) -> list[NDArray[np.intp]]:
    """Gives the numbers of the queries for each call. A single call has them all in order.

    With `by_goal`, as for routes, a query can share only the search from its goal.
    """
    area, searches = shape[0] * shape[1], searches_per_call(shape)
    if min(len(block), area) <= searches:
        return [np.arange(len(block))]
    ends = block[:, 5] * shape[1] + block[:, 4]
    if not by_goal:
        starts = block[:, 3] * shape[1] + block[:, 2]
        start_is_shared_more = np.bincount(starts)[starts] > np.bincount(ends)[ends]
        ends = np.where(start_is_shared_more, area + starts, ends)
    order = np.argsort(ends, kind="stable")
    first_of_each_end = np.flatnonzero(np.diff(ends[order], prepend=-1))
    cuts = first_of_each_end[searches::searches]
    return np.split(order, cuts) if len(cuts) > 0 else [np.arange(len(block))]


def search_distances(
    terrain: TerrainHandle, start: ArrayLike, goal: ArrayLike
) -> NDArray[np.int32]:
    queries = _good_queries(terrain, start, goal)
    block, moves = queries.packed(), np.empty(queries.count, np.int32)
    for numbers in _parts(block, terrain.shape, by_goal=False):
        part, found = block.take(numbers, axis=0), np.empty(len(numbers), np.int32)
        check(
            library.knight_terrain_distances(
                terrain, part.ctypes.data, len(part), found.ctypes.data, None
            )
        )
        moves[numbers] = found
    return moves.reshape(queries.shape)[()]


def search_routes(terrain: TerrainHandle, start: ArrayLike, goal: ArrayLike) -> Routes:
    block = _good_queries(terrain, start, goal).packed()
    call = partial(library.knight_terrain_routes, terrain)
    lengths, places = np.empty((2, len(block)), np.intp)
    found, total = [], 0
    for numbers in _parts(block, terrain.shape, by_goal=True):
        # Too little room costs a second search, but the pages of unused room cost nothing.
        room = np.empty((min(len(numbers) * terrain.area, MOST_ROOM), 2), np.int32)
        routes = find_routes(call, block.take(numbers, axis=0), room)
        if len(numbers) == len(block):
            return Routes(routes.squares.copy(), routes.offsets)
        lengths[numbers], places[numbers] = np.diff(routes.offsets), total + routes.offsets[:-1]
        found.append(routes.squares.copy())
        total += len(routes.squares)

    # The routes were found part by part, and are now put in the order of the queries.
    offsets = offsets_of(lengths)
    sources = np.repeat(places - offsets[:-1], lengths) + np.arange(total)
    return Routes(np.concatenate(found).take(sources, axis=0), offsets)
