/* A square's profile is its distances from all the hubs of a gate, less the least of them, which is
 * the square's level. A search meets few distinct profiles. So a square holds only a profile's
 * number. */
#ifndef MAZE_PROFILES_H
#define MAZE_PROFILES_H

#include "table/hubs.h"

/* A byte for each hub, of at most NEAR_SPREAD. In a gate with fewer hubs, the spare bytes repeat
 * the first hub's. */
struct profile {
    uint8_t of[GATE_HUBS];
};

enum { PROFILE_INDEX_BITS = 13, MOST_PROFILES = 1 << 26 };

struct profiles {
    struct profile *all; /* by number; profile 0 is all zero, and stands for no profile */
    uint32_t *rows;      /* for each profile, a number that its user may set; it begins as 0 */
    uint32_t count, room;
    bool failed; /* Memory ran out, so later results mean nothing. */
    /* The index keeps the latest profile for each hash. An older one may then be stored twice. */
    uint32_t index[1 << PROFILE_INDEX_BITS];
};

/* Forgets every profile. Before the first call, `profiles` must be all zero. */
void knight__clear_profiles(struct profiles *profiles);
void knight__free_profiles(struct profiles *profiles);

/* Returns a number for the profile, or 0 if memory runs out. An equal profile that was added before
 * usually gives the same number, but the index may have forgotten that profile. */
uint32_t knight__add_profile(struct profiles *profiles, const struct profile *profile);

/* The profile that is the lesser, hub by hub, of `own` and `offered` + `rise` (0 to 2). If memory
 * runs out, the result is `own`. */
uint32_t knight__least_profile(struct profiles *profiles, uint32_t own, uint32_t offered,
                               uint8_t rise);

/* Whether `offered` + `rise` is below `own` for any hub. Eight bytes are subtracted at a time, and
 * a byte keeps the high bit that it is given unless it has to borrow. */
static inline bool has_gain(const struct profile *own, const struct profile *offered,
                            uint32_t rise) {
    const uint64_t ones = 0x0101010101010101, raise = (0x80 + rise) * ones;
    uint64_t no_gain = UINT64_MAX;
    for (size_t hub = 0; hub < GATE_HUBS; hub += sizeof(uint64_t)) {
        uint64_t a, b;
        memcpy(&a, own->of + hub, sizeof a);
        memcpy(&b, offered->of + hub, sizeof b);
        no_gain &= b + raise - a;
    }
    return (~no_gain & 0x80 * ones) != 0;
}

#endif
