"""Units' steps along maps."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import (
    INT32_MIN,
    as_array,
    as_integers,
    as_pairs,
    as_squares,
    swapped,
    without_repeats,
)
from ._handles import TerrainHandle
from ._library import check, library
from ._queries import broadcast_shape


def find_steps(terrain: TerrainHandle, map: ArrayLike, squares: ArrayLike) -> NDArray[np.int32]:
    maps, pairs = as_array(map, "map"), as_pairs(squares, "squares")
    if maps.shape[-2:] != terrain.shape:
        raise ValueError(f"map has the shape {maps.shape}, but the level has {terrain.shape}")
    shape = broadcast_shape({"map": maps.shape[:-2], "squares": pairs.shape[:-1]})
    units = swapped(np.broadcast_to(as_squares(pairs, "squares", terrain.shape), (*shape, 2)))

    maps = without_repeats(maps, kept_axes=2)
    if maps.dtype != np.int32:  # The package's own maps are neither read whole nor copied.
        maps = as_integers(maps, "map", INT32_MIN)
    maps = np.require(maps, np.int32, ["C_CONTIGUOUS", "ALIGNED"])
    entries, area, at, count = maps.ctypes.data, terrain.area, units.ctypes.data, units.size // 2
    if maps.ndim == 2:
        status = library.knight_terrain_steps(terrain, entries, area, at, count, at)
    else:
        numbers = np.empty(shape, np.uintp)
        numbers[...] = np.arange(math.prod(maps.shape[:-2])).reshape(maps.shape[:-2])
        status = library.python_steps(terrain, entries, area, numbers.ctypes.data, at, count)
    check(status, "no step along a map")
    library.python_swap_squares(at, count)
    return units
