#include "distinct.h"

bool knight__distinct_reserve(struct distinct *set, size_t runs, size_t size) {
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

void knight__distinct_clear(struct distinct *set) {
    enum { SPARSE = 64, FEW_SLOTS = 1024 };
    /* Many small sets after a large one must not each pay for clearing its slots. */
    if (set->used * SPARSE + FEW_SLOTS < set->slot_count)
        knight__distinct_free(set);
    else if (set->slots)
        memset(set->slots, 0, set->slot_count * sizeof *set->slots);
    set->used = set->bytes.size = 0;
}

void knight__distinct_free(struct distinct *set) {
    buffer_free(&set->bytes);
    free(set->slots);
    *set = (struct distinct){0};
}
