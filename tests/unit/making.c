/* The public calls that make a table and describe one. */
#include "check.h"
#include "table/table.h"
#include "util/piece.h"

struct watcher {
    int32_t calls, cancel_at;
    knight_progress last;
};

static int watch(void *context, const knight_progress *progress) {
    struct watcher *watcher = context;
    CHECK(progress->share > watcher->last.share && progress->searches > watcher->last.searches);
    watcher->last = *progress;
    return ++watcher->calls == watcher->cancel_at;
}

static void making_reports_progress_on_threads_and_can_be_cancelled(void) {
    const knight_board boards[] = {{8, 8}, {3, 5}, {5, 3}, {8, 8}, {4, 4}};
    for (int32_t cancel_at = 1; cancel_at <= 4; cancel_at++) {
        struct watcher watcher = {.cancel_at = cancel_at};
        knight_table *table = NULL;
        CHECK_EQUAL(knight_make(LEAPER(2, 1), boards, COUNT_OF(boards),
                                &(knight_make_options){3, watch, &watcher}, &table),
                    cancel_at <= 3 ? KNIGHT_CANCELLED : KNIGHT_OK);
        CHECK_EQUAL(watcher.calls, min32(cancel_at, 3));
        CHECK_EQUAL(table != NULL, cancel_at > 3);
        if (table) CHECK(watcher.last.share == 1 && watcher.last.searches == 10 + 3 + 6);
        knight_close(table);
    }
}

static int use_a_large_stack(void *calls, const knight_progress *progress) {
    volatile uint8_t bytes[1 << 20];
    for (size_t i = sizeof bytes; i > 0; i -= 1024)
        bytes[i - 1] = (uint8_t)progress->board.width;
    *(int32_t *)calls += bytes[1023] == progress->board.width;
    return 0;
}

static void a_progress_function_may_use_a_large_stack(void) {
    knight_board boards[60];
    for (int32_t i = 0; i < (int32_t)COUNT_OF(boards); i++)
        boards[i] = (knight_board){20 + i, 20 + i};
    int32_t calls = 0;
    knight_table *table = NULL;
    CHECK_EQUAL(knight_make(THE_KNIGHT, boards, COUNT_OF(boards),
                            &(knight_make_options){4, use_a_large_stack, &calls}, &table),
                KNIGHT_OK);
    CHECK_EQUAL(calls, COUNT_OF(boards));
    knight_close(table);
}

static int watch_one_board(void *context, const knight_progress *progress) {
    struct watcher *watcher = context;
    CHECK(progress->share > 0 && progress->share >= watcher->last.share && progress->bytes > 0);
    CHECK(watcher->calls < watcher->cancel_at);
    watcher->last = *progress;
    return ++watcher->calls == watcher->cancel_at;
}

/* The second board is searched start by start, and the others as lanes. */
static void a_single_board_reports_and_can_be_cancelled_as_it_goes(void) {
    static const knight_piece pieces[] = {
        {KNIGHT_LEAPER, 2, 3}, {KNIGHT_LEAPER, 7, 8}, {KNIGHT_LEAPER, 7, 8}};
    static const knight_board boards[] = {{40, 30}, {20, 18}, {40, 40}};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        knight_table *table = NULL;
        struct watcher watcher = {0};
        for (int32_t cancel_at = 1; !table; cancel_at++) {
            watcher = (struct watcher){.cancel_at = cancel_at};
            const knight_status status =
                knight_make(pieces[i], &boards[i], 1,
                            &(knight_make_options){1, watch_one_board, &watcher}, &table);
            CHECK_EQUAL(status, watcher.calls == cancel_at ? KNIGHT_CANCELLED : KNIGHT_OK);
        }
        CHECK(watcher.calls > 10 && watcher.last.share == 1);
        knight_close(table);
    }
}

/* These boards are narrow enough for threads to share their starts. */
static void a_single_board_on_threads_reports_and_can_be_cancelled_as_it_goes(void) {
    static const knight_piece pieces[] = {{KNIGHT_LEAPER, 1, 2}, {KNIGHT_LEAPER, 1, 9}};
    static const knight_board boards[] = {{900, 5}, {301, 10}};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        knight_table *table = NULL, *expected = NULL;
        struct watcher watcher = {0};
        for (int32_t cancel_at = 1; !table; cancel_at *= 4) {
            watcher = (struct watcher){.cancel_at = cancel_at};
            const knight_status status =
                knight_make(pieces[i], &boards[i], 1,
                            &(knight_make_options){2, watch_one_board, &watcher}, &table);
            CHECK_EQUAL(status, watcher.calls == cancel_at ? KNIGHT_CANCELLED : KNIGHT_OK);
            /* The first reports come early in the search, and not only after it. */
            if (cancel_at <= 4) CHECK(watcher.last.share < 0.25);
        }
        CHECK(watcher.calls > 100 && watcher.last.share == 1);
        CHECK_EQUAL(knight_make(pieces[i], &boards[i], 1, NULL, &expected), KNIGHT_OK);
        check_same_bytes(expected, table);
        knight_close(expected);
    }
}

static void making_checks_its_arguments(void) {
    const knight_board board = {8, 8};
    knight_table *table = NULL;
    CHECK_EQUAL(knight_make(THE_KNIGHT, &board, 1, NULL, NULL), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_make(THE_KNIGHT, NULL, 1, NULL, &table), KNIGHT_BAD_ARGUMENT);
    CHECK_EQUAL(knight_make(THE_KNIGHT, &board, 0, NULL, &table), KNIGHT_BAD_BOARD);
    CHECK_EQUAL(knight_make(THE_KNIGHT, &(knight_board){4097, 1}, 1, NULL, &table),
                KNIGHT_BAD_BOARD);
    CHECK_EQUAL(knight_make(THE_KING, &board, 1, NULL, &table), KNIGHT_BAD_PIECE);
    CHECK_EQUAL(knight_make(LEAPER(0, 0), &board, 1, NULL, &table), KNIGHT_BAD_PIECE);
    CHECK(table == NULL);
}

static void a_table_describes_itself(void) {
    knight_table *table = NULL;
    knight_piece piece;
    knight_make(LEAPER(2, 1), (knight_board[]){{3, 9}, {5, 5}, {6, 6}}, 3, NULL, &table);
    CHECK(knight_table_piece(table, &piece) == KNIGHT_OK && piece.kind == KNIGHT_LEAPER &&
          piece.a == 1 && piece.b == 2);
    CHECK_EQUAL(knight_table_covers(table, (knight_board){9, 3}), KNIGHT_OK);
    CHECK_EQUAL(knight_table_covers(table, (knight_board){3, 9}), KNIGHT_OK);
    CHECK_EQUAL(knight_table_covers(table, (knight_board){4, 4}), KNIGHT_NOT_COVERED);
    CHECK_EQUAL(knight_table_covers(table, (knight_board){0, 4}), KNIGHT_BAD_BOARD);
    CHECK_EQUAL(knight_table_covers(NULL, (knight_board){4, 4}), KNIGHT_BAD_ARGUMENT);

    knight_board board = {0, 0};
    CHECK(next_board(table, &board) && same_board(board, (knight_board){9, 3}));
    CHECK(next_board(table, &board) && next_board(table, &board) && board.width == 6);
    CHECK_EQUAL(knight_table_next_board(table, &board), KNIGHT_NOT_COVERED);
    CHECK_EQUAL(knight_table_property(table, KNIGHT_FORMAT), 1);
    CHECK_EQUAL(knight_table_property(table, KNIGHT_STORAGE), KNIGHT_MADE);
    CHECK_EQUAL(knight_table_property(table, KNIGHT_GRIDS), 2);
    CHECK_EQUAL(knight_table_property(table, (knight_property)99), 0);
    knight_close(table);
}

static void gzip_needs_room_and_opens_again(void) {
    knight_table *table = make_table(THE_KNIGHT, "4-20"), *opened = NULL;
    struct buffer packed = gzip_table(table);
    size_t size = 0;
    CHECK_EQUAL(knight_open_memory(packed.data, packed.size, &opened), KNIGHT_OK);
    CHECK_EQUAL(knight_table_property(opened, KNIGHT_STORED_BYTES), packed.size);
    CHECK_EQUAL(knight_table_gzip(table, packed.data, packed.size - 1, &size), KNIGHT_NO_ROOM);
    CHECK(size >= packed.size);
    CHECK_EQUAL(knight_table_gzip(table, NULL, 1, &size), KNIGHT_BAD_ARGUMENT);
    check_same_bytes(table, opened);
    knight_close(table);
    buffer_free(&packed);
}

static void a_histogram_counts_every_pair(void) {
    const knight_rules rules = {.piece = LEAPER(2, 3)};
    knight_table *zebra = make_table(rules.piece, "1-11x1-11,24");
    for (knight_board board = {0, 0}; next_board(zebra, &board);) {
        check_histogram(zebra, &rules, board);
        check_histogram(zebra, &rules, transposed_board(board));
    }
    knight_close(zebra);
}

void making_tests(void) {
    RUN(making_reports_progress_on_threads_and_can_be_cancelled);
    RUN(a_progress_function_may_use_a_large_stack);
    RUN(a_single_board_reports_and_can_be_cancelled_as_it_goes);
    RUN(a_single_board_on_threads_reports_and_can_be_cancelled_as_it_goes);
    RUN(making_checks_its_arguments);
    RUN(a_table_describes_itself);
    RUN(gzip_needs_room_and_opens_again);
    RUN(a_histogram_counts_every_pair);
}
