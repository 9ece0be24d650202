#include "dissection.h"

/* A region that waits to be cut, and how many gates its groups have so far. */
struct waiting_region {
    struct region region;
    uint32_t gates;
};

/* A hub, with a key that orders the hubs along their cut. */
struct sorted_hub {
    uint32_t key, square;
};

struct dissector {
    struct dissection *result;
    struct cutter cutter;
    struct explorer explorer;
    struct buffer waiting; /* struct waiting_region, the larger ones first */
    struct buffer sorted;  /* struct sorted_hub */
    bool *needs_gate;      /* for each square, whether it is a hub that has no gate yet */
    uint32_t hub_count;    /* how many hubs have a gate */
    uint32_t most_gates;   /* of any group */
    uint64_t work;         /* the squares of all the regions that have been cut */
};

/* ---- Gates ---- */

/* The squares through which the search for a gate's hubs may go. */
struct band {
    enum axis axis;
    int32_t least, most; /* the coordinate that runs across the cut */
};

static int32_t across_cut(enum axis axis, struct spot spot) {
    return axis == ALONG_X ? spot.x : spot.y;
}

/* Hubs lie along their cut, so the search keeps within a few leaps of the first GATE_HUBS hubs. */
static struct band band_around(const struct maze_graph *graph, enum axis axis,
                               const struct sorted_hub *hubs, uint32_t count) {
    enum { LEAPS_ASIDE = 4 };
    struct band band = {axis, INT32_MAX, 0};
    for (uint32_t i = 0; i < count && i < GATE_HUBS; i++) {
        band.least = min32(band.least, across_cut(axis, graph->squares[hubs[i].square]));
        band.most = max32(band.most, across_cut(axis, graph->squares[hubs[i].square]));
    }
    const int32_t aside = LEAPS_ASIDE * graph->terrain->piece.reach;
    return (struct band){axis, band.least - aside, band.most + aside};
}

/* Finds the seed and the hubs nearest to it, of the `left` that need a gate, and returns how many.
 * Those hubs then need no gate. */
static uint32_t gather_hubs(struct dissector *dissector, uint32_t seed, uint32_t left,
                            struct band band, uint32_t most_visits) {
    struct explorer *const explorer = &dissector->explorer;
    const uint32_t wanted = left < GATE_HUBS ? left : GATE_HUBS;
    uint32_t count = 0;
    explore_from(explorer, seed);
    for (uint32_t square; count < wanted && next_nearest(explorer, NEAR_RADIUS, &square);) {
        count += dissector->needs_gate[square];
        dissector->needs_gate[square] = false;
        const int32_t across = across_cut(band.axis, explorer->graph->squares[square]);
        if (explorer->tail < most_visits && across >= band.least && across <= band.most)
            explore_beyond(explorer, square);
    }
    return count;
}

/* Makes a gate of the next `count` hubs. Returns false if memory runs out. */
static bool add_gate(struct dissector *dissector, struct waiting_region *at, uint32_t count) {
    const struct gate gate = {dissector->hub_count, count, at->region, .column = at->gates++};
    dissector->hub_count += count;
    if (at->gates > dissector->most_gates) dissector->most_gates = at->gates;
    dissector->result->pair_count += at->region.end - at->region.first;
    return buffer_append(&dissector->result->gates, &gate, sizeof gate);
}

static int by_key(const void *first, const void *second) {
    const struct sorted_hub *a = first, *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

/* Moves the `count` hubs that have just been gathered from `sorted` to the dissection, and leaves
 * the others from sorted[count] on. Both keep their order, so gates of one shape make equal rows.
 */
static void move_out_gate(struct dissector *dissector, struct sorted_hub *sorted, uint32_t count) {
    uint32_t *const hubs = dissector->result->hubs + dissector->hub_count;
    uint32_t passed = 0;
    for (uint32_t i = 0, moved = 0; moved < count; i++) {
        if (dissector->needs_gate[sorted[i].square])
            sorted[passed++] = sorted[i];
        else
            hubs[moved++] = sorted[i].square;
    }
    memmove(sorted + count, sorted, passed * sizeof *sorted);
}

/* `squares` counts those of the region. The search for a gate's hubs is limited by that count, so
 * that it costs no more than the search from the gate. */
static bool add_gates_of_cut(struct dissector *dissector, struct waiting_region *at, enum axis axis,
                             uint32_t squares) {
    enum { LEAST_VISITS = 1 << 10, MOST_VISITS = 1 << 14 };
    const uint32_t most_visits = LEAST_VISITS + (squares < MOST_VISITS ? squares : MOST_VISITS);
    struct cutter *const cutter = &dissector->cutter;
    uint32_t *const hubs = dissector->result->hubs + dissector->hub_count;
    const uint32_t count = knight__cover_cut(cutter, at->region, hubs);
    if (!buffer_reserve(&dissector->sorted, count * sizeof(struct sorted_hub))) return false;
    struct sorted_hub *sorted = dissector->sorted.data;
    for (uint32_t i = 0; i < count; i++) {
        const struct spot spot = cutter->graph->squares[hubs[i]];
        const uint32_t along = axis == ALONG_X ? spot.y : spot.x,
                       across = (uint32_t)across_cut(axis, spot);
        sorted[i] = (struct sorted_hub){along * KNIGHT_MAX_SIDE + across, hubs[i]};
        cutter->is_hub[hubs[i]] = dissector->needs_gate[hubs[i]] = true;
    }
    qsort(sorted, count, sizeof *sorted, by_key);
    for (uint32_t left = count, found; left > 0; left -= found, sorted += found) {
        const struct band band = band_around(cutter->graph, axis, sorted, left);
        found = gather_hubs(dissector, sorted->square, left, band, most_visits);
        move_out_gate(dissector, sorted, found);
        if (!add_gate(dissector, at, found)) return false;
    }
    return true;
}

/* The squares of a group are near each other, so any of them can share a gate. */
static bool add_gates_of_group(struct dissector *dissector, struct waiting_region *at) {
    const struct cutter *const cutter = &dissector->cutter;
    const uint32_t group = cutter->order[at->region.first];
    const uint32_t *const members = cutter->groups->members + cutter->groups->first_member[group];
    uint32_t count = group_size(cutter->groups, group);
    memcpy(dissector->result->hubs + dissector->hub_count, members, count * sizeof *members);
    for (uint32_t size; count > 0; count -= size)
        if (!add_gate(dissector, at, size = count < GATE_HUBS ? count : GATE_HUBS)) return false;
    dissector->result->groups[at->region.first].gates = at->gates;
    return true;
}

/* ---- Regions ---- */

static void swap_places(struct cutter *cutter, uint32_t a, uint32_t b) {
    const uint32_t group = cutter->order[a];
    cutter->order[a] = cutter->order[b];
    cutter->order[b] = group;
    cutter->position[cutter->order[a]] = a;
    cutter->position[group] = b;
}

/* Gathers at the front of `rest` the groups that its first group's links lead to, without crossing
 * the cut. Returns the region that they make. */
static struct region take_region(struct cutter *cutter, struct region rest) {
    struct region taken = {rest.first, rest.first + 1};
    for (uint32_t i = taken.first; i < taken.end; i++) {
        const uint32_t group = cutter->order[i];
        for (const struct link *link = links_of(cutter->groups, group);
             link < links_of(cutter->groups, group + 1); link++)
            if (is_in_region(cutter, (struct region){taken.end, rest.end}, link->group) &&
                cutter->is_before[link->group] == cutter->is_before[group])
                swap_places(cutter, taken.end++, cutter->position[link->group]);
    }
    return taken;
}

/* Puts each region that a cut leaves on the waiting list. Returns false if memory runs out. */
static bool split_region(struct dissector *dissector, struct waiting_region whole) {
    for (struct region rest = whole.region; rest.first < rest.end;) {
        const struct waiting_region part = {take_region(&dissector->cutter, rest), whole.gates};
        if (!buffer_append(&dissector->waiting, &part, sizeof part)) return false;
        rest.first = part.region.end;
        if (rest.first < rest.end) dissector->result->groups[rest.first - 1].shared = whole.gates;
    }
    return true;
}

/* Returns false if memory runs out. */
static bool dissect_region(struct dissector *dissector, struct waiting_region at) {
    struct cutter *const cutter = &dissector->cutter;
    if (at.region.end - at.region.first == 1) return add_gates_of_group(dissector, &at);
    uint32_t squares = 0;
    for (uint32_t i = at.region.first; i < at.region.end; i++)
        squares += group_size(cutter->groups, cutter->order[i]);
    dissector->work += squares;
    const enum axis axis = knight__cut_region(cutter, at.region);
    return add_gates_of_cut(dissector, &at, axis, squares) && !cutter->network.failed &&
           split_region(dissector, at);
}

/* The largest regions go first, so that a table that will be too large is soon known to be. */
static knight_status dissect_regions(struct dissector *dissector, size_t table_bytes,
                                     struct meter *meter) {
    enum { WORK_PER_REPORT = 1 << 14, USUAL_LEVELS = 12 };
    const struct maze_graph *const graph = dissector->cutter.graph;
    const struct dissection *const result = dissector->result;
    if (!split_region(dissector, (struct waiting_region){{0, result->group_count}, 0}))
        return KNIGHT_NO_MEMORY;
    uint64_t reported = 0;
    for (size_t i = 0; i < dissector->waiting.size / sizeof(struct waiting_region); i++) {
        const struct waiting_region at =
            ((const struct waiting_region *)dissector->waiting.data)[i];
        if (!dissect_region(dissector, at)) return KNIGHT_NO_MEMORY;
        if (result->pair_count * HUB_PAIR_SIZE > table_bytes || dissector->most_gates > MOST_GATES)
            return KNIGHT_TOO_LARGE;
        if (dissector->work - reported < WORK_PER_REPORT) continue;
        reported = dissector->work;
        const double done = (double)dissector->work / ((double)USUAL_LEVELS * graph->count);
        const double share =
            GROUPED_SHARE + (DISSECTED_SHARE - GROUPED_SHARE) * (done < 1 ? done : 1);
        if (meter_report(meter, share, 2 * graph->bytes + result->pair_count * HUB_PAIR_SIZE) !=
            KNIGHT_OK)
            return KNIGHT_CANCELLED;
    }
    return KNIGHT_OK;
}

/* Numbers the squares in the order of their groups. Returns false if memory runs out. */
static bool renumber_squares(const struct dissector *dissector, struct maze_graph *graph) {
    const struct maze_groups *const groups = dissector->cutter.groups;
    struct dissection *const result = dissector->result;
    /* The explorer's two arrays are no longer needed, and have room for every square. */
    uint32_t *const order = dissector->explorer.queue, *const numbers = dissector->explorer.seen_by;
    for (uint32_t i = 0; i < groups->count; i++) {
        const uint32_t group = dissector->cutter.order[i], size = group_size(groups, group);
        memcpy(order + result->first_square[i], groups->members + groups->first_member[group],
               size * sizeof *order);
        result->groups[i].size = size;
        result->first_square[i + 1] = result->first_square[i] + size;
    }
    if (!knight__renumber_graph(graph, order, numbers)) return false;
    for (uint32_t i = 0; i < dissector->hub_count; i++)
        result->hubs[i] = numbers[result->hubs[i]];
    return true;
}

/* Returns false if memory runs out. */
static bool allocate_dissector(struct dissector *dissector) {
    struct cutter *const cutter = &dissector->cutter;
    struct dissection *const result = dissector->result;
    const size_t groups = (size_t)cutter->groups->count + 1,
                 squares = (size_t)cutter->graph->count + 1;
    result->group_count = cutter->groups->count;
    result->first_square = calloc(groups, sizeof *result->first_square);
    result->groups = calloc(groups, sizeof *result->groups);
    result->hubs = calloc(2 * squares, sizeof *result->hubs);
    cutter->order = calloc(groups, sizeof *cutter->order);
    cutter->position = calloc(groups, sizeof *cutter->position);
    cutter->is_before = calloc(groups, sizeof *cutter->is_before);
    cutter->is_hub = calloc(squares, sizeof *cutter->is_hub);
    cutter->node_of = calloc(squares, sizeof *cutter->node_of);
    dissector->needs_gate = calloc(squares, sizeof *dissector->needs_gate);
    if (!result->first_square || !result->groups || !result->hubs || !cutter->order ||
        !cutter->position || !cutter->is_before || !cutter->is_hub || !cutter->node_of ||
        !dissector->needs_gate)
        return false;
    for (uint32_t group = 0; group < result->group_count; group++)
        cutter->order[group] = cutter->position[group] = group;
    return true;
}

static void free_dissector(struct dissector *dissector) {
    struct cutter *const cutter = &dissector->cutter;
    free(cutter->order);
    free(cutter->position);
    free(cutter->is_before);
    free(cutter->is_hub);
    free(cutter->node_of);
    free(dissector->needs_gate);
    knight__free_network(&cutter->network);
    knight__free_explorer(&dissector->explorer);
    buffer_free(&dissector->waiting);
    buffer_free(&dissector->sorted);
}

knight_status knight__dissect(struct dissection *dissection, struct maze_graph *graph,
                              size_t table_bytes, struct meter *meter) {
    *dissection = (struct dissection){0};
    struct maze_groups groups = {0};
    struct dissector dissector = {dissection, .cutter = {graph, .groups = &groups}};
    knight_status status = knight__begin_explorer(&dissector.explorer, graph)
                               ? knight__find_groups(&groups, &dissector.explorer, meter)
                               : KNIGHT_NO_MEMORY;
    if (status == KNIGHT_OK)
        status = allocate_dissector(&dissector) ? dissect_regions(&dissector, table_bytes, meter)
                                                : KNIGHT_NO_MEMORY;
    if (status == KNIGHT_OK && !renumber_squares(&dissector, graph)) status = KNIGHT_NO_MEMORY;
    free_dissector(&dissector);
    knight__free_groups(&groups);
    return status;
}

void knight__free_dissection(struct dissection *dissection) {
    free(dissection->first_square);
    free(dissection->groups);
    free(dissection->hubs);
    buffer_free(&dissection->gates);
}
