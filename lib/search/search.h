/* One search of a terrain, which can be stopped at a square and then taken further. The search
 * begins as a wave, and goes on with a queue if the wave is spent, as it soon is in a corridor. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "util/queue_search.h"
#include "wave.h"

struct live_search {
    bool by_queue; /* whether `queue` is in use, or else `wave` */
    struct wave wave;
    struct queue_search queue;
};

/* On a small or narrow board, a frontier never has enough squares to repay the work on tiles. */
static inline bool suits_the_queue(knight_board board) {
    return board_area(board) < TILE_SIDE * TILE_SIDE ||
           min32(board.width, board.height) < TILE_SIDE / 2;
}

/* Begins a search with a queue from the wave's frontier. Returns false if memory runs out. */
bool knight__hand_over(struct queue_search *queue, const struct wave *wave);

/* The origins must be open. Returns false if memory runs out; otherwise the caller ends the search.
 */
bool knight__begin_search(struct live_search *search, const knight_terrain *terrain,
                          enum direction direction, const knight_square *origins, size_t count);
void knight__end_search(struct live_search *search);

/* Searches until the open square `stop` is reached, or to the end if `stop` is NULL. Returns false
 * if memory runs out. */
bool knight__search_until(struct live_search *search, const knight_square *stop);

/* The next three calls read what the search has reached so far. */
int32_t knight__searched_moves(struct live_search *search, knight_square open_square);
void knight__searched_map(const struct live_search *search, int32_t *map);

/* The search must run backwards from the query's goal. The rest is as for knight_route. */
knight_status knight__searched_route(struct live_search *search, const knight_query *query,
                                     knight_square *route, size_t capacity, size_t *length);

#endif
