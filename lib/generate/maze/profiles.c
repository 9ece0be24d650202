#include "profiles.h"
#include "distinct.h"

enum { CACHE_LINE = 64 };

/* Neighbouring bundles meet the same profiles, so they are kept until there are this many. */
enum { MOST_KEPT = 1024 };

void knight__profiles_begin(struct profiles *profiles) {
    if (profiles->count == 0) {
        for (uint64_t i = 0; i < COUNT_OF(profiles->weights.words); i++)
            profiles->weights.words[i] = (int16_t)(hash_words(&i, sizeof i) >> 17 | 1);
    } else if (profiles->count < MOST_KEPT) {
        return;
    }
    memset(profiles->memos, 0, sizeof profiles->memos);
    memset(profiles->index, 0, sizeof profiles->index);
    profiles->count = 1;
}

static bool grow_profiles(struct profiles *profiles) {
    const uint32_t room = profiles->room ? 2 * profiles->room : 256;
    char *memory = room <= MOST_PROFILES ? malloc(room * sizeof *profiles->all + CACHE_LINE) : NULL;
    if (!memory) return false;
    struct profile *all = (void *)(memory + -(uintptr_t)memory % CACHE_LINE);
    if (profiles->room) memcpy(all, profiles->all, profiles->room * sizeof *all);
    free(profiles->memory);
    profiles->memory = memory;
    profiles->all = all;
    profiles->room = room;
    return true;
}

/* Compilers turn this loop into one multiply-and-add instruction for each vector. */
static inline uint32_t hash_profile(const struct profiles *profiles,
                                    const struct profile *profile) {
    uint32_t sum = 0;
    for (size_t i = 0; i < COUNT_OF(profile->words); i++)
        sum += (uint32_t)(profile->words[i] * profiles->weights.words[i]);
    return sum * 0x9e3779b1;
}

static inline bool same_profile(const struct profile *a, const struct profile *b) {
    uint8_t differences = 0;
    for (size_t i = 0; i < sizeof *a; i++)
        differences |= a->of[i] ^ b->of[i];
    return differences == 0;
}

/* Keeps the profile just written at all[count], unless an equal is known. Returns its number. */
static inline uint32_t keep_next(struct profiles *profiles) {
    const struct profile *next = &profiles->all[profiles->count];
    const uint32_t hash = hash_profile(profiles, next), slot = hash >> (32 - PROFILE_INDEX_BITS),
                   known = profiles->index[slot].number;
    if (known != 0 && profiles->index[slot].hash == hash &&
        same_profile(&profiles->all[known], next))
        return known;
    profiles->index[slot].hash = hash;
    return profiles->index[slot].number = profiles->count++;
}

static bool has_room(struct profiles *profiles) {
    profiles->failed |= profiles->count >= profiles->room && !grow_profiles(profiles);
    return !profiles->failed;
}

uint32_t knight__add_profile(struct profiles *profiles, const struct profile *profile) {
    if (!has_room(profiles)) return 0;
    profiles->all[profiles->count] = *profile;
    return keep_next(profiles);
}

uint32_t knight__find_least(struct profiles *profiles, uint32_t own, uint32_t offered,
                            uint8_t rise) {
    if (!has_room(profiles)) return own;
    const uint8_t *restrict a = profiles->all[own].of, *restrict b = profiles->all[offered].of;
    uint8_t *restrict least = profiles->all[profiles->count].of, gains = 0;
    for (size_t i = 0; i < sizeof(struct profile); i++) {
        const uint8_t raised = (uint8_t)(b[i] + rise);
        least[i] = raised < a[i] ? raised : a[i];
        gains |= least[i] ^ a[i];
    }
    return gains ? keep_next(profiles) : own;
}
