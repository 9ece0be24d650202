/* A set of runs of bytes, each kept once. A hash finds candidates, and their bytes are compared. */
#ifndef GENERATE_DISTINCT_H
#define GENERATE_DISTINCT_H

#include "util/buffer.h"
#include "util/cpu.h"

#include <stdint.h>

struct distinct_slot {
    uint32_t hash;
    uint32_t end; /* where the run ends in `bytes`, or 0 for an empty slot */
};

struct distinct {
    struct buffer bytes; /* the runs, end to end, in the order in which they first came */
    struct distinct_slot *slots;
    size_t slot_count, used; /* The count is 0 or a power of two; at most half are used. */
};

static inline void distinct_free(struct distinct *set) {
    buffer_free(&set->bytes);
    free(set->slots);
    *set = (struct distinct){0};
}

/* Makes room for `runs` more runs of up to `size` bytes. Returns false if memory runs out. */
static inline bool distinct_reserve(struct distinct *set, size_t runs, size_t size) {
    if (!buffer_reserve(&set->bytes, set->bytes.size + runs * size)) return false;
    size_t count = set->slot_count ? set->slot_count : 1;
    while (count < 2 * (set->used + runs))
        count *= 2;
    if (count == set->slot_count) return true;
    struct distinct_slot *slots = calloc(count, sizeof *slots);
    if (!slots) return false;
    for (size_t i = 0; i < set->slot_count; i++) {
        if (set->slots[i].end == 0) continue;
        size_t place = set->slots[i].hash & (count - 1);
        while (slots[place].end != 0)
            place = (place + 1) & (count - 1);
        slots[place] = set->slots[i];
    }
    free(set->slots);
    set->slots = slots;
    set->slot_count = count;
    return true;
}

/* The hash reads eight bytes at a time, so `bytes` must be padded with zeros to a multiple of
 * eight. No byte of a table depends on the hash. */
static inline uint32_t hash_words(const void *bytes, size_t size) {
    uint64_t hash = size;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash += (word ^ word >> 29) * (0x9e3779b97f4a7c15 + at * UINT64_C(0x2545f4914f6cdd1e));
    }
    return (uint32_t)((hash ^ hash >> 32) * 0xd6e8feb86659fd93 >> 32);
}

/* Prefetches the slot of `far_hash`, and the run of `near_hash`, whose slot was fetched earlier. */
static inline void distinct_prefetch(const struct distinct *set, uint32_t far_hash,
                                     uint32_t near_hash) {
    const size_t mask = set->slot_count - 1, end = set->slots[near_hash & mask].end;
    PREFETCH(&set->slots[far_hash & mask]);
    PREFETCH((const char *)set->bytes.data + end - (end > 0));
}

/* Returns the offset of the run in set->bytes, and adds the run if it is new. The caller has
 * reserved room. Runs of different sizes must have different hashes. */
static inline size_t distinct_add(struct distinct *set, const void *bytes, size_t size,
                                  uint32_t hash) {
    const size_t mask = set->slot_count - 1;
    size_t place = hash & mask;
    for (; set->slots[place].end != 0; place = (place + 1) & mask) {
        const struct distinct_slot slot = set->slots[place];
        if (slot.hash == hash && slot.end >= size &&
            memcmp((const char *)set->bytes.data + slot.end - size, bytes, size) == 0)
            return slot.end - size;
    }
    memcpy((char *)set->bytes.data + set->bytes.size, bytes, size);
    set->bytes.size += size;
    set->slots[place] = (struct distinct_slot){hash, (uint32_t)set->bytes.size};
    set->used++;
    return set->bytes.size - size;
}

#endif
