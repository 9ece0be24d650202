/* The plain breadth-first search with a queue. A terrain uses it on small boards, and where the
 * frontier of the search by bits is thin. `verify` checks tables against it, so it shares no code
 * with the generators' searches, and `bench` times it. */
#ifndef UTIL_QUEUE_SEARCH_H
#define UTIL_QUEUE_SEARCH_H

#include "util/piece.h"

#include <stdlib.h>

/* A border of holes, as wide as a leap, spares a bounds test. */
struct queue_search {
    const struct piece *piece;
    enum direction direction;
    knight_board board;
    knight_board size;    /* of the board with its border */
    int32_t *moves;       /* the map's entry for square (0, 0) */
    int32_t *head, *tail; /* The queue holds indexes into `moves`. */
    int32_t *allocated;   /* the map and then the queue, or NULL if they fit in `small` */
    int32_t small[512];
};

/* Sets the border, and leaves the board's own entries for the caller to set. Returns false if
 * memory runs out; otherwise the caller ends the search. */
bool knight__begin_queue(struct queue_search *search, const struct piece *piece, knight_board board,
                         enum direction direction);

/* Sets the board's own entries to `unsearched`, which is a map from no start, or NULL for a board
 * with no holes. */
void knight__clear_queued_map(struct queue_search *search, const int32_t *unsearched);

static inline void end_queue(struct queue_search *search) { free(search->allocated); }

static inline int32_t *queued_moves(const struct queue_search *search, knight_square square) {
    return &search->moves[square_index(search->size, square)];
}

static inline void enqueue(struct queue_search *search, knight_square square, int32_t moves) {
    *queued_moves(search, square) = moves;
    *search->tail++ = (int32_t)square_index(search->size, square);
}

/* Searches until `stop` is reached, or to the end if it is NULL. A later call goes on from there.
 */
void knight__run_queue(struct queue_search *search, const knight_square *stop);

void knight__copy_queued_map(const struct queue_search *search, int32_t *map);

/* Each of these is one whole search. `unsearched` is as above, and the ends must be open. */
knight_status knight__queue_distance(const struct piece *piece, const int32_t *unsearched,
                                     const knight_query *query, int32_t *moves);
knight_status knight__queue_map(const struct piece *piece, const int32_t *unsearched,
                                knight_board board, knight_square from, int32_t *map);

#endif
