/* Tables that are made in memory, each once the time spent searching its board has paid for it.
 * Together with one that is being made they keep within a budget of memory, for which the least
 * recently used are dropped. Any thread may call these. */
#ifndef SOLVE_TABLE_CACHE_H
#define SOLVE_TABLE_CACHE_H

#include "knight.h"

enum { CACHE_BYTES = 256 << 20 };

struct table_cache;

/* With holes, the tables are those of a maze. The holes are borrowed. */
struct table_cache *table_cache_new(knight_rules rules, size_t threads, size_t budget);
void table_cache_free(struct table_cache *cache);

/* Counts a search, and may go on to make the board's table. */
void table_cache_charge(struct table_cache *cache, knight_board board, double seconds);

/* Says that `share` of a file's bytes have been read, which is 0 as each file begins. A maze's
 * table is then made as soon as the whole file would pay for it, at the rate of that part. */
void table_cache_foresee(struct table_cache *cache, double share);

/* Tables may be found and used only between these two calls, and nothing may be charged there. */
void table_cache_hold(struct table_cache *cache);
void table_cache_release(struct table_cache *cache);

/* NULL if there is none. */
const knight_table *cached_table(struct table_cache *cache, knight_board board);

#endif
