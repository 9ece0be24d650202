#include "route_lines.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE_BITS = 3, SMALL_SIDE = 1 << SIDE_BITS, NUMBERS_IN_QUERY = 6 };

/* A line's size is 0 until a thread claims it, and BEING_WRITTEN until its text is complete. */
enum { BEING_WRITTEN = UINT8_MAX };

struct line {
    char text[ROUTE_LINE_ROOM - 1];
    _Atomic(uint8_t) size;
};

/* Only the pages of the boards that are asked about are ever touched. */
struct route_lines {
    struct line of_query[1 << NUMBERS_IN_QUERY * SIDE_BITS];
};

struct route_lines *route_lines_new(void) {
    return calloc(1, sizeof(struct route_lines));
}

bool is_small_query(const knight_query *query) {
    return (((uint32_t)query->board.width - 1) | ((uint32_t)query->board.height - 1) |
            (uint32_t)(query->from.x | query->from.y | query->to.x | query->to.y)) < SMALL_SIDE;
}

static inline int32_t number_of(knight_square square) { return square.y * SMALL_SIDE + square.x; }

static inline int32_t line_index(const knight_query *query) {
    const knight_square corner = {query->board.width - 1, query->board.height - 1};
    return number_of(corner) << 4 * SIDE_BITS | number_of(query->from) << 2 * SIDE_BITS |
           number_of(query->to);
}

void keep_route_line(struct route_lines *lines, const knight_query *query, struct text line) {
    struct line *kept = &lines->of_query[line_index(query)];
    if (line.size > sizeof kept->text ||
        !atomic_compare_exchange_strong(&kept->size, &(uint8_t){0}, BEING_WRITTEN))
        return;
    memcpy(kept->text, line.at, line.size);
    atomic_store_explicit(&kept->size, (uint8_t)line.size, memory_order_release);
}

size_t copy_route_lines(const struct route_lines *lines, struct queries queries, char **out) {
    char *end = *out;
    size_t done = 0;
    for (; done < queries.count && is_small_query(&queries.plain[done]); done++) {
        const struct line *line = &lines->of_query[line_index(&queries.plain[done])];
        const uint8_t size = atomic_load_explicit(&line->size, memory_order_acquire);
        if (size == 0 || size == BEING_WRITTEN) break;
        memcpy(end, line->text, sizeof line->text);
        end += size;
    }
    *out = end;
    return done;
}
