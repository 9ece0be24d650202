#include "blocks.h"

/* The last list that an item was put on, and its place there. This saves searching the list. */
struct listing {
    uint32_t list, place;
};

struct profile_use {
    struct listing listing;
    /* Each group's share of the profile is a row plus the share's least entry. `rows` holds 1 + the
     * row's number among the found rows, or 0 if the row is not made yet. */
    uint32_t rows[BUNDLE_GROUPS];
    uint8_t least[BUNDLE_GROUPS];
};

/* The squares of a goal group. Squares that have the same profile are of one kind. */
struct goal_group {
    uint32_t places, kind_count;
    uint32_t profiles[PLACES + 1]; /* by kind */
    uint8_t kinds[PLACES], levels[PLACES];
};

/* Levels count from this far below that of a goal group's first square, so none is negative. */
enum { LEVEL_BIAS = GROUP_SPREAD };

static inline uint32_t add_found_row(struct found_blocks *found, const uint8_t row[PLACES]) {
    return (uint32_t)(distinct_add(&found->rows, row, PLACES, hash_words(row, PLACES)) / PLACES);
}

/* Returns the place of an item on a list, and appends the item if it is new. */
static inline uint8_t place_on_list(struct listing *listing, uint32_t list, uint32_t *items,
                                    uint32_t *count, uint32_t item) {
    const bool fresh = listing->list != list;
    items[*count] = item;
    *listing = (struct listing){list, fresh ? *count : listing->place};
    *count += fresh;
    return (uint8_t)listing->place;
}

static void make_row(struct found_blocks *found, const struct profile *profile, uint32_t group,
                     struct profile_use *use) {
    const uint8_t *distances = profile->of + group * PLACES;
    uint8_t row[PLACES], least = UINT8_MAX;
    for (size_t i = 0; i < PLACES; i++)
        least = distances[i] < least ? distances[i] : least;
    for (size_t i = 0; i < PLACES; i++)
        row[i] = (uint8_t)(distances[i] - least);
    use->rows[group] = 1 + add_found_row(found, row);
    use->least[group] = least;
}

static void sort_into_kinds(struct goal_group *goal, const struct block_finder *finder,
                            const uint32_t *states, uint32_t list) {
    struct profile_use *const uses = finder->profile_uses.data;
    uint32_t count = 0;
    for (uint32_t place = 0; place < goal->places; place++) {
        const uint32_t profile = states[place] >> PROFILE_SHIFT;
        goal->kinds[place] =
            place_on_list(&uses[profile].listing, list, goal->profiles, &count, profile);
        goal->levels[place] = (uint8_t)states[place];
    }
    goal->kind_count = count;
}

/* Adds the block between one group of the bundle and a goal group. The caller has made room. */
static struct pair add_block(struct found_blocks *found, const struct block_finder *finder,
                             const struct profile *profiles, const struct goal_group *goal,
                             uint32_t group) {
    struct listing *const row_listings = finder->row_listings.data;
    uint32_t *const length = (uint32_t *)((char *)found->blocks.data + found->blocks.size);
    uint32_t *const block = length + 1;
    uint32_t count = 0, base = UINT32_MAX;
    uint8_t class_of_kind[PLACES], least_of_kind[PLACES];
    uint8_t offsets[PLACES] = {0}, classes[PLACES] = {0};
    const uint32_t list = ++found->block_count;
    for (uint32_t kind = 0; kind < goal->kind_count; kind++) {
        struct profile_use *use =
            (struct profile_use *)finder->profile_uses.data + goal->profiles[kind];
        if (use->rows[group] == 0) make_row(found, &profiles[goal->profiles[kind]], group, use);
        const uint32_t row = use->rows[group] - 1;
        class_of_kind[kind] =
            place_on_list(&row_listings[row], list, block + BLOCK_LIST, &count, row);
        least_of_kind[kind] = use->least[group];
    }
    for (uint32_t place = 0; place < goal->places; place++) {
        const uint32_t moves = (uint32_t)goal->levels[place] + least_of_kind[goal->kinds[place]];
        classes[place] = class_of_kind[goal->kinds[place]];
        offsets[place] = (uint8_t)moves;
        base = moves < base ? moves : base;
    }
    for (uint8_t place = 0; place < (uint8_t)PLACES; place++)
        offsets[place] = (uint8_t)(place < (uint8_t)goal->places ? offsets[place] - base : 0);
    block[BLOCK_OFFSETS] = add_found_row(found, offsets);
    block[BLOCK_CLASSES] = add_found_row(found, classes);
    *length = BLOCK_LIST + count;
    found->blocks.size += (1 + *length) * sizeof *length;
    return (struct pair){base, list - 1};
}

static bool fill_with_zeros(struct buffer *buffer, size_t size) {
    if (size <= buffer->size) return true;
    const size_t more = size - buffer->size;
    void *end = buffer_extend(buffer, more);
    return end && memset(end, 0, more);
}

static bool make_room_for_goal(struct found_blocks *found, struct block_finder *finder) {
    enum { MOST_ROWS = BUNDLE_GROUPS * LONGEST_BLOCK };
    return distinct_reserve(&found->rows, MOST_ROWS, PLACES) &&
           fill_with_zeros(&finder->row_listings,
                           (found->rows.used + MOST_ROWS) * sizeof(struct listing)) &&
           buffer_reserve(&found->blocks,
                          found->blocks.size + (MOST_ROWS + 2 * BUNDLE_GROUPS) * sizeof(uint32_t));
}

static bool add_goal(struct found_blocks *found, struct block_finder *finder,
                     const struct maze_search *search, struct bundle bundle, uint32_t goal) {
    const uint32_t *members = group_members(search->groups, goal),
                   places = search->groups->groups[goal].size;
    const uint32_t base_level = search->levels[*members] - LEVEL_BIAS;
    uint32_t states[PLACES] = {0};
    for (uint32_t place = 0; place < places; place++) {
        const uint32_t state = search->states[members[place]];
        states[place] = (state & ~(uint32_t)LEVEL_MASK) | ((state - base_level) & LEVEL_MASK);
    }
    struct goal_memo *memo =
        &finder->memos[hash_words(states, sizeof states) % COUNT_OF(finder->memos)];
    if (memo->search != finder->searches || memcmp(memo->states, states, sizeof states) != 0) {
        if (!make_room_for_goal(found, finder)) return false;
        /* The bundle's groups before `goal` get no pair with it, so such a memo is not reused. */
        const uint32_t first = goal > bundle.first_group ? goal - bundle.first_group : 0;
        memo->search = first == 0 ? finder->searches : 0;
        memcpy(memo->states, states, sizeof states);
        struct goal_group squares = {.places = places};
        sort_into_kinds(&squares, finder, states, 1 + goal);
        for (uint32_t group = first; group < bundle.groups; group++)
            memo->pairs[group] = add_block(found, finder, search->profiles.all, &squares, group);
    }
    struct pair *pairs = buffer_extend(&found->pairs, sizeof memo->pairs);
    for (uint32_t i = 0; pairs && i < BUNDLE_GROUPS; i++)
        pairs[i] = (struct pair){base_level + memo->pairs[i].base, memo->pairs[i].block};
    return pairs != NULL;
}

bool knight__find_blocks(struct found_blocks *found, struct block_finder *finder,
                         const struct maze_search *search, struct bundle bundle) {
    distinct_clear(&found->rows);
    found->blocks.size = found->pairs.size = found->block_count = 0;
    finder->profile_uses.size = finder->row_listings.size = 0;
    finder->searches++;
    if (!fill_with_zeros(&finder->profile_uses,
                         (size_t)search->profiles.count * sizeof(struct profile_use)))
        return false;
    for (uint32_t goal = search->groups->groups[bundle.first_group].first_of_part;
         goal < bundle.first_group + bundle.groups; goal++)
        if (!add_goal(found, finder, search, bundle, goal)) return false;
    return true;
}
