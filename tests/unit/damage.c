/* Tables that are cut, damaged or impossible. */
#include "check.h"
#include "table/table.h"

static bool small_is_maze; /* This picks the format that small_table makes. */

static knight_table *make_small_table(void) {
    static const knight_square holes[] = {{0, 1}, {1, 0}, {1, 1}, {9, 0}};
    return small_is_maze
               ? make_maze(&(knight_rules){{.kind = KNIGHT_GRID8}, holes, COUNT_OF(holes)},
                           (knight_board){18, 2}, 1)
               : make_table(THE_KNIGHT, "4-7,3x4-5");
}

static struct buffer small_table(void) { return into_bytes(make_small_table()); }

/* From a copy of exactly that size, so that a sanitizer sees any read past it. */
static knight_status try_open(const void *bytes, size_t size) {
    void *copy = memcpy(allocate(size, 1), bytes, size);
    knight_table *table = NULL;
    const knight_status status = knight_open_memory(copy, size, &table);
    CHECK_EQUAL(table != NULL, status == KNIGHT_OK);
    if (table) exercise(table);
    knight_close(table);
    free(copy);
    return status;
}

static void flip(struct buffer *bytes, size_t bit) {
    ((uint8_t *)bytes->data)[bit / 8] ^= (uint8_t)(1U << bit % 8);
}

static void a_table_cut_anywhere_is_refused(void) {
    struct buffer plain = small_table(), packed = gzip_of(plain.data, plain.size);
    CHECK_EQUAL(try_open(plain.data, 0), KNIGHT_EMPTY_FILE);
    for (size_t size = 1; size < plain.size; size++)
        CHECK_EQUAL(try_open(plain.data, size), KNIGHT_CUT_SHORT);
    for (size_t size = 1; size < packed.size; size++)
        CHECK_EQUAL(try_open(packed.data, size), KNIGHT_CUT_SHORT);
    buffer_free(&packed);
    buffer_free(&plain);
}

static void any_flipped_bit_is_damage(void) {
    struct buffer plain = small_table();
    for (size_t bit = 0; bit < 8 * plain.size; flip(&plain, bit++)) {
        flip(&plain, bit);
        CHECK_EQUAL(try_open(plain.data, plain.size), KNIGHT_DAMAGED);
    }
    buffer_free(&plain);
}

/* Deflate has padding, and more than one way to say the same thing. */
static void a_flipped_gzip_bit_is_refused_or_changes_nothing(void) {
    knight_table *made = make_small_table();
    struct buffer packed = gzip_table(made), plain = into_bytes(made);
    for (size_t bit = 0; bit < 8 * packed.size; flip(&packed, bit++)) {
        knight_table *table = NULL;
        flip(&packed, bit);
        if (knight_open_memory(packed.data, packed.size, &table) == KNIGHT_OK)
            CHECK(bit / 8 >= 12 && table->content.size == plain.size &&
                  memcmp(table->content.bytes, plain.data, plain.size) == 0);
        else
            CHECK(table == NULL);
        knight_close(table);
    }
    buffer_free(&packed);
    buffer_free(&plain);
}

/* Changes one byte in each `step`, and cuts the table there, behind a checksum that is repaired.
 * This frees the table's bytes. */
static void check_impossible_contents(struct buffer plain, size_t step) {
    static const uint8_t values[] = {0, 1, 2, 0x7f, 0x80, 0xfd, 0xfe, 0xff};
    uint8_t *bytes = plain.data;
    size_t refused = 0;
    for (size_t at = AT_VERSION; at < plain.size; at += at < 1024 ? 1 : step) {
        const uint8_t original = bytes[at];
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            bytes[at] = values[i];
            reseal(bytes, plain.size);
            refused += try_open(bytes, plain.size) != KNIGHT_OK;
        }
        bytes[at] = original;
    }
    CHECK(refused > plain.size / 4);
    for (size_t size = ENVELOPE_SIZE; size < plain.size; size += step) {
        reseal(bytes, size);
        CHECK_EQUAL(try_open(bytes, size), KNIGHT_DAMAGED);
    }
    buffer_free(&plain);
}

static void impossible_contents_do_no_harm(void) { check_impossible_contents(small_table(), 1); }

static void a_table_of_joined_leapers_withstands_impossible_contents(void) {
    knight_leaps leaps;
    knight_table *table = NULL;
    knight_leaps_parse("wazir+knight", &leaps);
    CHECK_EQUAL(knight_make_leaps(&leaps, (knight_board[]){{4, 4}, {5, 3}}, 2, NULL, &table),
                KNIGHT_OK);
    check_impossible_contents(into_bytes(table), 1);
}

static void a_cell_may_name_the_last_patch_and_no_later_one(void) {
    knight_table *table = make_table(THE_KNIGHT, "8");
    const struct grid *grid = table->grids;
    const size_t cell = (size_t)(grid->cells - table->content.bytes);
    const uint32_t patches = grid->head.patch_count;
    struct buffer plain = into_bytes(table);
    for (uint32_t patch = patches - 1; patch <= patches; patch++) {
        store_16((uint8_t *)plain.data + cell, cell_of_patch(patch));
        reseal(plain.data, plain.size);
        CHECK_EQUAL(try_open(plain.data, plain.size), patch < patches ? KNIGHT_OK : KNIGHT_DAMAGED);
    }
    buffer_free(&plain);
}

static void a_table_must_be_exactly_its_parts(void) {
    knight_table *table = make_table(THE_KNIGHT, "8");
    const size_t last_patch = (size_t)(table->grids->cells - table->content.bytes) - PATCH_SIZE;
    struct buffer plain = into_bytes(table);
    append(&plain, "", 1);
    uint8_t *bytes = plain.data;
    reseal(bytes, plain.size);
    CHECK_EQUAL(try_open(bytes, plain.size--), KNIGHT_DAMAGED);
    struct patch patch = load_patch(bytes + last_patch);
    patch.first_value++;
    store_patch(bytes + last_patch, patch);
    reseal(bytes, plain.size);
    CHECK_EQUAL(try_open(bytes, plain.size), KNIGHT_DAMAGED);
    buffer_free(&plain);
}

/* The sealed bytes of the 8x8 table, in which five squares along a row take that many moves. */
static struct buffer with_wrong_distance(uint16_t moves) {
    knight_table *table = make_table(THE_KNIGHT, "8");
    const size_t cell = (size_t)(grid_row(table->grids, 0) - table->content.bytes) + 5 * CELL_SIZE;
    struct buffer plain = into_bytes(table);
    store_16((uint8_t *)plain.data + cell, moves);
    reseal(plain.data, plain.size);
    return plain;
}

static void a_route_must_end_at_its_goal(void) {
    struct buffer plain = with_wrong_distance(0);
    knight_table *table = NULL;
    knight_square route[1];
    size_t length = 0;
    CHECK_EQUAL(knight_open_memory(plain.data, plain.size, &table), KNIGHT_OK);
    CHECK_EQUAL(knight_route(table, &(knight_query){{8, 8}, {0, 0}, {5, 0}}, route, 1, &length),
                KNIGHT_DAMAGED);
    /* The later rounds come after the table has made its runs. */
    const knight_query queries[] = {{{8, 8}, {0, 0}, {1, 2}}, {{8, 8}, {0, 0}, {5, 0}}};
    for (int32_t round = 0; round < 100; round++) {
        knight_square squares[64];
        size_t offsets[COUNT_OF(queries) + 1], answered = 0;
        CHECK_EQUAL(knight_routes(table, queries, 2, squares, 64, offsets, &answered),
                    KNIGHT_DAMAGED);
        CHECK_EQUAL(answered, 1);
    }
    CHECK(stored_runs(table->runs->slots));
    knight_close(table);
    buffer_free(&plain);
}

static void a_route_may_not_be_longer_than_the_board_is_large(void) {
    struct buffer plain = with_wrong_distance(64);
    knight_table *table = NULL;
    size_t offsets[2];
    CHECK_EQUAL(knight_open_memory(plain.data, plain.size, &table), KNIGHT_OK);
    CHECK_EQUAL(
        knight_routes(table, &(knight_query){{8, 8}, {0, 0}, {5, 0}}, 1, NULL, 0, offsets, NULL),
        KNIGHT_DAMAGED);
    knight_close(table);
    buffer_free(&plain);
}

static knight_status try_gzip_of(const void *bytes, size_t size) {
    struct buffer packed = gzip_of(bytes, size);
    const knight_status status = try_open(packed.data, packed.size);
    buffer_free(&packed);
    return status;
}

static void other_files_and_newer_versions_are_named(void) {
    const char text[] = "80 1 2 3 4 and then some more text";
    struct buffer plain = small_table();
    CHECK_EQUAL(try_open(text, sizeof text), KNIGHT_NOT_A_TABLE);
    CHECK_EQUAL(try_gzip_of(text, sizeof text), KNIGHT_NOT_A_TABLE);
    CHECK_EQUAL(try_gzip_of(text, 0), KNIGHT_EMPTY_FILE);
    CHECK_EQUAL(try_gzip_of(plain.data, plain.size - 1), KNIGHT_CUT_SHORT);
    store_32((uint8_t *)plain.data + AT_VERSION, NEWEST_FORMAT + 1);
    reseal(plain.data, plain.size);
    CHECK_EQUAL(try_open(plain.data, plain.size), KNIGHT_NEWER_FORMAT);
    CHECK_EQUAL(try_gzip_of(plain.data, plain.size), KNIGHT_NEWER_FORMAT);
    buffer_free(&plain);
}

static void gzip_may_have_members_but_not_outgrow_its_length(void) {
    enum { SURPLUS = 1 << 20 };
    struct buffer plain = small_table();
    const size_t size = plain.size;
    struct buffer packed = gzip_of(plain.data, 7), rest = gzip_of((char *)plain.data + 7, size - 7);
    CHECK(buffer_append(&packed, rest.data, rest.size));
    CHECK_EQUAL(try_open(packed.data, packed.size), KNIGHT_OK);
    append(&packed, "\0\0\0", 3);
    CHECK_EQUAL(try_open(packed.data, packed.size), KNIGHT_OK);
    CHECK(buffer_append(&packed, "junk", 4));
    CHECK_EQUAL(try_open(packed.data, packed.size), KNIGHT_DAMAGED);

    memset(buffer_extend(&plain, SURPLUS), 0, SURPLUS);
    CHECK_EQUAL(try_open(plain.data, size + 1), KNIGHT_DAMAGED);
    CHECK_EQUAL(try_gzip_of(plain.data, plain.size), KNIGHT_DAMAGED);
    store_32((uint8_t *)plain.data + AT_LENGTH, MAX_TABLE_SIZE + 1U);
    CHECK_EQUAL(try_gzip_of(plain.data, size), KNIGHT_TOO_LARGE);
    store_32((uint8_t *)plain.data + AT_LENGTH, 1);
    CHECK_EQUAL(try_gzip_of(plain.data, size), KNIGHT_DAMAGED);
    buffer_free(&rest);
    buffer_free(&packed);
    buffer_free(&plain);
}

static void a_mazes_table_withstands_the_same_damage(void) {
    small_is_maze = true;
    a_table_cut_anywhere_is_refused();
    any_flipped_bit_is_damage();
    a_flipped_gzip_bit_is_refused_or_changes_nothing();
    impossible_contents_do_no_harm();
    small_is_maze = false;
    check_impossible_contents(into_bytes(open_released("format2/field.ktb")), 23);
}

/* Changes one field of a maze's table, which must open with `good` and not with `bad`. */
static void check_bound(const knight_table *table, const uint8_t *field, size_t size, uint32_t good,
                        uint32_t bad) {
    uint8_t *const bytes =
        memcpy(allocate(table->content.size, 1), table->content.bytes, table->content.size);
    for (uint32_t value = good;; value = bad) {
        for (size_t i = 0; i < size; i++)
            bytes[field - table->content.bytes + (ptrdiff_t)i] = (uint8_t)(value >> 8 * i);
        reseal(bytes, table->content.size);
        CHECK_EQUAL(try_open(bytes, table->content.size),
                    value == good ? KNIGHT_OK : KNIGHT_DAMAGED);
        if (value == bad) break;
    }
    free(bytes);
}

static void each_bound_of_format_4_is_exact(void) {
    knight_table *table = make_maze(&(knight_rules){.piece = THE_KING}, (knight_board){16, 3}, 1);
    const struct hubs *hubs = &table->maze.hubs;
    const uint8_t *const header = table->content.bytes, *const groups =
                                                            hubs->pairs - 2 * HUB_GROUP_SIZE;
    const struct hub_group group = load_hub_group(groups);
    const uint32_t entries = load_u32(header + AT_ENTRY_COUNT), rows = table->maze.row_count;
    CHECK(hubs->group_count == 2 && group.size == 24 && group.gates == 2 && group.shared == 1);
    check_bound(table, hubs->pairs, 4, FAR_BASE, FAR_BASE + 1);
    check_bound(table, hubs->pairs + 4, 4, entries - group.size, entries - group.size + 1);
    check_bound(table, hubs->entries, 4, hub_entry(rows - 1, FAR_OFFSET), hub_entry(rows, 0));
    check_bound(table, groups + 3, 2, group.gates, group.gates + 1);
    check_bound(table, groups + HUB_GROUP_SIZE + 3, 2, 0, 1);
    check_bound(table, table->maze.squares, 4, PLACES + group.size - 1, PLACES + group.size);
    check_bound(table, table->maze.squares, 4, 0, 2 * PLACES);
    check_bound(table, header + AT_OPEN_SIDES, 2, 2, 3);
    /* The first leap is 1,0. As 2,0 it could not be taken back, and as 0,1 it would be a repeat. */
    check_bound(table, header + MAZE_HEADER_SIZE, 2, 1, 2);
    check_bound(table, header + MAZE_HEADER_SIZE, 2, 1, 1 << 8);
    knight_close(table);
}

static void each_bound_of_format_2_is_exact(void) {
    knight_table *table = open_released("format2/field.ktb");
    const struct group_pairs *pairs = &table->maze.pairs;
    const uint32_t rows = table->maze.row_count;
    const uint32_t entries = (uint32_t)((pairs->rows - pairs->row_numbers) / ROW_NUMBER_SIZE);
    check_bound(table, pairs->row_numbers, ROW_NUMBER_SIZE, rows - 1, rows);
    check_bound(table, pairs->pairs, 3, MOST_PAIRED_SQUARES - 1, MOST_PAIRED_SQUARES);
    check_bound(table, pairs->pairs + 3, 4, entries - LONGEST_BLOCK, entries - LONGEST_BLOCK + 1);
    knight_close(table);
}

static void format_3_names_the_grid_pieces_and_no_other(void) {
    struct buffer plain = into_bytes(open_released("format3/grid8.ktb"));
    uint8_t *bytes = plain.data;
    for (int32_t kind = 0; kind <= 4; kind++) {
        for (int32_t leg = 0; leg <= 1; leg++) {
            store_16(bytes + AT_SHORT_LEG, kind);
            store_16(bytes + AT_LONG_LEG, leg);
            reseal(bytes, plain.size);
            CHECK_EQUAL(try_open(bytes, plain.size),
                        (kind == 2 || kind == 3) && leg == 0 ? KNIGHT_OK : KNIGHT_DAMAGED);
        }
    }
    buffer_free(&plain);
}

void damage_tests(void) {
    RUN(a_mazes_table_withstands_the_same_damage);
    RUN(each_bound_of_format_4_is_exact);
    RUN(each_bound_of_format_2_is_exact);
    RUN(format_3_names_the_grid_pieces_and_no_other);
    RUN(a_table_cut_anywhere_is_refused);
    RUN(any_flipped_bit_is_damage);
    RUN(a_flipped_gzip_bit_is_refused_or_changes_nothing);
    RUN(impossible_contents_do_no_harm);
    RUN(a_table_of_joined_leapers_withstands_impossible_contents);
    RUN(a_cell_may_name_the_last_patch_and_no_later_one);
    RUN(a_table_must_be_exactly_its_parts);
    RUN(a_route_must_end_at_its_goal);
    RUN(a_route_may_not_be_longer_than_the_board_is_large);
    RUN(other_files_and_newer_versions_are_named);
    RUN(gzip_may_have_members_but_not_outgrow_its_length);
}
