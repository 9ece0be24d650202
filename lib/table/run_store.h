/* A route is a few straight runs, each of which repeats one leap. A table works out its runs once
 * it has given enough routes to repay the work, and keeps them here until it is closed. Any thread
 * may use the store. One thread makes the runs, and the others go on without them meanwhile. */
#ifndef TABLE_RUN_STORE_H
#define TABLE_RUN_STORE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* The runs of a maze, or of one grid in one orientation. */
struct run_slot {
    _Atomic(void *) runs; /* NULL until the runs are complete */
    atomic_size_t demand; /* how many squares of routes have been walked without the runs */
    atomic_bool claimed;  /* A thread has made the runs, is making them, or has found no room. */
};

struct run_store {
    atomic_size_t bytes;
    size_t slot_count;
    struct run_slot slots[];
};

/* Returns NULL if memory runs out. */
struct run_store *knight__new_run_store(size_t slot_count);
void knight__free_run_store(struct run_store *store);

static inline const void *stored_runs(struct run_slot *slot) {
    return atomic_load_explicit(&slot->runs, memory_order_acquire);
}

static inline void store_runs(struct run_slot *slot, void *runs) {
    atomic_store_explicit(&slot->runs, runs, memory_order_release);
}

/* The size of a slot's runs. Making an entry takes about as long as walking a square without it. */
struct run_size {
    size_t entries, entry_bytes;
};

/* Counts `squares` more of demand. If the runs are now due and there is room for them, this
 * function returns zeroed memory, which the caller fills and gives to store_runs. */
void *knight__claim_runs(struct run_store *store, struct run_slot *slot, size_t squares,
                         struct run_size size);

#endif
