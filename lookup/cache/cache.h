/* Tables and maps that are made in memory, once they are likely to be quicker than more searches.
 * The cache keeps within a budget of memory, which also covers what is still being made, by
 * dropping what was least recently used. Any thread may call these functions. */
#ifndef CACHE_CACHE_H
#define CACHE_CACHE_H

#include "cli/board/maze.h"

enum { CACHE_BYTES = 256 << 20 };

/* All but cache_count_end, cache_consider_map and the cached_ functions ignore a NULL cache. */
struct cache;

/* If the maze has holes, every query must be on its board. The cache borrows the piece and the
 * maze. */
struct cache *cache_new(const struct piece *piece, const struct maze *maze, size_t threads,
                        size_t budget);
void cache_free(struct cache *cache);

/* Records a search of the board that took `seconds`, and may go on to make a table. */
void cache_charge(struct cache *cache, knight_board board, double seconds);

/* Tells the cache what share of a file's bytes has been answered. Pass 0 as each file begins. A
 * table is made sooner if much of the file is left, and later if little is. */
void cache_note_progress(struct cache *cache, double share);

/* A query's start or goal, and the direction in which a search from there runs. */
struct trip_end {
    knight_board board;
    knight_square square;
    enum direction direction;
};

static inline struct trip_end start_of(const knight_query *query) {
    return (struct trip_end){query->board, query->from, FORWARDS};
}

static inline struct trip_end goal_of(const knight_query *query) {
    return (struct trip_end){query->board, query->to, BACKWARDS};
}

/* Adds `more` to the count of queries that have this end, and returns the rough total. The total is
 * 0 on a board that is too small to get maps. */
uint32_t cache_count_end(struct cache *cache, struct trip_end end, uint32_t more);

/* Makes the end's map, if so many queries have that end that the map is worth its time. */
void cache_consider_map(struct cache *cache, struct trip_end end);

/* Call this function when memory has run out. It halves the cache, now and for the rest of the run.
 * Returns false if the cache had nothing to drop. */
bool cache_give_back(struct cache *cache);

/* Call cached_table and cached_map, and use their results, only between these two calls. Call no
 * other function of the cache there. */
void cache_hold(struct cache *cache);
void cache_release(struct cache *cache);

struct cached_table {
    const knight_table *table; /* NULL if the cache has no table of the board */
    /* Routes by runs take memory that the budget does not count, so only two tables may keep runs:
     * that of the maze's board, and the one that many boards share. */
    bool may_keep_runs;
};

struct cached_table cached_table(struct cache *cache, knight_board board);

/* Gives the distances from a start or to a goal, or NULL if the cache lacks them. */
const int32_t *cached_map(struct cache *cache, struct trip_end end);

#endif
