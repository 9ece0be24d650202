/* A table in the making. */
#ifndef GEN_DRAFT_H
#define GEN_DRAFT_H

#include "outcome.h"
#include "sizes.h"
#include "util/buffer.h"

struct draft {
    struct buffer bytes; /* the file */
    size_t first_grid;   /* where the grids begin */
    uint32_t grid_count;
};

/* Lays out the header, the shelves and empty slots. */
enum outcome draft_begin(struct draft *draft, knight_piece piece, const struct sizes *sizes);

/* Gives a board the first grid that serves it, which may be its own. */
enum outcome draft_add(struct draft *draft, const struct buffer *own_grid);

/* Completes the header. */
void draft_seal(struct draft *draft);

#endif
