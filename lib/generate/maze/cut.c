#include "cut.h"

/* At least END_PERCENT of a region's squares stay on each side, so that regions soon get small. The
 * least cut is sought between those two ends. If that takes too long, as it may for a long leaper,
 * the region is cut straight through its middle. */
enum { END_PERCENT = 20, STRAIGHT_PERCENT = 100, MOST_FLOW_WORK = 1 << 22 };

enum { MOST_TILES = KNIGHT_MAX_SIDE / GROUP_SIDE };

static int32_t tile_along(const struct cutter *cutter, uint32_t group, enum axis axis) {
    const struct maze_groups *const groups = cutter->groups;
    const struct spot square = cutter->graph->squares[groups->members[groups->first_member[group]]];
    return (axis == ALONG_X ? square.x : square.y) / GROUP_SIDE;
}

/* Along one axis, the tiles up to `low` are a region's one end, and those from `high` its other. */
struct region_ends {
    int32_t low, high;
    uint64_t squares; /* of the whole region */
};

static struct region_ends find_region_ends(const struct cutter *cutter, struct region region,
                                           enum axis axis, uint32_t percent) {
    uint32_t squares[MOST_TILES] = {0};
    struct region_ends ends = {MOST_TILES, .high = 0};
    for (uint32_t i = region.first; i < region.end; i++) {
        const uint32_t group = cutter->order[i];
        const int32_t tile = tile_along(cutter, group, axis);
        ends = (struct region_ends){min32(ends.low, tile), max32(ends.high, tile),
                                    ends.squares + group_size(cutter->groups, group)};
        squares[tile] += group_size(cutter->groups, group);
    }
    for (uint64_t low = squares[ends.low], high = squares[ends.high];
         ends.high - ends.low > 1 && 100 * (low < high ? low : high) < percent * ends.squares;) {
        if (low < high)
            low += squares[++ends.low];
        else
            high += squares[--ends.high];
    }
    return ends;
}

/* One end of the region is the source, the other is the sink, and each group between is a node. */
static void lay_out_region(struct cutter *cutter, struct region region, enum axis axis,
                           struct region_ends ends) {
    uint32_t nodes = FIRST_FREE_NODE;
    for (uint32_t i = region.first; i < region.end; i++) {
        const int32_t tile = tile_along(cutter, cutter->order[i], axis);
        cutter->node_of[cutter->order[i]] = tile <= ends.low    ? SOURCE_NODE
                                            : tile >= ends.high ? SINK_NODE
                                                                : nodes++;
    }
    knight__clear_network(&cutter->network, nodes);
    for (uint32_t i = region.first; i < region.end; i++) {
        const uint32_t group = cutter->order[i], node = cutter->node_of[group];
        for (const struct link *link = links_of(cutter->groups, group);
             link < links_of(cutter->groups, group + 1); link++)
            if (is_in_region(cutter, region, link->group) && node < cutter->node_of[link->group])
                knight__join_nodes(&cutter->network, node, cutter->node_of[link->group],
                                   link->steps, link->steps);
    }
}

/* A cut is the better the fewer steps it has, and the more pairs of squares it divides. */
struct cut_score {
    uint64_t steps, pairs;
};

/* Leaves the cut in the network. A region that is one tile long has no cut, and divides no pair. */
static struct cut_score cut_along(struct cutter *cutter, struct region region, enum axis axis) {
    const struct region_ends ends = find_region_ends(cutter, region, axis, END_PERCENT);
    if (ends.low == ends.high) return (struct cut_score){1, 0};
    lay_out_region(cutter, region, axis, ends);
    if (!knight__cut_network(&cutter->network, MOST_FLOW_WORK)) {
        lay_out_region(cutter, region, axis,
                       find_region_ends(cutter, region, axis, STRAIGHT_PERCENT));
        knight__cut_network(&cutter->network, UINT64_MAX);
    }
    uint64_t before = 0;
    for (uint32_t i = region.first; i < region.end; i++)
        if (knight__is_with_source(&cutter->network, cutter->node_of[cutter->order[i]]))
            before += group_size(cutter->groups, cutter->order[i]);
    return (struct cut_score){cutter->network.flow, before * (ends.squares - before)};
}

/* The arithmetic is in whole numbers, so that every CPU chooses the same cut. */
static uint64_t pairs_for_each_step(struct cut_score score) {
    enum { PRECISION = 1 << 16 };
    return score.pairs * PRECISION / max_size((size_t)score.steps, 1);
}

enum axis knight__cut_region(struct cutter *cutter, struct region region) {
    /* This division stands if all the groups lie in one tile. */
    for (uint32_t i = region.first; i < region.end; i++)
        cutter->is_before[cutter->order[i]] = i - region.first < region.end - i - 1;
    uint64_t best = 0;
    enum axis chosen = ALONG_X;
    for (enum axis axis = ALONG_X; axis <= ALONG_Y; axis++) {
        const uint64_t merit = pairs_for_each_step(cut_along(cutter, region, axis));
        if (merit <= best) continue;
        best = merit;
        chosen = axis;
        for (uint32_t i = region.first; i < region.end; i++)
            cutter->is_before[cutter->order[i]] =
                knight__is_with_source(&cutter->network, cutter->node_of[cutter->order[i]]);
    }
    return chosen;
}

/* ---- Hubs ---- */

static bool is_across(const struct cutter *cutter, struct region region, uint32_t group,
                      uint32_t other) {
    return cutter->is_before[other] != cutter->is_before[group] &&
           is_in_region(cutter, region, other);
}

/* Whether a step from a square that is no hub crosses the cut, to another such square. */
static bool is_uncovered(const struct cutter *cutter, struct region region, uint32_t group,
                         uint32_t step) {
    const uint32_t there = cutter->graph->steps[step];
    return is_across(cutter, region, group, cutter->groups->group_of[there]) &&
           !cutter->is_hub[there];
}

static bool borders_cut(const struct cutter *cutter, struct region region, uint32_t group) {
    for (const struct link *link = links_of(cutter->groups, group);
         link < links_of(cutter->groups, group + 1); link++)
        if (is_across(cutter, region, group, link->group)) return true;
    return false;
}

/* Lists the squares that have an uncovered step, and returns their number. */
static uint32_t list_candidates(const struct cutter *cutter, struct region region,
                                uint32_t *candidates) {
    const struct maze_groups *const groups = cutter->groups;
    const uint32_t *const first_step = cutter->graph->first_step;
    uint32_t count = 0;
    for (uint32_t i = region.first; i < region.end; i++) {
        const uint32_t group = cutter->order[i];
        if (!borders_cut(cutter, region, group)) continue;
        for (uint32_t j = groups->first_member[group]; j < groups->first_member[group + 1]; j++) {
            const uint32_t square = groups->members[j];
            bool any = false;
            for (uint32_t step = first_step[square]; step < first_step[square + 1]; step++)
                any |= is_uncovered(cutter, region, group, step);
            if (any && !cutter->is_hub[square]) candidates[count++] = square;
        }
    }
    return count;
}

/* By Koenig's theorem, the fewest squares that cover the steps are a least cut of this network. The
 * source leads to each square before the cut, and each square after the cut leads to the sink. Only
 * those arcs can be cut, since a step has more room than either. */
uint32_t knight__cover_cut(struct cutter *cutter, struct region region, uint32_t *hubs) {
    const struct maze_graph *const graph = cutter->graph;
    struct network *const network = &cutter->network;
    const uint32_t candidates = list_candidates(cutter, region, hubs);
    knight__clear_network(network, FIRST_FREE_NODE + candidates);
    for (uint32_t i = 0; i < candidates; i++)
        cutter->node_of[hubs[i]] = FIRST_FREE_NODE + i;
    for (uint32_t i = 0; i < candidates; i++) {
        const uint32_t square = hubs[i], group = cutter->groups->group_of[square];
        const uint32_t node = cutter->node_of[square];
        if (!cutter->is_before[group]) {
            knight__join_nodes(network, node, SINK_NODE, 1, 0);
            continue;
        }
        knight__join_nodes(network, SOURCE_NODE, node, 1, 0);
        for (uint32_t step = graph->first_step[square]; step < graph->first_step[square + 1];
             step++)
            if (is_uncovered(cutter, region, group, step))
                knight__join_nodes(network, node, cutter->node_of[graph->steps[step]], 2, 0);
    }
    knight__cut_network(network, UINT64_MAX);

    uint32_t count = 0;
    for (uint32_t i = 0; i < candidates; i++) {
        const bool is_before = cutter->is_before[cutter->groups->group_of[hubs[i]]];
        if (knight__is_with_source(network, FIRST_FREE_NODE + i) != is_before)
            hubs[count++] = hubs[i];
    }
    return count;
}
