/* Dividing a maze's open squares into groups of up to 64 that lie a few moves apart, and the groups
 * into bundles that are searched together. */
#ifndef MAZE_GROUPS_H
#define MAZE_GROUPS_H

#include "generate/make.h"
#include "graph.h"

/* No two squares of a group are more than GROUP_SPREAD moves apart, nor two of a bundle more than
 * BUNDLE_SPREAD. So the differences between their distances from any square fit in a byte. */
enum { GROUP_SPREAD = 124, BUNDLE_SPREAD = 250, BUNDLE_GROUPS = 4 };

/* A bundle's groups have consecutive numbers. */
struct bundle {
    uint32_t first_group, groups;
};

struct maze_groups {
    uint32_t count, bundle_count;
    uint64_t pair_count;
    struct group *groups;
    struct bundle *bundles;
    uint32_t *first_member; /* where each group begins in `members` */
    uint32_t *members;      /* the indexes of the open squares, by group and then by place */
};

/* Returns false if memory runs out or the meter is cancelled. The caller always frees `result`. */
bool knight__maze_groups(struct maze_groups *result, const struct maze_graph *graph,
                         struct meter *meter);
void knight__maze_groups_free(struct maze_groups *groups);

static inline const uint32_t *group_members(const struct maze_groups *groups, uint32_t number) {
    return groups->members + groups->first_member[number];
}

#endif
