/* One breadth-first search from all the hubs together gives each square its level. As it goes, each
 * square offers its own distances, plus one, to its neighbours, which keep the lesser for each hub.
 * A square that has made its offer and then learns a shorter way is "stale", and offers again
 * before the next level. When no square changes any more, every distance is exact.
 *
 * A square holds only the number of its profile, so a step that changes nothing writes nothing. */
#include "search.h"
#include "util/cpu.h"

/* A square's state is 0 until the search reaches the square. The state then holds the two low bits
 * of the level, the DONE bit, and the number of a profile. */
enum { LEVEL_MASK = 3, DONE = 4, PROFILE_SHIFT = 3 };

/* The steps of a square are prefetched this many squares before its turn. A list may end sooner,
 * but whatever follows it in memory is the number of some square too. */
enum { LOOK_AHEAD = 6 };

bool knight__begin_gate_search(struct gate_search *search, const struct maze_graph *graph,
                               const struct dissection *dissection) {
    const size_t room = (size_t)graph->count + 2 * LOOK_AHEAD + 1;
    search->graph = graph;
    search->dissection = dissection;
    search->states = calloc(room, sizeof *search->states);
    search->levels = calloc(room, sizeof *search->levels);
    search->queue = calloc(room, sizeof *search->queue);
    search->stale = calloc(2 * room, sizeof *search->stale);
    return search->states && search->levels && search->queue && search->stale;
}

void knight__free_gate_search(struct gate_search *search) {
    free(search->states);
    free(search->levels);
    free(search->queue);
    free(search->stale);
    knight__free_profiles(&search->profiles);
}

/* A hub's distances from the other hubs begin at NEAR_SPREAD, which is an upper bound. */
static void place_hubs(struct gate_search *search, const struct gate *gate) {
    for (uint32_t i = 0; i < gate->hub_count; i++) {
        struct profile profile;
        memset(profile.of, NEAR_SPREAD, GATE_HUBS);
        profile.of[i] = 0;
        memset(profile.of + gate->hub_count, profile.of[0], GATE_HUBS - gate->hub_count);
        const uint32_t hub = search->queue[i] = search->dissection->hubs[gate->first_hub + i];
        search->states[hub] = knight__add_profile(&search->profiles, &profile) << PROFILE_SHIFT;
    }
}

/* The part of a search that changes as it goes. */
struct frontier {
    uint32_t first_square, square_count; /* of the region */
    uint32_t *tail;                      /* of the queue */
};

/* Each of `squares` offers its distances to its neighbours, and is marked DONE. Neighbours that
 * were DONE and have changed are listed at `stale`. Returns the end of that list. */
static uint32_t *offer_to_neighbours(struct gate_search *search, struct frontier *frontier,
                                     const uint32_t *squares, const uint32_t *end,
                                     uint32_t *stale) {
    const uint32_t *const first_step = search->graph->first_step, *const steps =
                                                                      search->graph->steps;
    const uint32_t first_square = frontier->first_square, square_count = frontier->square_count;
    struct profiles *const profiles = &search->profiles;
    uint32_t *const states = search->states, *tail = frontier->tail;
    for (; squares < end; squares++) {
        PREFETCH(&first_step[squares[2 * LOOK_AHEAD]]);
        PREFETCH(&steps[first_step[squares[LOOK_AHEAD]]]);
        const uint32_t here = *squares, own = states[here];
        const uint32_t offer = (own & ~(uint32_t)(LEVEL_MASK | DONE)) | ((own + 1) & LEVEL_MASK);
        states[here] = own | DONE;
        const uint32_t *const last = steps + first_step[here + 1];
        for (const uint32_t *step = steps + first_step[here]; step < last; step++) {
            const uint32_t there = *step, old = states[there];
            if (old == 0) {
                if (there - first_square >= square_count) continue;
                states[there] = offer;
                *tail++ = there;
                continue;
            }
            const uint32_t known = old >> PROFILE_SHIFT, offered = offer >> PROFILE_SHIFT,
                           rise = (offer - old) & LEVEL_MASK;
            if (known == offered || !has_gain(&profiles->all[known], &profiles->all[offered], rise))
                continue;
            states[there] = knight__least_profile(profiles, known, offered, (uint8_t)rise)
                                << PROFILE_SHIFT |
                            (old & LEVEL_MASK);
            *stale = there;
            stale += (old & DONE) != 0;
        }
    }
    frontier->tail = tail;
    return stale;
}

static void search_gate(struct gate_search *search, const struct gate *gate) {
    place_hubs(search, gate);
    struct frontier frontier = {search->dissection->first_square[gate->region.first],
                                squares_in_region(search->dissection, gate->region),
                                search->queue + gate->hub_count};
    const uint32_t *head = search->queue;
    for (uint32_t level = 0; head < frontier.tail && !search->profiles.failed; level++) {
        const uint32_t *squares = head, *end = frontier.tail;
        for (; head < end; head++)
            search->levels[*head] = level;
        /* The two halves of `stale` take turns to be read and to be written. */
        for (size_t half = 0; squares < end && !search->profiles.failed;
             half = search->graph->count + 1 - half) {
            end = offer_to_neighbours(search, &frontier, squares, end, search->stale + half);
            squares = search->stale + half;
        }
    }
}

/* ---- Blocks ---- */

/* Writes a group's base and block, and clears its squares for the next search. `rows` has room for
 * a row for each square. */
static void take_block(struct gate_search *search, uint32_t first, uint32_t size,
                       struct buffer *rows, uint32_t *words) {
    uint32_t *const states = search->states + first;
    const uint32_t *const levels = search->levels + first;
    uint32_t base = FAR_BASE;
    for (uint32_t i = 0; i < size; i++) {
        const uint32_t level = levels[i] | (states[i] == 0 ? FAR_BASE : 0);
        base = level < base ? level : base;
    }
    *words++ = base;
    for (uint32_t i = 0; i < size; i++) {
        /* A square that is farther than an offset can say has a shorter way outside the region. */
        const bool is_far = states[i] == 0 || levels[i] - base >= FAR_OFFSET;
        const uint32_t profile = is_far ? 0 : states[i] >> PROFILE_SHIFT;
        uint32_t *const row =
            &search->profiles.rows[profile]; /* It holds the row's number plus 1. */
        if (*row == 0) {
            memcpy((char *)rows->data + rows->size, &search->profiles.all[profile], GATE_HUBS);
            *row = (uint32_t)((rows->size += GATE_HUBS) / GATE_HUBS);
        }
        words[i] = hub_entry(*row - 1, is_far ? FAR_OFFSET : levels[i] - base);
        states[i] = 0;
    }
}

/* Returns false if memory runs out. */
static bool take_blocks(struct gate_search *search, struct region region,
                        struct found_blocks *found) {
    for (uint32_t group = region.first; group < region.end; group++) {
        const uint32_t size = search->dissection->groups[group].size;
        uint32_t *const words = buffer_extend(&found->words, (1 + size) * sizeof *words);
        if (!words ||
            !buffer_reserve(&found->rows, found->rows.size + size * sizeof(struct profile)))
            return false;
        take_block(search, search->dissection->first_square[group], size, &found->rows, words);
    }
    return true;
}

bool knight__search_gates(struct gate_search *search, size_t first, size_t end,
                          struct found_blocks *found) {
    /* Small regions meet the same profiles, so they are kept until there are this many. */
    enum { MOST_KEPT = 4096 };
    found->rows.size = found->words.size = 0;
    for (size_t i = first; i < end; i++) {
        if (i == first || search->profiles.count > MOST_KEPT)
            knight__clear_profiles(&search->profiles);
        const struct gate *const gate = gate_at(search->dissection, i);
        if (!search->profiles.failed) search_gate(search, gate);
        if (search->profiles.failed || !take_blocks(search, gate->region, found)) return false;
    }
    return true;
}
