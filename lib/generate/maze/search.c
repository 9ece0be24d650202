/* A square's distances from the 64 starts are one vector, and each is one more than the least of
 * its neighbours'. Squares are taken in the order of a plain search from the whole group, so most
 * of a square's neighbours that matter come before it. Where a square turns out to offer an earlier
 * one a shorter way, the earlier one is done again. When nothing changes, every lane is exact.
 *
 * A square's distances lie within GROUP_SPREAD of its level, so their low bytes are enough. */
#include "search.h"

#include <stdlib.h>
#include <string.h>

#define UNVISITED 0
#define NEVER_VISITED INT32_MAX /* the visit of no square */

/* Compilers make vector code of these two loops, as long as they are not unrolled first. */
static inline void keep_least(uint8_t *restrict least, const uint8_t *restrict lanes,
                              uint8_t floor) {
#pragma GCC unroll 4
    for (size_t i = 0; i < PLACES; i++) {
        const uint8_t above = (uint8_t)(lanes[i] - floor);
        least[i] = above < least[i] ? above : least[i];
    }
}

static inline bool passes_by_two(const uint8_t *lanes, const uint8_t *own) {
    uint8_t gaps = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < PLACES; i++)
        gaps |= (int8_t)(lanes[i] - own[i]) > 1;
    return gaps;
}

static inline uint32_t relax_visit(struct byte_lanes *distances, const struct visit *visit,
                                   uint32_t here, uint32_t end) {
    const uint8_t floor = (uint8_t)(visit->level - 1);
    uint8_t least[PLACES], *own = distances[here].lane;
    memset(least, UINT8_MAX, PLACES);
    keep_least(least, distances[visit->parent].lane, floor);
    uint32_t known = 0, improvable = 0;
    for (uint32_t leap = 0; leap < LEAP_COUNT; leap++)
        known |= (uint32_t)(visit->neighbours[leap] < end) << leap;
    for (uint32_t left = known; left; left &= left - 1)
        keep_least(least, distances[visit->neighbours[lowest_bit(left)]].lane, floor);
    for (size_t i = 0; i < PLACES; i++)
        own[i] = (uint8_t)(least[i] + floor + 1);
    for (uint32_t left = known; left; left &= left - 1)
        improvable |=
            (uint32_t)passes_by_two(distances[visit->neighbours[lowest_bit(left)]].lane, own)
            << lowest_bit(left);
    return improvable;
}

static void settle_portably(const struct maze_search *search, uint32_t begin, uint32_t end) {
    settle_level(search, begin, end, relax_visit);
}

bool knight__maze_search_begin(struct maze_search *search, const struct maze_graph *graph) {
    const size_t room = FIRST_VISIT + (size_t)graph->count + 1;
    *search = (struct maze_search){graph,
                                   settle_portably,
                                   .visit_of = calloc(room, sizeof *search->visit_of),
                                   .levels = calloc(room, sizeof *search->levels),
                                   .visits = calloc(room, sizeof *search->visits),

                                   .stale_list = calloc(room, sizeof *search->stale_list),
                                   .memory = calloc(room + 1, sizeof *search->distances)};
#if HAVE_AVX2
    if (knight__instruction_set() == AVX2_CODE) search->settle = knight__settle_level_avx2;
#endif
    if (!search->visit_of || !search->levels || !search->visits || !search->stale_list ||
        !search->memory)
        return false;
    search->distances = (void *)((char *)search->memory + -(uintptr_t)search->memory % PLACES);
    search->visit_of[graph->count] = NEVER_VISITED;
    return true;
}

void knight__maze_search_free(struct maze_search *search) {
    free(search->visit_of);
    free(search->levels);
    free(search->visits);

    free(search->stale_list);
    free(search->memory);
}

static void place_starts(struct maze_search *search, const uint32_t *starts, uint32_t count) {
    /* One sweep is quicker, unless the last search covered only a small part. */
    if (search->visit_count > search->graph->count / 16)
        memset(search->visit_of, UNVISITED, search->graph->count * sizeof *search->visit_of);
    else
        for (uint32_t i = FIRST_VISIT; i < search->visit_count; i++)
            search->visit_of[search->visits[i].square] = UNVISITED;
    for (uint32_t i = 0; i < count; i++) {
        uint8_t *before = search->distances[i].lane;
        memset(before, -1, PLACES);
        memset(before, GROUP_SPREAD - 1, count);
        before[i] = (uint8_t)-1;
        search->visits[FIRST_VISIT + i] = (struct visit){.square = starts[i], .parent = i};
        search->visit_of[starts[i]] = FIRST_VISIT + i;
    }
    search->visit_count = FIRST_VISIT + count;
}

/* Lists the squares of the next level, which are the unvisited neighbours of this one's. */
static void extend_order(struct maze_search *search, uint32_t begin, uint32_t end, uint32_t level) {
    uint32_t *const visit_of = search->visit_of, count = search->visit_count;
    struct visit *const visits = search->visits;
    uint32_t(*const all_neighbours)[LEAP_COUNT] = search->graph->neighbours;
    for (uint32_t here = begin; here < end; here++) {
        const uint32_t *neighbours = all_neighbours[visits[here].square];
        visits[here].level = search->levels[visits[here].square] = level;
        for (size_t leap = 0; leap < LEAP_COUNT; leap++) {
            const uint32_t square = neighbours[leap];
            if (visit_of[square] == UNVISITED) {
                visits[count].square = square;
                visits[count].parent = here;
                visit_of[square] = count++;
                PREFETCH(all_neighbours[square]);
                PREFETCH(&search->distances[count]);
            }
            visits[here].neighbours[leap] = visit_of[square];
        }
    }
    search->visit_count = count;
}

void knight__maze_search(struct maze_search *search, const uint32_t *starts, uint32_t count) {
    place_starts(search, starts, count);
    for (uint32_t begin = FIRST_VISIT, level = 0; begin < search->visit_count; level++) {
        const uint32_t end = search->visit_count;
        extend_order(search, begin, end, level);
        search->settle(search, begin, end);
        begin = end;
    }
}
