/* The plain breadth-first search with a queue. It serves small boards, and takes over from the
 * search by bits where the frontier is thin. */
#ifndef SEARCH_QUEUE_H
#define SEARCH_QUEUE_H

#include "terrain.h"

#include <stdlib.h>

/* A border of holes, as wide as a leap, spares a bounds test. */
struct queue_search {
    const knight_terrain *terrain;
    enum direction direction;
    knight_board size;    /* of the board with its border */
    int32_t *moves;       /* the map's entry for square (0, 0) */
    int32_t *head, *tail; /* The queue holds indexes into `moves`. */
    int32_t *allocated;   /* the map and then the queue, or NULL if they fit in `small` */
    int32_t small[512];
};

/* Sets the border, and leaves the board's own entries for the caller to set. Returns false if
 * memory runs out; otherwise the caller ends the search. */
bool knight__lay_out_queue(struct queue_search *search, const knight_terrain *terrain,
                           enum direction direction);

/* As knight__lay_out_queue, but also marks the holes, and puts the origins on the queue. */
bool knight__begin_queue(struct queue_search *search, const knight_terrain *terrain,
                         enum direction direction, const knight_square *origins, size_t count);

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

#endif
