/* Tables that are made in memory, each once its board has been asked for often enough to pay for
 * it. When they outgrow their budget, those that were used longest ago go. Any thread may call
 * these. */
#ifndef SOLVE_KEPT_BOARDS_H
#define SOLVE_KEPT_BOARDS_H

#include "knight.h"

enum { KEPT_BYTES = 256 << 20 };

struct kept_boards;

/* With holes, or for the king, the tables are those of a maze. The holes are borrowed. */
struct kept_boards *kept_boards_new(knight_rules rules, size_t threads, size_t budget);
void kept_boards_free(struct kept_boards *kept);

/* Notes queries that found no table for their board, and makes one if that now pays. If it cannot
 * be made, it is not tried again. */
void kept_boards_ask(struct kept_boards *kept, knight_board board, uint64_t queries);

/* Tables may be found and used only between these two calls, and nothing may be asked for there. */
void kept_boards_hold(struct kept_boards *kept);
void kept_boards_release(struct kept_boards *kept);

/* NULL if there is none. */
const knight_table *kept_table(struct kept_boards *kept, knight_board board);

#endif
