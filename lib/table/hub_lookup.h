/* A distance by hubs. This code is compiled once for any CPU and once for AVX2, and only the three
 * functions of a `struct hub_arithmetic` differ. Nothing is checked, as parse_maze.c has done that.
 *
 * No route through a gate is shorter than the sum of the two groups' bases, the gate's "floor". So
 * a lookup first reads the gate with the lowest floor. It then reads only the "rivals": the gates
 * whose floor is below that first result. */
#ifndef TABLE_HUB_LOOKUP_H
#define TABLE_HUB_LOOKUP_H

#include "hubs.h"
#include "util/cpu.h"

/* The floors of some gates are the sums of two arrays. */
struct floors {
    const uint16_t *a, *b;
    uint32_t count;
};

/* To find the lowest floor, a gate's number is put in this many bits below its floor. */
enum { GATE_BITS = 16 };

struct hub_arithmetic {
    /* Gives a gate with the lowest floor, or 0 if there is no gate. */
    uint32_t (*lowest_floor)(struct floors floors);
    /* Gives a bit for each of the first GATES_AT_ONCE gates whose floor is at most `most`. */
    uint32_t (*floors_up_to)(struct floors floors, uint16_t most);
    /* Gives the least sum of two rows, byte by byte. */
    uint32_t (*least_sum)(const uint8_t *a, const uint8_t *b);
};

/* The gates that two squares share. */
struct shared_gates {
    uint32_t pairs[2], places[2]; /* each square's first pair, and its place in its group */
    uint32_t count;
};

ALWAYS_INLINE static inline struct shared_gates find_shared_gates(const struct hubs *hubs,
                                                                  struct ends ends) {
    const uint32_t low = ends.earlier / PLACES, high = ends.later / PLACES;
    /* Two spans of one level together cover the groups from `low` to `high`. */
    const uint32_t level = highest_bit(2 * (high - low) + 1);
    const uint16_t *const shared = hubs->shared + (size_t)level * hubs->group_count;
    const uint32_t first = shared[low], second = shared[high - (1U << level) / 2];
    return (struct shared_gates){{hubs->first_pair[low], hubs->first_pair[high]},
                                 {ends.earlier % PLACES, ends.later % PLACES},
                                 first < second ? first : second};
}

ALWAYS_INLINE static inline struct floors
floors_from(const struct hubs *hubs, const struct shared_gates *gates, uint32_t first) {
    return (struct floors){hubs->floors + gates->pairs[0] + first,
                           hubs->floors + gates->pairs[1] + first, gates->count - first};
}

/* The way through one gate, as far as it has been read. */
struct passage {
    const uint8_t *a, *b; /* for each square: its entry, and later its row */
    uint32_t moves;       /* the bases, and later the offsets too */
};

ALWAYS_INLINE static inline struct passage
read_pairs(const struct hubs *hubs, const struct shared_gates *gates, uint32_t gate) {
    const struct hub_pair a = load_hub_pair(hubs->pairs +
                                            (size_t)(gates->pairs[0] + gate) * HUB_PAIR_SIZE),
                          b = load_hub_pair(hubs->pairs +
                                            (size_t)(gates->pairs[1] + gate) * HUB_PAIR_SIZE);
    return (struct passage){hubs->entries + (size_t)(a.block + gates->places[0]) * HUB_ENTRY_SIZE,
                            hubs->entries + (size_t)(b.block + gates->places[1]) * HUB_ENTRY_SIZE,
                            a.base + b.base};
}

ALWAYS_INLINE static inline struct passage read_entries(const struct hubs *hubs,
                                                        struct passage passage) {
    const uint32_t a = load_u32(passage.a), b = load_u32(passage.b);
    return (struct passage){hubs->rows + (size_t)row_of_entry(a) * GATE_HUBS,
                            hubs->rows + (size_t)row_of_entry(b) * GATE_HUBS,
                            passage.moves + offset_of_entry(a) + offset_of_entry(b)};
}

ALWAYS_INLINE static inline uint32_t read_rows(struct hub_arithmetic with, struct passage passage) {
    return passage.moves + with.least_sum(passage.a, passage.b);
}

/* The rivals among GATES_AT_ONCE gates from `first`. `best`, at least 1, came from the gate `read`.
 */
ALWAYS_INLINE static inline uint32_t find_rivals(struct hub_arithmetic with, struct floors floors,
                                                 uint32_t first, uint32_t read, uint32_t best) {
    const uint32_t own = (uint32_t)(read - first < GATES_AT_ONCE) << read % GATES_AT_ONCE;
    return with.floors_up_to(floors, (uint16_t)(best <= UINT16_MAX ? best - 1 : UINT16_MAX)) & ~own;
}

ALWAYS_INLINE static inline int32_t look_up_one(struct hub_arithmetic with, const struct hubs *hubs,
                                                struct ends ends, int32_t least) {
    const struct shared_gates gates = find_shared_gates(hubs, ends);
    if (gates.count == 0) return KNIGHT_UNREACHABLE;
    const uint32_t lowest = with.lowest_floor(floors_from(hubs, &gates, 0));
    uint32_t best = read_rows(with, read_entries(hubs, read_pairs(hubs, &gates, lowest)));
    for (uint32_t first = 0; first < gates.count && best > (uint32_t)least;
         first += GATES_AT_ONCE) {
        uint32_t rivals = find_rivals(with, floors_from(hubs, &gates, first), first, lowest, best);
        for (; rivals; rivals &= rivals - 1) {
            const struct passage passage = read_pairs(hubs, &gates, first + lowest_bit(rivals));
            const uint32_t moves = read_rows(with, read_entries(hubs, passage));
            best = moves < best ? moves : best;
        }
    }
    return (int32_t)best;
}

/* ---- Many lookups ----
 *
 * Each load of a lookup waits for the load before it, and most miss the cache. So all the lookups
 * take one step before any takes its next step, and their misses overlap. */

enum { MOST_RIVALS = 2 * LOOKUPS_AT_ONCE };

/* Many passages, with an array for each member. */
struct passages {
    const uint8_t *a[MOST_RIVALS], *b[MOST_RIVALS];
    uint32_t moves[MOST_RIVALS];
};

ALWAYS_INLINE static inline struct passage passage_at(const struct passages *all, size_t i) {
    return (struct passage){all->a[i], all->b[i], all->moves[i]};
}

/* Keeps a passage for its next step, and prefetches what that step will read. */
ALWAYS_INLINE static inline void put_passage(struct passages *all, size_t i,
                                             struct passage passage) {
    PREFETCH(all->a[i] = passage.a);
    PREFETCH(all->b[i] = passage.b);
    all->moves[i] = passage.moves;
}

/* The lookups of one call. */
struct lookups {
    struct shared_gates gates[LOOKUPS_AT_ONCE];
    uint32_t lowest[LOOKUPS_AT_ONCE]; /* the gate with the lowest floor */
    uint32_t best[LOOKUPS_AT_ONCE];   /* the least distance so far */
    struct passages passages;
    uint32_t query_of[MOST_RIVALS]; /* for each passage through a rival */
};

ALWAYS_INLINE static inline void read_lowest_gates(struct hub_arithmetic with,
                                                   const struct hubs *hubs, struct lookups *all,
                                                   size_t count) {
    for (size_t i = 0; i < count; i++)
        all->lowest[i] = with.lowest_floor(floors_from(hubs, &all->gates[i], 0));
    for (size_t i = 0; i < count; i++)
        put_passage(&all->passages, i, read_pairs(hubs, &all->gates[i], all->lowest[i]));
    for (size_t i = 0; i < count; i++)
        put_passage(&all->passages, i, read_entries(hubs, passage_at(&all->passages, i)));
    for (size_t i = 0; i < count; i++)
        all->best[i] = read_rows(with, passage_at(&all->passages, i));
}

/* Finishes `count` passages whose pairs have been read. */
ALWAYS_INLINE static inline void finish_rivals(struct hub_arithmetic with, const struct hubs *hubs,
                                               struct lookups *all, size_t count) {
    /* With the offsets, many rivals are seen to be no better, and their rows are not read. */
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const struct passage passage = read_entries(hubs, passage_at(&all->passages, i));
        const uint32_t query = all->query_of[kept] = all->query_of[i];
        put_passage(&all->passages, kept, passage);
        kept += passage.moves < all->best[query];
    }
    for (size_t i = 0; i < kept; i++) {
        const uint32_t moves = read_rows(with, passage_at(&all->passages, i));
        uint32_t *const best = &all->best[all->query_of[i]];
        *best = moves < *best ? moves : *best;
    }
}

/* Reads the rivals of some queries, among GATES_AT_ONCE gates from `first`. In each round, every
 * query that has a rival left gives up one. So no branch depends on one query's number of rivals.
 */
ALWAYS_INLINE static inline void read_rivals(struct hub_arithmetic with, const struct hubs *hubs,
                                             struct lookups *all, const uint32_t *queries,
                                             size_t count, uint32_t first) {
    uint32_t rivals[LOOKUPS_AT_ONCE], owners[LOOKUPS_AT_ONCE];
    size_t left = 0, passages = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t query = owners[left] = queries[i];
        rivals[left] = find_rivals(with, floors_from(hubs, &all->gates[query], first), first,
                                   all->lowest[query], all->best[query]);
        left += rivals[left] != 0;
    }
    while (left > 0) {
        size_t kept = 0;
        for (size_t i = 0; i < left; i++) {
            const uint32_t bits = rivals[i], query = all->query_of[passages + i] = owners[i];
            put_passage(&all->passages, passages + i,
                        read_pairs(hubs, &all->gates[query], first + lowest_bit(bits)));
            owners[kept] = query;
            rivals[kept] = bits & (bits - 1);
            kept += rivals[kept] != 0;
        }
        passages += left;
        left = kept;
        if (left > 0 && passages + left <= MOST_RIVALS) continue;
        finish_rivals(with, hubs, all, passages);
        passages = 0;
    }
}

ALWAYS_INLINE static inline void look_up_many(struct hub_arithmetic with, const struct hubs *shared,
                                              const struct ends *ends, size_t count,
                                              int32_t *moves) {
    const struct hubs copy = *shared, *const hubs = &copy; /* No write can change this copy. */
    struct lookups all;
    for (size_t i = 0; i < count; i++) {
        all.gates[i] = find_shared_gates(hubs, ends[i]);
        PREFETCH(hubs->floors + all.gates[i].pairs[0]);
        PREFETCH(hubs->floors + all.gates[i].pairs[1]);
    }
    read_lowest_gates(with, hubs, &all, count);

    uint32_t unsure[LOOKUPS_AT_ONCE]; /* the queries that may have more rivals */
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        unsure[left] = (uint32_t)i;
        left += all.best[i] > (uint32_t)moves[i];
    }
    for (uint32_t first = 0; left > 0; first += GATES_AT_ONCE) {
        read_rivals(with, hubs, &all, unsure, left, first);
        size_t kept = 0;
        for (size_t i = 0; i < left; i++) {
            const uint32_t query = unsure[kept] = unsure[i];
            kept += (all.gates[query].count > first + GATES_AT_ONCE) & (all.best[query] > 0);
        }
        left = kept;
    }
    for (size_t i = 0; i < count; i++)
        moves[i] = all.gates[i].count > 0 ? (int32_t)all.best[i] : KNIGHT_UNREACHABLE;
}

#if HAVE_AVX2
int32_t knight__hub_distance_avx2(const struct hubs *hubs, struct ends ends, int32_t least);
void knight__hub_distances_avx2(const struct hubs *hubs, const struct ends *ends, size_t count,
                                int32_t *moves);
#endif

#endif
