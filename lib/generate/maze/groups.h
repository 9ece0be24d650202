/* Dividing a maze's open squares into groups, and finding the steps between the groups. A group is
 * squares of one tile that lie within NEAR_RADIUS moves of one of them. */
#ifndef MAZE_GROUPS_H
#define MAZE_GROUPS_H

#include "generate/make.h"
#include "graph.h"
#include "util/buffer.h"

/* No two squares of a group, and no two hubs of a gate, are more than NEAR_SPREAD moves apart. */
enum { NEAR_RADIUS = 31, NEAR_SPREAD = 2 * NEAR_RADIUS };

/* About what share of all the work is done once the groups are found, and once the gates are. */
#define GROUPED_SHARE 0.04
#define DISSECTED_SHARE 0.12

/* The steps from one group to another. */
struct link {
    uint32_t group, steps;
};

struct maze_groups {
    uint32_t count;
    uint32_t *members;      /* the squares, a group at a time */
    uint32_t *first_member; /* for each group and one more: where it begins in `members` */
    uint32_t *group_of;     /* for each square */
    uint32_t *first_link;   /* for each group and one more: where its links begin in `links` */
    struct buffer links;    /* struct link */
};

/* The caller frees the groups, even after a failure. */
knight_status knight__find_groups(struct maze_groups *groups, struct explorer *explorer,
                                  struct meter *meter);
void knight__free_groups(struct maze_groups *groups);

static inline uint32_t group_size(const struct maze_groups *groups, uint32_t group) {
    return groups->first_member[group + 1] - groups->first_member[group];
}

static inline const struct link *links_of(const struct maze_groups *groups, uint32_t group) {
    return (const struct link *)groups->links.data + groups->first_link[group];
}

#endif
