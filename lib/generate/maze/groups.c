/* Tiles of 8 x 8 make the best groups, because their patterns of distances repeat all over the
 * board. But a tile may hold few open squares, or squares that a wall keeps far apart. So a group
 * is first whatever a short search finds within one tile, if that is enough; then the squares that
 * are left over are gathered, across tiles, by searches of the same kind. */
#include "groups.h"

#include <stdlib.h>

enum {
    LEAST_IN_TILE = 32, /* Fewer squares than this are left over. */
    TILE_RADIUS = 12,
    /* Distant squares make patterns that do not repeat, but small groups make many pairs. So a
     * search for leftovers goes past this radius only until it has enough of them. */
    LEFTOVER_RADIUS = 10,
    ENOUGH_LEFTOVERS = 8,
    MOST_VISITS = 1 << 13 /* This bounds the time of one search. */
};

#define NO_GROUP UINT32_MAX
#define LEFT_OVER (UINT32_MAX - 1) /* stands for a tile */

struct open_square {
    uint32_t part, tile, group;
    uint32_t seen_by; /* the last search that came here */
};

struct grouping {
    const struct maze_graph *graph;
    struct open_square *squares;
    uint32_t *queue;
    uint32_t searches, groups;
    uint32_t found[PLACES], found_count;
};

struct wanted {
    uint32_t tile, count;
    uint32_t radius; /* It stops here if it has found `enough`, and at `last_radius` anyway. */
    uint32_t enough, last_radius, visits;
};

/* Searches from `seed` for squares of the wanted tile that have no group. Returns the length of the
 * queue, which holds every square that was seen. */
static uint32_t gather(struct grouping *grouping, uint32_t seed, struct wanted wanted) {
    struct open_square *squares = grouping->squares;
    uint32_t *queue = grouping->queue, tail = 1;
    const uint32_t search = ++grouping->searches;
    squares[seed].seen_by = squares[grouping->graph->count].seen_by = search;
    queue[0] = seed;
    grouping->found_count = 0;
    for (uint32_t head = 0, level = 0, level_end = 1; head < tail && head < wanted.visits; head++) {
        if (head == level_end) {
            if (level == wanted.last_radius ||
                (level >= wanted.radius && grouping->found_count >= wanted.enough))
                break;
            level++;
            level_end = tail;
        }
        const uint32_t here = queue[head];
        if (squares[here].tile == wanted.tile && squares[here].group == NO_GROUP) {
            grouping->found[grouping->found_count++] = here;
            if (grouping->found_count == wanted.count) break;
        }
        for (size_t leap = 0; leap < LEAP_COUNT; leap++) {
            const uint32_t there = grouping->graph->neighbours[here][leap];
            queue[tail] = there;
            tail += squares[there].seen_by != search;
            squares[there].seen_by = search;
        }
    }
    return tail;
}

static void make_group(struct grouping *grouping) {
    for (uint32_t i = 0; i < grouping->found_count; i++)
        grouping->squares[grouping->found[i]].group = grouping->groups;
    grouping->groups++;
}

/* A part is known by its first square. */
static void find_parts(struct grouping *grouping) {
    const struct wanted nothing = {LEFT_OVER, PLACES, UINT32_MAX, 0, UINT32_MAX, UINT32_MAX};
    for (uint32_t seed = 0; seed < grouping->graph->count; seed++) {
        if (grouping->squares[seed].seen_by > 0) continue;
        for (uint32_t i = gather(grouping, seed, nothing); i-- > 0;) {
            grouping->squares[grouping->queue[i]].part = seed;
            grouping->squares[grouping->queue[i]].group = NO_GROUP;
        }
    }
}

static void group_tile(struct grouping *grouping, knight_square corner) {
    struct open_square *squares = grouping->squares;
    const uint32_t tile = (uint32_t)square_index(grouping->graph->board, corner) + 1;
    uint32_t open[PLACES], count = 0;
    for (int32_t place = 0; place < PLACES; place++) {
        open[count] = graph_square(grouping->graph, tile_square(corner, place));
        if (open[count] < grouping->graph->count) squares[open[count++]].tile = tile;
    }
    for (uint32_t i = 0; i < count; i++) {
        const struct open_square seed = squares[open[i]];
        if (seed.tile != tile || seed.group != NO_GROUP) continue;
        struct wanted wanted = {tile, 0, TILE_RADIUS, 0, TILE_RADIUS, MOST_VISITS};
        for (uint32_t j = i; j < count; j++)
            wanted.count += squares[open[j]].part == seed.part && squares[open[j]].tile == tile &&
                            squares[open[j]].group == NO_GROUP;
        if (wanted.count < LEAST_IN_TILE) wanted.count = 1;
        gather(grouping, open[i], wanted);
        if (grouping->found_count >= LEAST_IN_TILE)
            make_group(grouping);
        else
            for (uint32_t j = 0; j < grouping->found_count; j++)
                squares[grouping->found[j]].tile = LEFT_OVER;
    }
}

static void assign_groups(struct grouping *grouping) {
    const knight_board board = grouping->graph->board;
    find_parts(grouping);
    for (knight_square corner = {0, 0}; corner.y < board.height; corner.y += TILE)
        for (corner.x = 0; corner.x < board.width; corner.x += TILE)
            group_tile(grouping, corner);
    for (uint32_t seed = 0; seed < grouping->graph->count; seed++) {
        if (grouping->squares[seed].group != NO_GROUP) continue;
        gather(grouping, seed,
               (struct wanted){LEFT_OVER, PLACES, LEFTOVER_RADIUS, ENOUGH_LEFTOVERS,
                               GROUP_SPREAD / 2, MOST_VISITS});
        make_group(grouping);
    }
}

/* Numbers the groups part by part. `first` has room for a number for each square, and `renamed`
 * gets the final number of each group. */
static void order_groups(struct maze_groups *result, const struct grouping *grouping,
                         uint32_t *first, uint32_t *renamed) {
    const struct open_square *squares = grouping->squares;
    const uint32_t count = grouping->graph->count;
    for (uint32_t i = 0; i < count; i++)
        first[i] = 0;
    for (uint32_t i = 0; i < count; i++)
        renamed[squares[i].group] = squares[i].part;
    for (uint32_t group = 0; group < result->count; group++)
        first[renamed[group]]++;
    for (uint32_t part = 0, sum = 0; part < count; part++) {
        const uint32_t groups = first[part];
        first[part] = sum;
        for (uint32_t i = 0; i < groups; i++) {
            result->groups[sum + i] = (struct group){sum, (uint32_t)result->pair_count, 0};
            result->pair_count += i + 1;
        }
        sum += groups;
    }
    for (uint32_t group = 0; group < result->count; group++)
        renamed[group] = first[renamed[group]]++;
}

static void list_members(struct maze_groups *result, const struct grouping *grouping,
                         const uint32_t *renamed) {
    const uint32_t count = grouping->graph->count;
    for (uint32_t i = 0; i < count; i++)
        result->groups[renamed[grouping->squares[i].group]].size++;
    for (uint32_t group = 0, end = 0; group < result->count; group++)
        result->first_member[group] = end += result->groups[group].size;
    for (uint32_t i = count; i-- > 0;)
        result->members[--result->first_member[renamed[grouping->squares[i].group]]] = i;
}

bool knight__maze_groups(struct maze_groups *result, const struct maze_graph *graph) {
    const size_t room = (size_t)graph->count + 1;
    struct grouping grouping = {graph, calloc(room, sizeof *grouping.squares),
                                .queue = calloc(room, sizeof *grouping.queue)};
    uint32_t *renamed = calloc(room, sizeof *renamed);
    *result = (struct maze_groups){.groups = calloc(room, sizeof *result->groups),
                                   .first_member = calloc(room, sizeof *result->first_member),
                                   .members = calloc(room, sizeof *result->members)};
    const bool ready = grouping.squares && grouping.queue && renamed && result->groups &&
                       result->first_member && result->members;
    if (ready) {
        assign_groups(&grouping);
        result->count = grouping.groups;
        order_groups(result, &grouping, grouping.queue, renamed);
        list_members(result, &grouping, renamed);
    }
    free(renamed);
    free(grouping.queue);
    free(grouping.squares);
    return ready;
}

void knight__maze_groups_free(struct maze_groups *groups) {
    free(groups->groups);
    free(groups->first_member);
    free(groups->members);
}
