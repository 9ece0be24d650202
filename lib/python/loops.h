/* The loops that the Python package needs and knight.h lacks. They are no part of libknight.
 *
 * A loop over queries stops at the first bad query with its status, as knight_distances does, and
 * sets *answered to the number of queries before it. The loops trust their pointers. */
#ifndef PYTHON_LOOPS_H
#define PYTHON_LOOPS_H

#include "knight.h"

/* A square as the package gives it to users. */
typedef struct python_square {
    int32_t row, column;
} python_square;

/* Rewrites the library's squares, in place, as python_squares. */
KNIGHT_API void python_swap_squares(knight_square *squares, size_t count);

/* One number of each query, in an array of NumPy. `stride` counts bytes. */
typedef struct python_field {
    const char *first;
    ptrdiff_t stride;
} python_field;

/* Interleaves fields of int64_t, whose values fit 32 bits, as `count` rows of `block`. */
KNIGHT_API void python_pack(const python_field *fields, size_t field_count, size_t count,
                            int32_t *block);

/* ---- Plain boards ---- */

enum { PYTHON_NO_TABLE = -3 };

/* The knight's distances, from any of `tables` or from knight_huge_distance. A query that needs
 * another table gets PYTHON_NO_TABLE. The tables hold no board that has a closed form. */
KNIGHT_API knight_status python_knight_distances(const knight_table *const *tables,
                                                 size_t table_count, const knight_query *queries,
                                                 size_t count, int32_t *moves, size_t *answered);

/* The king's distances on boards with no hole. */
KNIGHT_API knight_status python_king_distances(const knight_query *queries, size_t count,
                                               int32_t *moves, size_t *answered);

/* ---- Tables ---- */

KNIGHT_API knight_status python_next_squares(const knight_table *table, const knight_query *queries,
                                             size_t count, python_square *next, size_t *answered);

/* The map from each query's start, end to end in `maps`. The queries have one board. */
KNIGHT_API knight_status python_table_maps(const knight_table *table, const knight_query *queries,
                                           size_t count, int32_t *maps, size_t *answered);

/* ---- Terrains ---- */

/* Stops with KNIGHT_BAD_HOLE at a query whose start or goal is a hole or is off the board. The
 * queries before that one get 0 in `moves`. */
KNIGHT_API knight_status python_check_ends(const knight_terrain *terrain,
                                           const knight_query *queries, size_t count,
                                           int32_t *moves, size_t *answered);

/* As python_table_maps. */
KNIGHT_API knight_status python_terrain_maps(const knight_terrain *terrain,
                                             const knight_query *queries, size_t count,
                                             int32_t *maps, size_t *answered);

/* The reachable square that is closest to each query's goal. */
KNIGHT_API knight_status python_closest_squares(const knight_terrain *terrain,
                                                const knight_query *queries, size_t count,
                                                python_square *closest, size_t *answered);

/* Moves each unit a step, in place, along the map that has the unit's entry of `map_numbers`. The
 * maps lie end to end, and each has `area` entries. */
KNIGHT_API knight_status python_steps(const knight_terrain *terrain, const int32_t *maps,
                                      size_t area, const size_t *map_numbers, knight_square *units,
                                      size_t count);

/* Writes the mask that knight_terrain_of_mask reads. */
KNIGHT_API void python_holes(const knight_terrain *terrain, knight_board board, uint8_t *holes);

#endif
