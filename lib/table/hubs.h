/* The sections of format 4 that hold a maze's distances. docs/format.md describes them.
 *
 *     groups | pairs | entries | padding | rows
 *
 * A gate is up to 32 squares, its hubs. A group has a pair for each gate above the group, and the
 * pair leads to a block with an entry for each square of the group. A square's distance from a hub
 * is the pair's base + the entry's offset + the hub's byte in the entry's row. Two squares are as
 * far apart as their least sum over the hubs of the gates that they share. */
#ifndef TABLE_HUBS_H
#define TABLE_HUBS_H

#include "format.h"

enum { HUB_GROUP_SIZE = 5, HUB_PAIR_SIZE = 8, HUB_ENTRY_SIZE = 4 };

/* A row has a byte for each hub of a gate. */
enum { GATE_HUBS = 32, MOST_GATES = UINT16_MAX };

/* FAR_BASE and FAR_OFFSET are the greatest that a table may have. */
enum { OFFSET_BITS = 7, FAR_OFFSET = (1 << OFFSET_BITS) - 1, FAR_BASE = 1 << 24 };

struct hub_group {
    uint32_t size;   /* how many squares the group has */
    uint32_t gates;  /* how many gates lie above it */
    uint32_t shared; /* how many of its first gates the next group has too */
};

static inline struct hub_group load_hub_group(const uint8_t *at) {
    return (struct hub_group){at[0], load_u16(at + 1), load_u16(at + 3)};
}

static inline void store_hub_group(uint8_t *at, struct hub_group group) {
    at[0] = (uint8_t)group.size;
    store_16(at + 1, (int32_t)group.gates);
    store_16(at + 3, (int32_t)group.shared);
}

struct hub_pair {
    uint32_t base;  /* the least distance between the group and the gate */
    uint32_t block; /* the number of the block's first entry */
};

static inline struct hub_pair load_hub_pair(const uint8_t *at) {
    return (struct hub_pair){load_u32(at), load_u32(at + 4)};
}

static inline void store_hub_pair(uint8_t *at, struct hub_pair pair) {
    store_32(at, pair.base);
    store_32(at + 4, pair.block);
}

static inline uint32_t hub_entry(uint32_t row, uint32_t offset) {
    return row << OFFSET_BITS | offset;
}
static inline uint32_t row_of_entry(uint32_t entry) { return entry >> OFFSET_BITS; }
static inline uint32_t offset_of_entry(uint32_t entry) { return entry & FAR_OFFSET; }

/* The rows begin at a multiple of their size, so that none lies in two cache lines. */
static inline uint64_t row_padding(uint64_t offset) { return -offset % GATE_HUBS; }

/* A lookup compares the bases of this many gates at a time. */
enum { GATES_AT_ONCE = 32 };

/* An open table's sections, and an index that is worked out when the table is opened. */
struct hubs {
    const uint8_t *pairs, *entries, *rows;
    uint32_t group_count;
    uint32_t *first_pair; /* for each group; the rest of the index follows it in one allocation */
    /* Each pair's base again, but at most INT16_MAX. GATES_AT_ONCE more can be read at the end. */
    uint16_t *floors;
    /* Level 0 has each group's number of gates. Level n + 1 has, for each group, how many gates the
     * group shares with the one 2^n after it. A level has an entry for each group. */
    uint16_t *shared;
};

/* Two open squares as the table stores them, the greater first. */
struct ends {
    uint32_t later, earlier;
};

static inline struct ends ends_of(uint32_t a, uint32_t b) {
    return (struct ends){a > b ? a : b, a > b ? b : a};
}

enum { PLACES = 64 }; /* A square is stored as its group times PLACES, plus its place there. */

enum { LOOKUPS_AT_ONCE = 128 };

/* `least` is known to be no more than the distance. If it is the distance, the lookup is quicker.
 */
int32_t knight__hub_distance(const struct hubs *hubs, struct ends ends, int32_t least);

/* Does the same for up to LOOKUPS_AT_ONCE ends, at a fraction of the cost. Each entry of `moves`
 * holds that query's `least` before the call. */
void knight__hub_distances(const struct hubs *hubs, const struct ends *ends, size_t count,
                           int32_t *moves);

#endif
