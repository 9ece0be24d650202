/* Making a table of plain boards. */
#ifndef GENERATE_MAKE_H
#define GENERATE_MAKE_H

#include "knight.h"

/* knight_make, with another limit on the bytes of lane sets that one search may hold. The table
 * does not depend on that limit, as the tests show by lowering it. */
knight_status knight_make_within(size_t lane_budget, knight_piece piece, const knight_board *boards,
                                 size_t count, const knight_make_options *options,
                                 knight_table **table);

#endif
