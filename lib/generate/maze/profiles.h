/* A square's profile is its distances from all the starts of a bundle, less its level, which is the
 * least of them. A search meets few distinct profiles. So a square holds just the number of one,
 * and the least of two is worked out once and then remembered. */
#ifndef MAZE_PROFILES_H
#define MAZE_PROFILES_H

#include "groups.h"
#include "util/buffer.h"

/* A place with no start holds the distance from the nearest start of its group. */
struct profile {
    union {
        uint8_t of[BUNDLE_GROUPS * PLACES];
        int16_t words[BUNDLE_GROUPS * PLACES / 2]; /* for hashing */
    };
};

enum { MEMO_BITS = 13, PROFILE_INDEX_BITS = 13, MOST_PROFILES = 1 << 23 };

struct memo {
    uint64_t key; /* never 0 */
    uint32_t least;
};

struct profiles {
    struct profile *all; /* Number 0 stands for none. */
    uint32_t count, room;
    void *memory;
    bool failed;            /* Memory ran out, and since then results mean nothing. */
    struct profile weights; /* of the hash */
    struct memo memos[1 << MEMO_BITS];
    /* This has the latest profile for each hash. An older one may be stored twice, harmlessly. */
    struct {
        uint32_t hash, number;
    } index[1 << PROFILE_INDEX_BITS];
};

/* Call this before each search. The first time, `profiles` is all zero. */
void knight__profiles_begin(struct profiles *profiles);

/* Returns 0 if memory is out. */
uint32_t knight__add_profile(struct profiles *profiles, const struct profile *profile);

uint32_t knight__find_least(struct profiles *profiles, uint32_t own, uint32_t offered,
                            uint8_t rise);

/* The least, start by start, of `own` and of `offered` raised by `rise`, which is 0 to 2. */
static inline uint32_t least_profile(struct profiles *profiles, uint32_t own, uint32_t offered,
                                     uint32_t rise) {
    const uint64_t key = (uint64_t)offered << 32 | (own << 2 | rise);
    struct memo *memo = &profiles->memos[key * 0x9e3779b97f4a7c15 >> (64 - MEMO_BITS)];
    if (memo->key != key)
        *memo = (struct memo){key, knight__find_least(profiles, own, offered, (uint8_t)rise)};
    return memo->least;
}

#endif
