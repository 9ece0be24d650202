/* Searching a maze from all the squares of a group at once. */
#ifndef GENERATE_MAZE_SEARCH_H
#define GENERATE_MAZE_SEARCH_H

#include "groups.h"
#include "util/cpu.h"

/* A byte for each start of the group. */
struct byte_lanes {
    _Alignas(PLACES) uint8_t lane[PLACES];
};

/* A square, in the order in which a plain search from the whole group reaches it. */
struct visit {
    uint32_t neighbours[LEAP_COUNT]; /* their visits */
    uint32_t square;
    uint32_t parent; /* the visit that it was reached from */
    uint32_t level;  /* the distance from the nearest start */
    bool stale;      /* It is on the list of those to be done again. */
};

struct maze_search;

/* Settles the distances of the visits from `begin` to `end`, which are one level. */
typedef void level_settler(const struct maze_search *search, uint32_t begin, uint32_t end);

/* One for each thread. */
struct maze_search {
    const struct maze_graph *graph;
    level_settler *settle;
    uint32_t *visit_of, *levels; /* for each square */
    uint32_t visit_count;
    struct visit *visits;
    uint32_t *stale_list;
    struct byte_lanes *distances; /* for each visit, from each start, modulo 256 */
    void *memory;                 /* which holds `distances` */
};

/* False if memory is out. The caller frees the search either way. */
bool knight__maze_search_begin(struct maze_search *search, const struct maze_graph *graph);
void knight__maze_search_free(struct maze_search *search);

/* Finds the distances from up to PLACES starts, which are within GROUP_SPREAD of each other, to all
 * of their part. A lane with no start holds the distance from the nearest one. */
void knight__maze_search(struct maze_search *search, const uint32_t *starts, uint32_t count);

/* The first PLACES visits are no squares. Each is the parent of one start, a move before it. */
enum { FIRST_VISIT = PLACES };

/* Sets a visit's distances to one more than the least of its parent's and its neighbours', lane by
 * lane. Visits from `end` on have none yet, and are left out. Returns a bit for
 * each neighbour to which this visit now offers a shorter way. */
typedef uint32_t visit_relaxer(struct byte_lanes *distances, const struct visit *visit,
                               uint32_t here, uint32_t end);

/* The body of a level_settler. It is inline so that each instruction set's `relax` is too. */
ALWAYS_INLINE static inline void settle_level(const struct maze_search *search, uint32_t begin,
                                              uint32_t end, visit_relaxer *relax) {
    struct visit *const visits = search->visits;
    uint32_t *const stale_list = search->stale_list, stale_count = 0;
    while (begin < end || stale_count > 0) {
        const uint32_t known = begin, here = begin < end ? begin++ : stale_list[--stale_count];
        visits[here].stale = false;
        for (uint32_t left = relax(search->distances, &visits[here], here, known); left;
             left &= left - 1) {
            const uint32_t there = visits[here].neighbours[lowest_bit(left)];
            if (there >= known) continue;
            stale_list[stale_count] = there;
            stale_count += !visits[there].stale;
            visits[there].stale = true;
        }
    }
}

#if HAVE_AVX2
level_settler knight__settle_level_avx2;
#endif

#endif
