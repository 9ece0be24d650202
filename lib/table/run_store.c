#include "run_store.h"

#include <stdlib.h>

enum { MOST_RUN_BYTES = 16 << 20 };

struct run_store *knight__new_run_store(size_t slot_count) {
    struct run_store *store = calloc(1, sizeof *store + slot_count * sizeof *store->slots);
    if (store) store->slot_count = slot_count;
    return store;
}

void knight__free_run_store(struct run_store *store) {
    if (!store) return;
    for (size_t i = 0; store->bytes > 0 && i < store->slot_count; i++)
        free(store->slots[i].runs);
    free(store);
}

void *knight__claim_runs(struct run_store *store, struct run_slot *slot, size_t squares,
                         struct run_size size) {
    if (slot->claimed || atomic_fetch_add(&slot->demand, squares) + squares < size.entries)
        return NULL;
    if (size.entries > MOST_RUN_BYTES / size.entry_bytes) slot->claimed = true;
    if (atomic_exchange(&slot->claimed, true)) return NULL;

    const size_t bytes = size.entries * size.entry_bytes;
    const bool fits = atomic_fetch_add(&store->bytes, bytes) + bytes <= MOST_RUN_BYTES;
    void *runs = fits ? calloc(1, bytes) : NULL;
    if (!runs) store->bytes -= bytes;
    return runs;
}
