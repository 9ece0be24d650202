#include "loops.h"

#include <string.h>

static python_square as_python_square(knight_square square) {
    return (python_square){.row = square.y, .column = square.x};
}

static size_t area_of(knight_board board) { return (size_t)board.width * (size_t)board.height; }

void python_swap_squares(knight_square *squares, size_t count) {
    for (size_t i = 0; i < count; i++)
        squares[i] = (knight_square){squares[i].y, squares[i].x};
}

static inline void pack_rows(const python_field *restrict fields, size_t field_count, size_t count,
                             int32_t *restrict block) {
    for (size_t i = 0; i < count; i++) {
        for (size_t field = 0; field < field_count; field++) {
            int64_t value = 0;
            memcpy(&value, fields[field].first + (ptrdiff_t)i * fields[field].stride, sizeof value);
            *block++ = (int32_t)value;
        }
    }
}

void python_pack(const python_field *fields, size_t field_count, size_t count, int32_t *block) {
    /* With a constant number of fields, the compiler unrolls the inner loop. */
    enum { QUERY_FIELDS = sizeof(knight_query) / sizeof(int32_t) };
    if (field_count == QUERY_FIELDS)
        pack_rows(fields, QUERY_FIELDS, count, block);
    else
        pack_rows(fields, field_count, count, block);
}

/* ---- Plain boards ---- */

static knight_status knight_on_any_board(const knight_table *const *tables, size_t table_count,
                                         const knight_query *query, int32_t *moves) {
    knight_status status = knight_huge_distance(query, moves);
    for (size_t i = 0; status == KNIGHT_NOT_COVERED && i < table_count; i++)
        status = knight_distance(tables[i], query, moves);
    if (status != KNIGHT_NOT_COVERED) return status;
    *moves = PYTHON_NO_TABLE;
    return KNIGHT_OK;
}

knight_status python_knight_distances(const knight_table *const *tables, size_t table_count,
                                      const knight_query *queries, size_t count, int32_t *moves,
                                      size_t *answered) {
    /* One table often holds the boards of all the queries, and can then use its vector code. */
    *answered = 0;
    for (size_t i = 0; i < table_count && *answered == 0; i++)
        knight_distances(tables[i], queries, count, moves, answered);
    for (size_t i = *answered; i < count; *answered = ++i) {
        const knight_status status =
            knight_on_any_board(tables, table_count, &queries[i], &moves[i]);
        if (status != KNIGHT_OK) return status;
    }
    return KNIGHT_OK;
}

knight_status python_king_distances(const knight_query *queries, size_t count, int32_t *moves,
                                    size_t *answered) {
    for (size_t i = *answered = 0; i < count; *answered = ++i) {
        const knight_status status = knight_king_distance(&queries[i], NULL, &moves[i]);
        if (status != KNIGHT_OK) return status;
    }
    return KNIGHT_OK;
}

/* ---- Tables ---- */

knight_status python_next_squares(const knight_table *table, const knight_query *queries,
                                  size_t count, python_square *next, size_t *answered) {
    for (size_t i = *answered = 0; i < count; *answered = ++i) {
        knight_square square;
        int32_t moves = 0;
        const knight_status status = knight_next_square(table, &queries[i], &square, &moves);
        if (status != KNIGHT_OK) return status;
        next[i] = as_python_square(square);
    }
    return KNIGHT_OK;
}

knight_status python_table_maps(const knight_table *table, const knight_query *queries,
                                size_t count, int32_t *maps, size_t *answered) {
    for (size_t i = *answered = 0; i < count; *answered = ++i) {
        const size_t area = area_of(queries[i].board);
        const knight_status status =
            knight_map(table, queries[i].board, queries[i].from, maps + i * area, area);
        if (status != KNIGHT_OK) return status;
    }
    return KNIGHT_OK;
}

/* ---- Terrains ---- */

knight_status python_check_ends(const knight_terrain *terrain, const knight_query *queries,
                                size_t count, int32_t *moves, size_t *answered) {
    for (size_t i = *answered = 0; i < count; *answered = ++i) {
        if (!knight_terrain_is_open(terrain, queries[i].from) ||
            !knight_terrain_is_open(terrain, queries[i].to))
            return KNIGHT_BAD_HOLE;
        moves[i] = 0;
    }
    return KNIGHT_OK;
}

knight_status python_terrain_maps(const knight_terrain *terrain, const knight_query *queries,
                                  size_t count, int32_t *maps, size_t *answered) {
    for (size_t i = *answered = 0; i < count; *answered = ++i) {
        const size_t area = area_of(queries[i].board);
        const knight_status status =
            knight_terrain_map(terrain, &queries[i].from, 1, maps + i * area, area);
        if (status != KNIGHT_OK) return status;
    }
    return KNIGHT_OK;
}

knight_status python_closest_squares(const knight_terrain *terrain, const knight_query *queries,
                                     size_t count, python_square *closest, size_t *answered) {
    for (size_t i = *answered = 0; i < count; *answered = ++i) {
        knight_square square;
        int32_t moves = 0;
        const knight_status status =
            knight_terrain_closest(terrain, queries[i].from, &queries[i].to, 1, &square, &moves);
        if (status != KNIGHT_OK) return status;
        closest[i] = as_python_square(square);
    }
    return KNIGHT_OK;
}

knight_status python_steps(const knight_terrain *terrain, const int32_t *maps, size_t area,
                           const size_t *map_numbers, knight_square *units, size_t count) {
    knight_status status = KNIGHT_OK;
    for (size_t i = 0; i < count && status == KNIGHT_OK; i++)
        status = knight_terrain_steps(terrain, maps + map_numbers[i] * area, area, &units[i], 1,
                                      &units[i]);
    return status;
}

void python_holes(const knight_terrain *terrain, knight_board board, uint8_t *holes) {
    for (int32_t y = 0; y < board.height; y++)
        for (int32_t x = 0; x < board.width; x++)
            *holes++ = !knight_terrain_is_open(terrain, (knight_square){x, y});
}
