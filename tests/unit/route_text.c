/* Routes as text: the vector code, and the kept lines of small boards. */
#include "../support/feed.h"
#include "check.h"
#include "output/route_format.h"

static void routes_are_printed_as_printf_would_at_each_level(void) {
    enum { ROUTES = 9, LONGEST = 20 };
    static const int32_t limits[] = {10, 100, 998, 1000, 1002, 4096};
    static struct answer_format format;
    struct random random = {36};
    for (int32_t round = 0; round < 300; round++) {
        const int32_t base = round % 2, limit = limits[random_below(&random, COUNT_OF(limits))];
        const struct piece knight = piece_of_kind(THE_KNIGHT);
        answer_format_init(&format, ROUTE_OUTPUT, &knight, &(struct dialect){.base = base});
        const bool row_first = round / 2 % 2;
        knight_square squares[ROUTES * LONGEST];
        size_t offsets[ROUTES + 1] = {0}, count = 0;
        int32_t moves[ROUTES];
        char expected[COUNT_OF(squares) * MAX_SQUARE_SIZE + MAX_ANSWER_SIZE], text[sizeof expected];
        char *end = expected;
        for (size_t route = 0; route < ROUTES; route++) {
            moves[route] = random_below(&random, LONGEST) - 1;
            if (moves[route] < 0) end += sprintf(end, "-1 ");
            for (int32_t i = 0; i <= moves[route]; i++) {
                const knight_square square = {limit - 1 - random_below(&random, 3),
                                              random_below(&random, limit)};
                const knight_square written = i % 3 ? square : transposed_square(square);
                end += sprintf(end, "%d,%d ", written.x + base, written.y + base);
                squares[count++] = row_first ? transposed_square(written) : written;
            }
            end[-1] = '\n';
            offsets[route + 1] = count;
        }
        const struct answers answers = {{.count = ROUTES},
                                        moves,
                                        .row_first = row_first,
                                        .squares = squares,
                                        .offsets = offsets};
        FOR_EACH_LEVEL (level) {
            set_case(phrase("in round %d, %s", round, level_name(level)));
            CHECK(put_routes(text, &format, &answers) - text == end - expected &&
                  memcmp(text, expected, (size_t)(end - expected)) == 0);
        }
    }
}

static void kept_lines_of_small_boards_are_the_careful_readers(void) {
    static const knight_board boards[] = {{8, 8}, {4, 4}, {8, 3}, {3, 8}, {7, 8}};
    knight_table *table = make_table(LEAPER(0, 1), "1-9x1-9");
    struct random random = {37};
    struct buffer text = {0};
    append(&text, "w h x1 y1 x2 y2\n", 16);
    for (int32_t i = 0; i < 20000; i++) {
        const knight_query query =
            random_query(&random, i % 500 == 499 ? (knight_board){9, 8}
                                                 : boards[random_below(&random, COUNT_OF(boards))]);
        const struct phrase row =
            phrase("%d %d %d %d %d %d\n", query.board.width, query.board.height, query.from.x,
                   query.from.y, query.to.x + (i % 999 == 998), query.to.y);
        append(&text, row.text, strlen(row.text));
    }
    struct feeding feeding = {usual_dialect(false), .format = ROUTE_OUTPUT, .keep_going = true};
    struct transcript careful = feed(table, feeding, (struct text){text.data, text.size});
    feeding.fast = true;
    feeding.longest_cut = 20000;
    struct transcript fast = feed(table, feeding, (struct text){text.data, text.size});
    CHECK(same_transcript(&careful, &fast));
    CHECK(fast.accepted > 10000);
    buffer_free(&careful.text);
    buffer_free(&fast.text);
    buffer_free(&text);
    knight_close(table);
}

void route_text_tests(void) {
    RUN(routes_are_printed_as_printf_would_at_each_level);
    RUN(kept_lines_of_small_boards_are_the_careful_readers);
}
