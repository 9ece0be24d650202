/* A distance by hubs, in portable code. */
#include "hub_lookup.h"

static uint32_t lowest_floor(struct floors floors) {
    uint32_t lowest = UINT32_MAX << GATE_BITS;
    for (uint32_t gate = 0; gate < floors.count; gate++) {
        const uint32_t floor = (uint32_t)(floors.a[gate] + floors.b[gate]) << GATE_BITS | gate;
        lowest = floor < lowest ? floor : lowest;
    }
    return (uint16_t)lowest;
}

static uint32_t floors_up_to(struct floors floors, uint16_t most) {
    uint32_t bits = 0;
    for (uint32_t gate = 0; gate < floors.count && gate < GATES_AT_ONCE; gate++)
        bits |= (uint32_t)(floors.a[gate] + floors.b[gate] <= most) << gate;
    return bits;
}

static uint32_t least_sum(const uint8_t *a, const uint8_t *b) {
    uint8_t least = UINT8_MAX;
#pragma GCC unroll 1
    for (size_t hub = 0; hub < GATE_HUBS; hub++) {
        const uint8_t sum = (uint8_t)(a[hub] + b[hub]);
        least = sum < least ? sum : least;
    }
    return least;
}

#define PORTABLE_ARITHMETIC ((struct hub_arithmetic){lowest_floor, floors_up_to, least_sum})

int32_t knight__hub_distance(const struct hubs *hubs, struct ends ends, int32_t least) {
#if HAVE_AVX2
    if (knight__cpu_level() >= AVX2_LEVEL) return knight__hub_distance_avx2(hubs, ends, least);
#endif
    return look_up_one(PORTABLE_ARITHMETIC, hubs, ends, least);
}

void knight__hub_distances(const struct hubs *hubs, const struct ends *ends, size_t count,
                           int32_t *moves) {
#if HAVE_AVX2
    if (knight__cpu_level() >= AVX2_LEVEL) {
        knight__hub_distances_avx2(hubs, ends, count, moves);
        return;
    }
#endif
    look_up_many(PORTABLE_ARITHMETIC, hubs, ends, count, moves);
}
