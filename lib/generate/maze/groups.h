/* Dividing a maze's open squares into groups of up to 64 that lie a few moves apart. */
#ifndef GENERATE_MAZE_GROUPS_H
#define GENERATE_MAZE_GROUPS_H

#include "graph.h"

/* No two squares of a group are further apart, so the differences within one fit in a byte. */
enum { GROUP_SPREAD = 124 };

struct maze_groups {
    uint32_t count;
    uint64_t pair_count;
    struct group *groups;
    uint32_t *first_member; /* for each group, an index into `members` */
    uint32_t *members;      /* the open squares, by group and then by place */
};

/* False if memory is out. The caller frees the groups either way. */
bool knight__maze_groups(struct maze_groups *result, const struct maze_graph *graph);
void knight__maze_groups_free(struct maze_groups *groups);

static inline const uint32_t *group_members(const struct maze_groups *groups, uint32_t number) {
    return groups->members + groups->first_member[number];
}

#endif
