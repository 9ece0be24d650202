/* Cutting a maze into ever smaller regions, until each is one group.
 *
 * Each cut has hubs, which every route across the cut must touch. In a region of one group, every
 * square is a hub. Hubs of one region that lie near each other make a gate, and are searched
 * together. */
#ifndef MAZE_DISSECTION_H
#define MAZE_DISSECTION_H

#include "cut.h"
#include "table/hubs.h"

struct gate {
    uint32_t first_hub, hub_count; /* The gate has at most GATE_HUBS hubs. */
    struct region region;
    uint32_t column; /* how many gates the region's groups have before this one */
};

/* Groups and squares have the numbers that the table gives them, so those of a region are
 * consecutive. */
struct dissection {
    uint32_t group_count;
    uint32_t *first_square;   /* for each group and one more */
    struct hub_group *groups; /* as the table stores them */
    uint32_t *hubs;           /* the squares, a gate at a time; none stands more than twice */
    struct buffer gates;      /* struct gate */
    uint64_t pair_count;
};

/* Dissects the maze, and renumbers the graph's squares to match. The status is KNIGHT_TOO_LARGE if
 * the pairs alone would take more than `table_bytes`. The caller always frees the dissection. */
knight_status knight__dissect(struct dissection *dissection, struct maze_graph *graph,
                              size_t table_bytes, struct meter *meter);
void knight__free_dissection(struct dissection *dissection);

static inline size_t gate_count(const struct dissection *dissection) {
    return dissection->gates.size / sizeof(struct gate);
}

static inline const struct gate *gate_at(const struct dissection *dissection, size_t number) {
    return (const struct gate *)dissection->gates.data + number;
}

static inline uint32_t squares_in_region(const struct dissection *dissection,
                                         struct region region) {
    return dissection->first_square[region.end] - dissection->first_square[region.first];
}

#endif
