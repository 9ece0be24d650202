/* A square's profile is its distances from all the starts of a bundle, less the least of them,
 * which is the square's level. A search meets few distinct profiles. So a square holds only a
 * profile's number, and the least of two profiles is worked out once and then remembered. */
#ifndef MAZE_PROFILES_H
#define MAZE_PROFILES_H

#include "groups.h"
#include "util/buffer.h"

/* A byte for each place of each group. An unused place holds the least byte of its group. */
struct profile {
    union {
        uint8_t of[BUNDLE_GROUPS * PLACES];
        int16_t words[BUNDLE_GROUPS * PLACES / 2]; /* the same bytes, for hashing */
    };
};

enum { MEMO_BITS = 13, PROFILE_INDEX_BITS = 13, MOST_PROFILES = 1 << 23 };

/* One remembered result of least_profile. */
struct memo {
    uint64_t key; /* never 0 */
    uint32_t least;
};

struct profiles {
    struct profile *all; /* by number; 0 stands for no profile */
    uint32_t count, room;
    void *memory;
    bool failed;            /* Memory ran out, so later results mean nothing. */
    struct profile weights; /* the multipliers of hash_profile */
    struct memo memos[1 << MEMO_BITS];
    /* The index keeps the latest profile for each hash. An older one may then be stored twice. */
    struct {
        uint32_t hash, number;
    } index[1 << PROFILE_INDEX_BITS];
};

/* Call this before each search. Before the first call, `profiles` must be all zero. */
void knight__profiles_begin(struct profiles *profiles);

/* Returns a number for the profile, or 0 if memory runs out. An equal profile that was added before
 * usually gives the same number, but the index may have forgotten that profile. */
uint32_t knight__add_profile(struct profiles *profiles, const struct profile *profile);

/* Works out least_profile when no memo has the result. */
uint32_t knight__find_least(struct profiles *profiles, uint32_t own, uint32_t offered,
                            uint8_t rise);

/* The profile that is the lesser, start by start, of `own` and `offered` + `rise` (0 to 2). */
static inline uint32_t least_profile(struct profiles *profiles, uint32_t own, uint32_t offered,
                                     uint32_t rise) {
    const uint64_t key = (uint64_t)offered << 32 | (own << 2 | rise);
    struct memo *memo = &profiles->memos[key * 0x9e3779b97f4a7c15 >> (64 - MEMO_BITS)];
    if (memo->key != key)
        *memo = (struct memo){key, knight__find_least(profiles, own, offered, (uint8_t)rise)};
    return memo->least;
}

#endif
