/* The plain breadth-first search with a queue. `verify` checks tables against it, so it shares no
 * code with the generators' searches. `bench` times it as "live search". The search by bits hands
 * its work over to this one where the frontier is thin. */
#ifndef UTIL_QUEUE_SEARCH_H
#define UTIL_QUEUE_SEARCH_H

#include "util/piece.h"

/* A border of holes, as wide as a leap, spares a bounds test. */
struct queue_search {
    const struct piece *piece;
    knight_board size;    /* of the board with its border */
    int32_t *memory;      /* The caller frees this. It holds the map, and then the queue. */
    int32_t *moves;       /* the map's entry for square (0, 0) */
    int32_t *head, *tail; /* The queue holds indexes into `moves`. */
};

/* Sets the border, and leaves the board's own entries for the caller to set. Returns false if
 * memory runs out. */
bool knight__begin_queue_search(struct queue_search *search, const struct piece *piece,
                                knight_board board);

static inline int32_t *queued_moves(const struct queue_search *search, knight_square square) {
    return &search->moves[square_index(search->size, square)];
}

static inline void enqueue(struct queue_search *search, knight_square square, int32_t moves) {
    *queued_moves(search, square) = moves;
    *search->tail++ = (int32_t)square_index(search->size, square);
}

/* Searches until `stop` is reached, or to the end if it is NULL. */
void knight__run_queue_search(struct queue_search *search, const knight_square *stop);

/* These read a search that has run. The route is to the search's origin. */
knight_status knight__walk_queued_route(const struct queue_search *search,
                                        const knight_query *query, knight_square *route,
                                        size_t capacity, size_t *length);
void knight__copy_queued_map(const struct queue_search *search, knight_board board, int32_t *map);

/* These do as knight_search_distance, knight_search_route and knight_search_nearest_map do, and
 * take 8 bytes a square. They check only the holes and the starts. */
knight_status knight__queue_distance(const knight_rules *rules, const knight_query *query,
                                     int32_t *moves);
knight_status knight__queue_route(const knight_rules *rules, const knight_query *query,
                                  knight_square *route, size_t capacity, size_t *length);
knight_status knight__queue_map(const knight_rules *rules, knight_board board,
                                const knight_square *starts, size_t count, int32_t *map);

#endif
