/* Having the library make a table, with a line of progress. A failure ends the run. */
#ifndef CLI_MAKING_H
#define CLI_MAKING_H

#include "maze.h"

struct making {
    size_t threads;
    bool quiet;
    uint64_t searches; /* set by the call */
};

knight_table *make_plain_table(struct making *making, knight_piece piece,
                               const knight_board *boards, size_t count);
knight_table *make_maze_table(struct making *making, knight_piece piece, const struct maze *maze);

#endif
