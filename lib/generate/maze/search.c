/* One breadth-first search from all the starts together gives each square its level. As it goes,
 * each square offers its own distances, plus one, to its neighbours, which keep the lesser for each
 * start. A square that has made its offer and then learns a shorter way is "stale", and offers
 * again before the next level. When no square changes any more, every distance is exact.
 *
 * A square holds only the number of its profile, so most steps compare two numbers and no more. */
#include "search.h"

#include <stdlib.h>

bool knight__maze_search_begin(struct maze_search *search, const struct maze_graph *graph,
                               const struct maze_groups *groups) {
    search->graph = graph;
    search->groups = groups;
    search->states = calloc(board_area(graph->board), sizeof *search->states);
    search->levels = calloc(board_area(graph->board), sizeof *search->levels);
    search->queue = calloc((size_t)graph->count + 1, sizeof *search->queue);
    search->stale = calloc(2 * (size_t)graph->count + 1, sizeof *search->stale);
    return search->states && search->levels && search->queue && search->stale;
}

void knight__maze_search_free(struct maze_search *search) {
    free(search->states);
    free(search->levels);
    free(search->queue);
    free(search->stale);
    free(search->profiles.memory);
}

static void place_starts(struct maze_search *search, struct bundle bundle) {
    const size_t area = board_area(search->graph->board);
    /* Clearing every state is quicker, unless the last search reached little of the board. */
    if (search->count > area / 8)
        memset(search->states, 0, area * sizeof *search->states);
    else
        for (uint32_t i = 0; i < search->count; i++)
            search->states[search->queue[i]] = 0;
    search->count = 0;
    for (uint32_t group = 0; group < bundle.groups; group++) {
        const uint32_t *starts = group_members(search->groups, bundle.first_group + group),
                       places = search->groups->groups[bundle.first_group + group].size;
        /* The distances to the other starts begin at BUNDLE_SPREAD, which is an upper bound. */
        struct profile profile = {.of = {0}};
        memset(profile.of, BUNDLE_SPREAD, bundle.groups * PLACES);
        memset(profile.of + group * PLACES + places, 0, PLACES - places);
        for (uint32_t place = 0; place < places; place++) {
            profile.of[group * PLACES + place] = 0;
            search->queue[search->count++] = starts[place];
            search->states[starts[place]] = knight__add_profile(&search->profiles, &profile)
                                            << PROFILE_SHIFT;
            profile.of[group * PLACES + place] = BUNDLE_SPREAD;
        }
    }
}

/* Each of `squares` offers its distances to its neighbours, and is marked DONE. Neighbours that
 * were DONE and have changed are listed at `stale`. Returns the end of that list. */
static uint32_t *offer_to_neighbours(struct maze_search *search, const uint32_t *squares,
                                     const uint32_t *end, uint32_t *stale) {
    uint32_t *const states = search->states, *tail = search->queue + search->count;
    const leap_mask *const all_steps = search->graph->steps;
    const uint32_t *const offsets = search->graph->offsets;
    for (; squares < end; squares++) {
        const uint32_t here = *squares, own = states[here], steps = all_steps[here];
        const uint32_t offer = (own & ~(uint32_t)LEVEL_MASK) | ((own + 1) & LEVEL_MASK);
        states[here] = own | DONE;
#pragma GCC unroll 8
        for (size_t leap = 0; leap < USUAL_LEAPS; leap++) {
            if (!(steps >> leap & 1)) continue;
            const uint32_t there = here + offsets[leap], old = states[there];
            if (old == 0) {
                states[there] = offer;
                *tail++ = there;
            } else if ((old ^ offer) >> PROFILE_SHIFT) {
                const uint32_t least = least_profile(&search->profiles, old >> PROFILE_SHIFT,
                                                     offer >> PROFILE_SHIFT, (offer - old) & 3);
                if (old & DONE) {
                    if (least == old >> PROFILE_SHIFT) continue;
                    *stale++ = there;
                }
                states[there] = least << PROFILE_SHIFT | (old & LEVEL_MASK);
            }
        }
    }
    search->count = (uint32_t)(tail - search->queue);
    return stale;
}

bool knight__maze_search(struct maze_search *search, struct bundle bundle) {
    knight__profiles_begin(&search->profiles);
    place_starts(search, bundle);
    for (uint32_t begin = 0, level = 0; begin < search->count && !search->profiles.failed;
         level++) {
        const uint32_t *squares = search->queue + begin, *end = search->queue + search->count;
        for (; begin < search->count; begin++)
            search->levels[search->queue[begin]] = level;
        /* The two halves of `stale` take turns to be read and to be written. */
        for (size_t half = 0; squares < end; half = search->graph->count - half) {
            end = offer_to_neighbours(search, squares, end, search->stale + half);
            squares = search->stale + half;
        }
    }
    return !search->profiles.failed;
}
