/* Tables and maps that are made in memory, once they are likely to be quicker than more searches.
 * The cache keeps within a budget of memory, which also covers what is still being made, by
 * dropping what was least recently used. Any thread may call these functions. */
#ifndef SOLVE_CACHE_H
#define SOLVE_CACHE_H

#include "knight.h"

#include <stdbool.h>

enum { CACHE_BYTES = 256 << 20 };

/* All but cache_count_end, cache_consider_map and the cached_ functions ignore a NULL cache. */
struct cache;

/* If the rules have holes, the tables are those of a maze. `terrain` is that maze, or NULL. The
 * cache borrows both. */
struct cache *cache_new(knight_rules rules, const knight_terrain *terrain, size_t threads,
                        size_t budget);
void cache_free(struct cache *cache);

/* Records a search of the board that took `seconds`, and may go on to make the board's table. */
void cache_charge(struct cache *cache, knight_board board, double seconds);

/* Tells the cache what share of a file's bytes has been answered. Pass 0 as each file begins. A
 * table is made sooner if much of the file is left, and later if little is. */
void cache_note_progress(struct cache *cache, double share);

/* Adds `more` to the count of queries that start or end on `end`, and returns the rough total. */
uint32_t cache_count_end(struct cache *cache, knight_board board, knight_square end, uint32_t more);

/* Makes the map from the square, if so many queries end there that the map is worth its time. */
void cache_consider_map(struct cache *cache, knight_board board, knight_square end);

/* Call this function when memory has run out. It halves the cache, now and for the rest of the run.
 * Returns false if the cache had nothing to drop. */
bool cache_give_back(struct cache *cache);

/* Call cached_table and cached_map, and use their results, only between these two calls. Call no
 * other function of the cache there. */
void cache_hold(struct cache *cache);
void cache_release(struct cache *cache);

/* Each returns NULL if the cache lacks what is asked for. */
const knight_table *cached_table(struct cache *cache, knight_board board);
const int32_t *cached_map(struct cache *cache, knight_board board, knight_square from);

#endif
