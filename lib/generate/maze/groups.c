/* Tiles of 8 x 8 make the best groups, because their patterns of distances repeat all over the
 * board. But a tile may hold few open squares, or squares that holes keep far apart. So a group is
 * first whatever a short search finds within one tile, if that is enough squares. The squares that
 * are left over are then gathered across tiles, again by short searches.
 *
 * Bundles are found in two such steps: first the four tiles of a "big tile" of 16 x 16, and then
 * whichever groups lie nearest each other. */
#include "groups.h"
#include "util/cpu.h"

#include <stdlib.h>

enum {
    LEAST_IN_TILE = 32, /* If a search finds fewer squares in a tile, they are left over. */
    TILE_RADIUS = 12,
    BIG_TILE = 2 * TILE,
    /* Distant squares make patterns that do not repeat, but small groups make many pairs. So a
     * search for leftovers passes LEFTOVER_RADIUS only until it has ENOUGH_LEFTOVERS. */
    LEFTOVER_RADIUS = 10,
    ENOUGH_LEFTOVERS = 8,
    MOST_VISITS = 1 << 13, /* This bounds the time of one search. */
    BUNDLE_VISITS = 1 << 11,
    VISITS_PER_REPORT = 1 << 19
};

#define GROUPING_SHARE 0.01 /* about the share of all the work that a slow grouping takes */

#define NONE UINT32_MAX /* in place of a group, a bundle or a tile */

struct open_square {
    uint32_t tile; /* the index of the tile's corner, or NONE once the square is left over */
    uint32_t part, group;
    uint32_t seen_by; /* the last search that reached the square */
};

struct found_group {
    uint32_t seed, size;     /* The seed is the square from which the group was found. */
    uint32_t seen_by, seen;  /* the last search to meet the group, and the squares it met */
    uint32_t bundle, number; /* `number` is the group's number in the table. */
};

struct grouping {
    const struct maze_graph *graph;
    struct open_square *squares;
    struct found_group *groups;
    struct meter *meter;
    uint32_t group_count, searches, unreported_visits;

    /* The state of the current search follows. */
    uint32_t *queue, head, tail, level, level_end;
};

static void begin_search(struct grouping *grouping, uint32_t seed) {
    grouping->squares[seed].seen_by = ++grouping->searches;
    grouping->queue[0] = seed;
    grouping->head = grouping->level = 0;
    grouping->tail = grouping->level_end = 1;
}

/* Gives the search's next square, nearest first, and sets grouping->level. NULL after the last. */
static struct open_square *next_nearest(struct grouping *grouping) {
    const struct maze_graph *graph = grouping->graph;
    if (grouping->head == grouping->tail) return NULL;
    if (grouping->head == grouping->level_end) {
        grouping->level++;
        grouping->level_end = grouping->tail;
    }
    const uint32_t here = grouping->queue[grouping->head++], index = graph->index_of[here],
                   search = grouping->searches;
    uint32_t tail = grouping->tail;
    for (uint32_t steps = graph->steps[index]; steps; steps &= steps - 1) {
        const uint32_t there = graph->number_at[index + graph->offsets[lowest_bit(steps)]];
        grouping->queue[tail] = there;
        tail += grouping->squares[there].seen_by != search;
        grouping->squares[there].seen_by = search;
    }
    grouping->tail = tail;
    return &grouping->squares[here];
}

/* Sets each square's tile and part. A part is named by the number of its first square. */
static void find_parts(struct grouping *grouping) {
    const knight_board board = grouping->graph->board;
    for (uint32_t seed = 0; seed < grouping->graph->count; seed++) {
        const knight_square at = square_at(board, grouping->graph->index_of[seed]);
        grouping->squares[seed].tile =
            (uint32_t)square_index(board, (knight_square){at.x - at.x % TILE, at.y - at.y % TILE});
        grouping->squares[seed].group = NONE;
        if (grouping->squares[seed].seen_by > 0) continue;
        begin_search(grouping, seed);
        for (struct open_square *square; (square = next_nearest(grouping));)
            square->part = seed;
    }
}

/* ---- Groups ---- */

/* What gather_group looks for: up to `count` squares. */
struct wanted {
    uint32_t count, least; /* If it finds fewer than `least`, they are left over. */
    /* The search stops at `radius` if it has found `enough`, and at `last_radius` in any case. */
    uint32_t radius, enough, last_radius;
};

/* Makes a group of the squares near `seed` that share its tile and have no group yet. */
static void gather_group(struct grouping *grouping, uint32_t seed, struct wanted wanted) {
    const uint32_t tile = grouping->squares[seed].tile;
    struct open_square *found[PLACES], *square = NULL;
    uint32_t count = 0;
    begin_search(grouping, seed);
    for (uint32_t level = 0;
         count < wanted.count && grouping->head < MOST_VISITS && (square = next_nearest(grouping));
         level = grouping->level) {
        if (grouping->level > level &&
            (level == wanted.last_radius || (level >= wanted.radius && count >= wanted.enough)))
            break;
        if (square->tile == tile && square->group == NONE) found[count++] = square;
    }
    for (uint32_t i = 0; i < count; i++)
        if (count < wanted.least)
            found[i]->tile = NONE;
        else
            found[i]->group = grouping->group_count;
    if (count >= wanted.least)
        grouping->groups[grouping->group_count++] =
            (struct found_group){seed, count, .bundle = NONE};
}

/* Grouping is slow for a long leaper, so it then reports as it goes. Each square is tried as a seed
 * twice, and `seeds` counts the tries so far. Returns false if the caller cancels. */
static bool report_grouping(struct grouping *grouping, uint32_t seeds) {
    if ((grouping->unreported_visits += grouping->head) < VISITS_PER_REPORT) return true;
    grouping->unreported_visits = 0;
    const uint32_t count = grouping->graph->count;
    return meter_report(grouping->meter, GROUPING_SHARE * (seeds + 1) / (2 * count),
                        count * sizeof *grouping->squares) == KNIGHT_OK;
}

/* Returns false if the caller cancels. */
static bool find_groups(struct grouping *grouping) {
    const struct open_square *squares = grouping->squares;
    const uint32_t count = grouping->graph->count;
    /* The wazir needs more than TILE_RADIUS moves to cross a tile, yet its tiles repeat well. */
    const uint32_t radius = grouping->graph->reach == 1 ? 2 * (TILE - 1) : TILE_RADIUS;
    for (uint32_t seed = 0; seed < count; seed++) {
        const struct open_square first = squares[seed];
        if (first.tile == NONE || first.group != NONE) continue;
        uint32_t alike = 0;
        for (uint32_t i = seed; i < count && i < seed + PLACES; i++)
            alike += squares[i].tile == first.tile && squares[i].part == first.part &&
                     squares[i].group == NONE;
        const uint32_t most = alike < LEAST_IN_TILE ? 1 : alike;
        gather_group(grouping, seed, (struct wanted){most, LEAST_IN_TILE, radius, 0, radius});
        if (!report_grouping(grouping, seed)) return false;
    }
    const struct wanted rest = {PLACES, 1, LEFTOVER_RADIUS, ENOUGH_LEFTOVERS, GROUP_SPREAD / 2};
    for (uint32_t seed = 0; seed < count; seed++) {
        if (squares[seed].group != NONE) continue;
        gather_group(grouping, seed, rest);
        if (!report_grouping(grouping, count + seed)) return false;
    }
    return true;
}

/* ---- Bundles ---- */

/* The big tile in which a group lies, or NONE for a group of leftovers. */
static uint32_t big_tile_of(const struct grouping *grouping, const struct found_group *group) {
    const knight_board board = grouping->graph->board;
    const uint32_t tile = grouping->squares[group->seed].tile;
    if (tile == NONE) return NONE;
    const knight_square corner = square_at(board, tile);
    return (uint32_t)square_index(board, (knight_square){corner.x / BIG_TILE, corner.y / BIG_TILE});
}

/* Searches from the group `own`, and bundles it with the first free groups whose every square the
 * search meets. Unless `big_tile` is NONE, it bundles four groups of that big tile or nothing. */
static void gather_bundle(struct grouping *grouping, struct found_group *own, uint32_t big_tile) {
    struct found_group *found[BUNDLE_GROUPS] = {own};
    uint32_t count = 1;
    bool own_is_seen = false;
    begin_search(grouping, own->seed);
    for (const struct open_square *square;
         (count < BUNDLE_GROUPS || !own_is_seen) && grouping->head < BUNDLE_VISITS &&
         (square = next_nearest(grouping)) && grouping->level <= BUNDLE_SPREAD / 2;) {
        struct found_group *group = &grouping->groups[square->group];
        group->seen = group->seen_by == grouping->searches ? group->seen + 1 : 1;
        group->seen_by = grouping->searches;
        if (group->seen < group->size || group->bundle != NONE) continue;
        if (group == own)
            own_is_seen = true;
        else if (count < BUNDLE_GROUPS &&
                 (big_tile == NONE || big_tile_of(grouping, group) == big_tile))
            found[count++] = group;
    }
    if (!own_is_seen) count = 1;
    if (big_tile != NONE && count < BUNDLE_GROUPS) return;
    for (uint32_t i = 0; i < count; i++)
        found[i]->bundle = (uint32_t)(own - grouping->groups);
}

static void find_bundles(struct grouping *grouping) {
    struct found_group *const end = grouping->groups + grouping->group_count;
    for (struct found_group *group = grouping->groups; group < end; group++)
        if (group->bundle == NONE && big_tile_of(grouping, group) != NONE)
            gather_bundle(grouping, group, big_tile_of(grouping, group));
    for (struct found_group *group = grouping->groups; group < end; group++)
        if (group->bundle == NONE) gather_bundle(grouping, group, NONE);
}

/* ---- Numbering ---- */

struct group_key {
    uint32_t part, bundle, group;
};

static int by_key(const void *first, const void *second) {
    const struct group_key *a = first, *b = second;
    if (a->part != b->part) return a->part < b->part ? -1 : 1;
    if (a->bundle != b->bundle) return a->bundle < b->bundle ? -1 : 1;
    return (a->group > b->group) - (a->group < b->group);
}

/* Numbers the groups by part, and within a part by bundle. */
static void number_groups(struct maze_groups *result, const struct grouping *grouping,
                          struct group_key *keys) {
    result->count = grouping->group_count;
    for (uint32_t i = 0; i < result->count; i++)
        keys[i] = (struct group_key){grouping->squares[grouping->groups[i].seed].part,
                                     grouping->groups[i].bundle, i};
    qsort(keys, result->count, sizeof *keys, by_key);

    for (uint32_t i = 0, first_of_part = 0, members = 0; i < result->count; i++) {
        struct found_group *group = &grouping->groups[keys[i].group];
        if (keys[i].part != keys[first_of_part].part) first_of_part = i;
        if (i == 0 || keys[i].bundle != keys[i - 1].bundle)
            result->bundles[result->bundle_count++].first_group = i;
        result->bundles[result->bundle_count - 1].groups++;
        result->groups[i] =
            (struct group){first_of_part, (uint32_t)result->pair_count, group->size};
        result->pair_count += i - first_of_part + 1;
        result->first_member[i] = members += group->size;
        group->number = i;
    }
    for (uint32_t i = grouping->graph->count; i-- > 0;) {
        const uint32_t number = grouping->groups[grouping->squares[i].group].number;
        result->members[--result->first_member[number]] = grouping->graph->index_of[i];
    }
}

bool knight__maze_groups(struct maze_groups *result, const struct maze_graph *graph,
                         struct meter *meter) {
    const size_t room = (size_t)graph->count + 1;
    struct grouping grouping = {graph, calloc(room, sizeof *grouping.squares),
                                calloc(room, sizeof *grouping.groups), meter,
                                .queue = calloc(room, sizeof *grouping.queue)};
    struct group_key *keys = calloc(room, sizeof *keys);
    *result = (struct maze_groups){.groups = calloc(room, sizeof *result->groups),
                                   .bundles = calloc(room, sizeof *result->bundles),
                                   .first_member = calloc(room, sizeof *result->first_member),
                                   .members = calloc(room, sizeof *result->members)};
    bool ready = grouping.squares && grouping.groups && grouping.queue && keys && result->groups &&
                 result->bundles && result->first_member && result->members;
    if (ready) find_parts(&grouping);
    ready = ready && find_groups(&grouping);
    if (ready) {
        find_bundles(&grouping);
        number_groups(result, &grouping, keys);
    }
    free(keys);
    free(grouping.queue);
    free(grouping.groups);
    free(grouping.squares);
    return ready;
}

void knight__maze_groups_free(struct maze_groups *groups) {
    free(groups->groups);
    free(groups->bundles);
    free(groups->first_member);
    free(groups->members);
}
