/* Cutting a region in two, and finding the hubs of the cut. */
#ifndef MAZE_CUT_H
#define MAZE_CUT_H

#include "groups.h"
#include "network.h"

/* A region is some groups that their links join together: those from order[first] up to order[end].
 */
struct region {
    uint32_t first, end;
};

enum axis { ALONG_X, ALONG_Y };

struct cutter {
    const struct maze_graph *graph;
    const struct maze_groups *groups;
    uint32_t *order;    /* the groups, with those of each region together */
    uint32_t *position; /* for each group, its index in `order` */
    bool *is_before;    /* for each group, which side of its region's cut it is on */
    bool *is_hub;       /* for each square */
    uint32_t *node_of;  /* for each group or each square, its node in the network */
    struct network network;
};

static inline bool is_in_region(const struct cutter *cutter, struct region region, uint32_t group) {
    return cutter->position[group] - region.first < region.end - region.first;
}

/* Divides a region of several groups into two sides with few steps between them, and sets
 * `is_before` for its groups. Returns the axis along which the sides follow each other. */
enum axis knight__cut_region(struct cutter *cutter, struct region region);

/* Finds the fewest new hubs such that every step across the region's cut begins or ends on a hub.
 * It writes them to `hubs`, which has room for every square that is no hub yet, and counts them. */
uint32_t knight__cover_cut(struct cutter *cutter, struct region region, uint32_t *hubs);

#endif
