/* Breadth-first search from a whole region of starts at once. */
#ifndef GENERATE_SEARCH_H
#define GENERATE_SEARCH_H

#include "board_distances.h"
#include "plane.h"

#include <pthread.h>

/* Each thread has one search. Set `piece` and `limits`, and zero the rest before the first use. */
struct search {
    const struct piece *piece;
    struct search_limits limits;
    pthread_mutex_t *board_lock; /* NULL, unless threads share a meter and usual distances */
    struct meter *meter;

    struct plane plane;
    ptrdiff_t steps[KNIGHT_MAX_LEAPS]; /* how far each leap moves an index into the plane */
    struct lane_layout layout;
    struct pool pool;
    struct buffer waiting_sets;      /* uint32_t: for each SPLIT cell, the number of its set */
    struct buffer whole, next_whole; /* struct cell: frontier cells that all lanes reached */
    struct buffer partial;           /* struct arrival: frontier cells that only some reached */
    struct buffer targets;           /* struct cell: SPLIT cells leapt to at this level */
    struct buffer scratch;           /* one lane set */
    struct board_distances *distances;
    double share_done; /* the share of the board's starts whose regions have been searched */
    double share;      /* the share of the board's starts that lie in the region being searched */
    double share_reported; /* what this search has added to meter->searched */
    size_t bytes_reported, cells_reached;
    knight_status status;
};

/* Records every distance from every start of the region. */
knight_status knight__search_region(struct search *search, struct starts region,
                                    struct board_distances *distances);

void knight__search_free(struct search *search);

/* Searches a board from every start up to symmetry. The board must be at least as wide as high.
 * Only a narrow board is shared among `threads`. */
knight_status knight__search_board(struct search *search, knight_board board,
                                   struct board_distances *distances, size_t threads);

#endif
