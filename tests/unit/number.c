/* Numbers, in and out, and the names of squares. */
#include "cli/fields/number.h"
#include "check.h"
#include "output/answer_format.h"

#include <inttypes.h>

static void whole_numbers_have_many_spellings(void) {
    static const char *const sevens[] = {
        "7",     "007",   "+7",     "7.0",
        "7,0",   "7.",    "7e0",    "7E+00",
        "0.7e1", "70e-1", ".007e3", "000000000000000000000000000007.000000000000000000000000"};
    for (size_t i = 0; i < COUNT_OF(sevens); i++) {
        const struct number number = parse_number(text_of(sevens[i]));
        set_case(quoted(sevens[i]));
        CHECK(number.kind == WHOLE && number.value == 7 && !number.may_be_thousands);
    }
    CHECK_EQUAL(parse_number(text_of("3e2")).value, 300);
    CHECK_EQUAL(parse_number(text_of("999999999999999999")).value, 999999999999999999);
    CHECK(parse_number(text_of("2.000")).may_be_thousands);
}

static void other_spellings_are_told_apart(void) {
    static const struct {
        const char *text;
        enum number_kind kind;
    } cases[] = {
        {"-0", WHOLE},
        {"0e99999999999", WHOLE},
        {"7.5", FRACTION},
        {"7.00000000000000000000001", FRACTION},
        {"7e-1", FRACTION},
        {"1e-99999999999", FRACTION},
        {"-7", NEGATIVE},
        {"-0.5", NEGATIVE},
        {"1e18", TOO_BIG},
        {"18446744073709551623", TOO_BIG},
        {"1e99999999999", TOO_BIG},
        {"", NOT_A_NUMBER},
        {"+", NOT_A_NUMBER},
        {".", NOT_A_NUMBER},
        {"e4", NOT_A_NUMBER},
        {"7e", NOT_A_NUMBER},
        {"0x7", NOT_A_NUMBER},
        {"+-7", NOT_A_NUMBER},
        {"7 0", NOT_A_NUMBER},
        {"1.0.0", NOT_A_NUMBER},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        set_case(quoted(cases[i].text));
        CHECK_EQUAL(parse_number(text_of(cases[i].text)).kind, cases[i].kind);
    }
}

static void square_names_read_back(void) {
    const struct notation chess = {.chess = true};
    CHECK(strcmp(square_name((knight_square){1, 2}, chess).text, "b3") == 0);
    CHECK(strcmp(square_name((knight_square){26, 9}, chess).text, "aa10") == 0);
    for (int32_t i = 0; i < 3 * KNIGHT_MAX_SIDE; i++) {
        const struct notation written = {i % 3 == 2, .base = i % 3 == 1};
        const knight_square square = {i / 3, i % 100};
        struct notation read = {.base = written.base};
        knight_square back;
        CHECK(parse_square(text_of(square_name(square, written).text), &read, &back) &&
              same_square(back, square) && read.chess == written.chess);
    }
}

static void case_labels_are_right_at_each_change_of_length(void) {
    static struct answer_format format;
    int32_t moves[250];
    const struct piece king = piece_of_kind(THE_KING);
    answer_format_init(&format, CASE_OUTPUT, &king, &(struct dialect){.kind = KING_QUERY});
    for (uint64_t power = 1000; power <= 100000000000; power *= 10) {
        char text[COUNT_OF(moves) * MAX_ANSWER_SIZE], *at = text;
        for (int32_t i = 0; i < (int32_t)COUNT_OF(moves); i++)
            moves[i] = power == 10000 ? 5 * i : 4 * i - 1;
        const char *end = put_answers(text, &format,
                                      (struct answers){.moves = moves,
                                                       .queries.count = COUNT_OF(moves),
                                                       .first_case = power - 120});
        for (size_t i = 0; i < COUNT_OF(moves); i++) {
            const struct phrase line = phrase("Case %" PRIu64 ": %d\n", power - 120 + i, moves[i]);
            CHECK(memcmp(at, line.text, strlen(line.text)) == 0);
            at += strlen(line.text);
        }
        CHECK(at == end);
    }
}

void number_tests(void) {
    RUN(case_labels_are_right_at_each_change_of_length);
    RUN(whole_numbers_have_many_spellings);
    RUN(other_spellings_are_told_apart);
    RUN(square_names_read_back);
}
