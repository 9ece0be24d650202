/* The calls on a terrain that the programs use, and that knight.h does not offer. lib/search
 * defines them. None checks its arguments, and every square must be open. */
#ifndef UTIL_LIVE_H
#define UTIL_LIVE_H

#include "util/piece.h"

/* A terrain with no holes, or NULL if memory runs out. */
knight_terrain *knight__plain_terrain(const struct piece *piece, knight_board board);

/* The distances from the nearest of `ends` or, if the direction is BACKWARDS, to the nearest. */
knight_status knight__terrain_map(const knight_terrain *terrain, enum direction direction,
                                  const knight_square *ends, size_t count, int32_t *map);

/* These two use the plain search with a queue, which shares no code with the generators' searches.
 * `verify` checks tables against that search, and `bench` times it. */
knight_status knight__queue_distance(const knight_terrain *terrain, const knight_query *query,
                                     int32_t *moves);
knight_status knight__queue_map(const knight_terrain *terrain, knight_square from, int32_t *map);

#endif
