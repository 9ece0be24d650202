/* Making tables within other limits, which the tests lower in order to reach them. */
#ifndef GENERATE_MAKE_H
#define GENERATE_MAKE_H

#include "plain/search.h"

knight_status knight__make_within(struct search_limits limits, knight_piece piece,
                                  const knight_board *boards, size_t count,
                                  const knight_make_options *options, knight_table **table);

knight_status knight__make_maze_within(size_t table_bytes, const knight_rules *rules,
                                       knight_board board, const char *note,
                                       const knight_make_options *options, knight_table **table);

#endif
