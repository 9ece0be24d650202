#include "inputs.h"
#include "bench/formula.h"
#include "cli/board/notation.h"
#include "cli/board/random.h"

#include <stdio.h>

/* The knight's answers come from the closed form, and the king's from search. */
static void write_knight(FILE *queries, FILE *answers, enum input input, struct random *random) {
    static const char *const gaps[][5] = {
        [JUDGE] = {"\n", " ", "\n", " ", "\n"},
        [ROWS] = {" ", " ", " ", " ", "\n"},
        [NAMES] = {",", ",", ",", ",", "\r\n"},
        [DECIMALS] = {"e0 ", "e0 ", "e0 ", "e0 ", "e0\n"},
    };
    const int32_t side = input == CHESS ? 8 : 4 + random_below(random, 297);
    const knight_query query = random_query(random, (knight_board){side, side});
    const int32_t numbers[] = {side, query.from.x, query.from.y, query.to.x, query.to.y};
    char line[64], *end = line;
    for (size_t i = 0; i < COUNT_OF(numbers) && input != CHESS; i++)
        end = stpcpy(put_number(end, numbers[i]), gaps[input][i]);
    const struct notation chess = {.chess = true};
    if (input == CHESS)
        fprintf(queries, "%s %s\n", square_name(query.from, chess).text,
                square_name(query.to, chess).text);
    else
        fputs(line, queries);
    fprintf(answers, "%d\n", formula(&query));
}

static void write_king(FILE *queries, FILE *answers, int32_t number, struct random *random) {
    const knight_query query = random_query(random, (knight_board){8, 8});
    knight_square hole = query.from;
    while (!hole_is_valid(&query, hole))
        hole = random_square(random, query.board);
    int32_t moves = 0;
    knight_search_distance(&(knight_rules){THE_KING, &hole, 1}, &query, &moves);
    fprintf(queries, "%d %d %d %d %d %d\n", query.from.y + 1, query.from.x + 1, query.to.y + 1,
            query.to.x + 1, hole.y + 1, hole.x + 1);
    fprintf(answers, "Case %d: %d\n", number, moves);
}

void write_input(const char *name, enum input input, int32_t count) {
    FILE *queries = fopen(name, "w"), *answers = fopen(phrase("%s.out", name).text, "w");
    if (!queries || !answers) fail("cannot write %s", name);
    if (input == JUDGE) fprintf(queries, "%d\n", count);
    if (input == NAMES) fputs("id,name,n,x1,y1,x2,y2\r\n", queries);
    struct random random = {1};
    for (int32_t number = 1; number <= count; number++) {
        static const char *const names[] = {"Ida", "\"Okoye, N.\"", "\"Tom \"\"Rook\"\" Li\"",
                                            "Ren\xc3\xa9", "Katarzyna Nowak"};
        if (input == NAMES)
            fprintf(queries, "%d,%s,", number, names[random_below(&random, COUNT_OF(names))]);
        if (input == KING)
            write_king(queries, answers, number, &random);
        else
            write_knight(queries, answers, input, &random);
    }
    if (fclose(queries) != 0 || fclose(answers) != 0) fail("cannot write %s", name);
}
