#include "lanes.h"

struct lane_layout knight__lane_layout(knight_board board, struct starts region) {
    const size_t row_words = ((size_t)range_size(region.x) + LANES_PER_WORD - 1) / LANES_PER_WORD;
    return (struct lane_layout){board, region, row_words, row_words * (size_t)range_size(region.y)};
}

static size_t row_offset(const struct lane_layout *layout, int32_t y) {
    return (size_t)(y - layout->region.y.begin) * layout->row_words;
}

/* The lanes, in one 64-bit word of a row, of the starts at `x` and beyond. */
static uint64_t lanes_from(const struct lane_layout *layout, size_t word, int32_t x) {
    const int32_t skipped = x - layout->region.x.begin - (int32_t)word * LANES_PER_WORD;
    return skipped <= 0 ? UINT64_MAX : skipped >= LANES_PER_WORD ? 0 : UINT64_MAX << skipped;
}

void knight__lanes_fill(const struct lane_layout *layout, uint64_t *set, struct starts starts) {
    memset(set, 0, layout->words * sizeof *set);
    for (int32_t y = starts.y.begin; y < starts.y.end; y++) {
        const struct range x = starts_in_row(starts, layout->board, y);
        uint64_t *row = set + row_offset(layout, y);
        for (size_t word = 0; word < layout->row_words; word++)
            row[word] = lanes_from(layout, word, x.begin) & ~lanes_from(layout, word, x.end);
    }
}

/* Whether row `y` equals the row `earlier`, in all the columns where row `y` has starts. */
static bool row_repeats(const struct lane_layout *layout, const uint64_t *set, int32_t earlier,
                        int32_t y) {
    const uint64_t *a = set + row_offset(layout, earlier), *b = set + row_offset(layout, y);
    const int32_t first = starts_in_row(layout->region, layout->board, y).begin;
    for (size_t word = 0; word < layout->row_words; word++)
        if ((a[word] ^ b[word]) & lanes_from(layout, word, first)) return false;
    return true;
}

/* The first start from `x` on whose bit equals `wanted`, or the end of the region. */
static int32_t find_lane(const struct lane_layout *layout, const uint64_t *row, int32_t x,
                         bool wanted) {
    const struct range all = layout->region.x;
    while (x < all.end) {
        const int32_t lane = x - all.begin, bit = lane % LANES_PER_WORD;
        const uint64_t word = row[lane / LANES_PER_WORD];
        const uint64_t ahead = (wanted ? word : ~word) >> bit;
        if (ahead) return min32(x + (int32_t)lowest_bit(ahead), all.end);
        x += LANES_PER_WORD - bit;
    }
    return all.end;
}

bool knight__lanes_next_rectangle(const struct lane_layout *layout, const uint64_t *set,
                                  struct starts *rectangle) {
    const struct starts region = layout->region;
    for (;;) {
        if (range_size(rectangle->y) > 0) {
            const uint64_t *row = set + row_offset(layout, rectangle->y.begin);
            rectangle->x.begin = find_lane(layout, row, rectangle->x.end, true);
            rectangle->x.end = find_lane(layout, row, rectangle->x.begin, false);
            if (range_size(rectangle->x) > 0) return true;
        }
        const int32_t top = max32(rectangle->y.end, region.y.begin);
        if (top == region.y.end) return false;
        *rectangle = (struct starts){{region.x.begin, region.x.begin}, {top, top + 1}};
        while (rectangle->y.end < region.y.end && row_repeats(layout, set, top, rectangle->y.end))
            rectangle->y.end++;
    }
}

void knight__pool_reset(struct pool *pool, size_t words, size_t budget) {
    pool->memory.size = 0;
    pool->set_size = sizeof(struct lane_set) + words * sizeof(uint64_t);
    pool->budget = budget;
    pool->first_free = NO_SET;
}

knight_status knight__pool_take(struct pool *pool, uint32_t *number) {
    if (pool->first_free != NO_SET) {
        *number = pool->first_free;
        pool->first_free = pool_set(pool, *number)->link;
    } else {
        *number = (uint32_t)(pool->memory.size / pool->set_size);
        if (pool->memory.size + pool->set_size > pool->budget) return KNIGHT_NO_ROOM;
        if (!buffer_extend(&pool->memory, pool->set_size)) return KNIGHT_NO_MEMORY;
    }
    struct lane_set *set = pool_set(pool, *number);
    memset(set, 0, pool->set_size);
    set->link = NO_SET;
    return KNIGHT_OK;
}

void knight__pool_give_back(struct pool *pool, uint32_t number) {
    pool_set(pool, number)->link = pool->first_free;
    pool->first_free = number;
}
