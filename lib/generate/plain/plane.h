/* The plane on which a region of starts is searched. Its cells are not squares but displacements,
 * each lane's from its own start, so a leap is the same step for every lane. The board's edges
 * become a rectangle of starts for each cell: the lanes that are still on the board there. */
#ifndef GENERATE_PLANE_H
#define GENERATE_PLANE_H

#include "lanes.h"
#include "util/piece.h"

/* A cell's level is its distance, if all its lanes arrived together, or else one of these. */
enum {
    UNSEEN = KNIGHT_UNREACHABLE, /* No lane has arrived. At the end, this means unreachable. */
    SPLIT = -2,                  /* The cell has a set of lanes that are still waiting. */
    CLOSED = -3                  /* The cell has no lanes, or was SPLIT and now has none waiting. */
};

/* Whether a lane may still arrive at the cell: the level is UNSEEN or SPLIT. */
static inline bool is_open(int16_t level) { return (uint16_t)level >= (uint16_t)SPLIT; }

struct cell {
    uint16_t column, row;
};

struct plane {
    knight_board board;
    struct starts region;
    knight_board size;    /* in cells, with a CLOSED border as wide as a leap */
    knight_square origin; /* the cell of the displacement (0, 0) */
    int16_t *levels;
    /* These hold a bit for each leap, by column and by row. Where both bits are set, the leap
     * "carries": every lane of the cell that it lands on is also a lane of the cell that it
     * leaves. */
    leap_mask *carries_x, *carries_y;
    struct buffer memory;
};

/* Lays out the plane with every cell UNSEEN or CLOSED. Returns false if memory runs out. */
bool knight__plane_begin(struct plane *plane, const struct piece *piece, knight_board board,
                         struct starts region);

static inline size_t plane_index(const struct plane *plane, struct cell cell) {
    return square_index(plane->size, (knight_square){cell.column, cell.row});
}

static inline knight_square plane_displacement(const struct plane *plane, struct cell cell) {
    return (knight_square){cell.column - plane->origin.x, cell.row - plane->origin.y};
}

static inline struct starts plane_lanes(const struct plane *plane, struct cell cell) {
    const knight_square by = plane_displacement(plane, cell);
    return (struct starts){still_on_board(plane->region.x, by.x, plane->board.width),
                           still_on_board(plane->region.y, by.y, plane->board.height)};
}

/* The columns of a row that have any lane. */
struct range knight__plane_columns(const struct plane *plane, int32_t row);

#endif
