#include "profiles.h"
#include "distinct.h"

static bool grow_profiles(struct profiles *profiles) {
    const uint32_t room = profiles->room ? 2 * profiles->room : 1024;
    struct profile *const all =
        room <= MOST_PROFILES ? realloc(profiles->all, room * sizeof *all) : NULL;
    if (!all) return false;
    profiles->all = all;
    uint32_t *const rows = realloc(profiles->rows, room * sizeof *rows);
    if (!rows) return false;
    profiles->rows = rows;
    profiles->room = room;
    return true;
}

/* Returns the new profile's number, or 0 if memory runs out. */
static inline uint32_t append_profile(struct profiles *profiles, const struct profile *profile) {
    if (profiles->count == profiles->room && !grow_profiles(profiles)) {
        profiles->failed = true;
        return 0;
    }
    profiles->all[profiles->count] = *profile;
    profiles->rows[profiles->count] = 0;
    return profiles->count++;
}

void knight__clear_profiles(struct profiles *profiles) {
    memset(profiles->index, 0, sizeof profiles->index);
    profiles->count = 0;
    append_profile(profiles, &(struct profile){{0}});
}

void knight__free_profiles(struct profiles *profiles) {
    free(profiles->all);
    free(profiles->rows);
}

static inline bool same_profile(const struct profile *a, const struct profile *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static inline uint32_t keep_profile(struct profiles *profiles, const struct profile *profile) {
    uint32_t *const known =
        &profiles->index[hash_words(profile, sizeof *profile) >> (32 - PROFILE_INDEX_BITS)];
    if (*known == 0 || !same_profile(&profiles->all[*known], profile))
        *known = append_profile(profiles, profile);
    return *known;
}

uint32_t knight__add_profile(struct profiles *profiles, const struct profile *profile) {
    return keep_profile(profiles, profile);
}

uint32_t knight__least_profile(struct profiles *profiles, uint32_t own, uint32_t offered,
                               uint8_t rise) {
    const uint8_t *const a = profiles->all[own].of, *const b = profiles->all[offered].of;
    struct profile least;
    for (size_t i = 0; i < GATE_HUBS; i++) {
        const uint8_t raised = (uint8_t)(b[i] + rise);
        least.of[i] = raised < a[i] ? raised : a[i];
    }
    const uint32_t number = keep_profile(profiles, &least);
    return number != 0 ? number : own;
}
