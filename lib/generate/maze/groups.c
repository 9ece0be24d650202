/* Tiles of 8 x 8 make the best groups, because their patterns of distances repeat all over the
 * board. But holes may keep the squares of a tile far apart. So a group is whatever a short search
 * finds within a tile, and a tile has as many groups as it needs. */
#include "groups.h"

/* A long leaper wanders far between two squares of one tile. Once the searches of a tile have
 * visited TILE_VISITS squares, each square that is left becomes a group by itself. */
enum { TILE_VISITS = 1 << 13, VISITS_PER_REPORT = 1 << 16 };

#define NO_GROUP UINT32_MAX

/* The squares with the numbers from `first` up to `end`. */
struct tile {
    uint32_t first, end;
    uint32_t ungrouped, visits;
};

static struct tile tile_at(const struct maze_graph *graph, uint32_t first) {
    const struct spot *const squares = graph->squares;
    uint32_t end = first;
    while (end < graph->count && (squares[end].x ^ squares[first].x) < GROUP_SIDE &&
           (squares[end].y ^ squares[first].y) < GROUP_SIDE)
        end++;
    return (struct tile){first, end, .ungrouped = end - first};
}

/* A search stays near its tile, so that the group holds together within a small region. */
static bool is_near_tile(const struct maze_graph *graph, const struct tile *tile, uint32_t square) {
    const int32_t margin = 2 * (graph->terrain->piece.reach - 1);
    const struct spot inside = graph->squares[tile->first], at = graph->squares[square];
    const knight_square from_corner = {at.x - inside.x / GROUP_SIDE * GROUP_SIDE + margin,
                                       at.y - inside.y / GROUP_SIDE * GROUP_SIDE + margin};
    return on_board((knight_board){GROUP_SIDE + 2 * margin, GROUP_SIDE + 2 * margin}, from_corner);
}

/* Makes a group of the seed, and of the tile's ungrouped squares that lie near the seed. */
static void gather_group(struct maze_groups *groups, struct explorer *explorer, struct tile *tile,
                         uint32_t seed) {
    const uint32_t group = groups->count++;
    explore_from(explorer, seed);
    for (uint32_t square; tile->ungrouped > 0 && next_nearest(explorer, NEAR_RADIUS, &square);) {
        if (square >= tile->first && square < tile->end && groups->group_of[square] == NO_GROUP) {
            groups->group_of[square] = group;
            tile->ungrouped--;
        }
        if (++tile->visits < TILE_VISITS && is_near_tile(explorer->graph, tile, square))
            explore_beyond(explorer, square);
    }
    uint32_t members = groups->first_member[group];
    for (uint32_t square = seed; square < tile->end; square++)
        if (groups->group_of[square] == group) groups->members[members++] = square;
    groups->first_member[group + 1] = members;
}

/* Returns false if memory runs out. `link_to` has room for an index of a link for each group. */
static bool link_group(struct maze_groups *groups, const struct maze_graph *graph, uint32_t group,
                       uint32_t *link_to) {
    const size_t most = (size_t)group_size(groups, group) * KNIGHT_MAX_LEAPS;
    if (!buffer_reserve(&groups->links, groups->links.size + most * sizeof(struct link)))
        return false;
    struct link *const links = groups->links.data;
    const uint32_t first = groups->first_link[group];
    uint32_t end = first;
    for (uint32_t i = groups->first_member[group]; i < groups->first_member[group + 1]; i++) {
        const uint32_t square = groups->members[i];
        for (uint32_t step = graph->first_step[square]; step < graph->first_step[square + 1];
             step++) {
            const uint32_t other = groups->group_of[graph->steps[step]];
            if (other == group) continue;
            /* An index is stored plus 1, so one that is not above `first` is from an earlier group.
             */
            if (link_to[other] <= first) {
                links[end] = (struct link){other, 0};
                link_to[other] = ++end;
            }
            links[link_to[other] - 1].steps++;
        }
    }
    groups->first_link[group + 1] = end;
    groups->links.size = end * sizeof *links;
    return true;
}

static bool link_groups(struct maze_groups *groups, const struct maze_graph *graph) {
    groups->first_link = calloc((size_t)groups->count + 1, sizeof *groups->first_link);
    uint32_t *const link_to = calloc((size_t)groups->count + 1, sizeof *link_to);
    bool done = groups->first_link && link_to;
    for (uint32_t group = 0; done && group < groups->count; group++)
        done = link_group(groups, graph, group, link_to);
    free(link_to);
    return done;
}

knight_status knight__find_groups(struct maze_groups *groups, struct explorer *explorer,
                                  struct meter *meter) {
    const struct maze_graph *const graph = explorer->graph;
    const size_t room = (size_t)graph->count + 1;
    *groups = (struct maze_groups){.members = calloc(room, sizeof *groups->members),
                                   .first_member = calloc(room, sizeof *groups->first_member),
                                   .group_of = malloc(room * sizeof *groups->group_of)};
    if (!groups->members || !groups->first_member || !groups->group_of) return KNIGHT_NO_MEMORY;
    memset(groups->group_of, (uint8_t)NO_GROUP, room * sizeof *groups->group_of);

    for (uint32_t first = 0, unreported = 0; first < graph->count;) {
        struct tile tile = tile_at(graph, first);
        for (uint32_t seed = tile.first; seed < tile.end; seed++)
            if (groups->group_of[seed] == NO_GROUP) gather_group(groups, explorer, &tile, seed);
        first = tile.end;
        if ((unreported += tile.visits) < VISITS_PER_REPORT) continue;
        unreported = 0;
        const double share = GROUPED_SHARE * first / graph->count;
        if (meter_report(meter, share, 2 * (uint64_t)graph->bytes) != KNIGHT_OK)
            return KNIGHT_CANCELLED;
    }
    return link_groups(groups, graph) ? KNIGHT_OK : KNIGHT_NO_MEMORY;
}

void knight__free_groups(struct maze_groups *groups) {
    free(groups->members);
    free(groups->first_member);
    free(groups->group_of);
    free(groups->first_link);
    buffer_free(&groups->links);
}
