/* The longest line of each output fits the room that is made for it. */
#include "../support/feed.h"
#include "check.h"

static void the_longest_answers_fit_their_room(void) {
    enum { WIDEST_STORE = 16 };
    static const enum output_kind kinds[] = {PLAIN_OUTPUT, CSV_OUTPUT, UVA_OUTPUT, CASE_OUTPUT};
    static const enum square_form forms[] = {LEAPER_NUMBERS, KING_NUMBERS, WHOLE_SQUARES};
    static struct answer_format format;
    const knight_square far = {-KNIGHT_MAX_KING_SIDE, -KNIGHT_MAX_KING_SIDE};
    const knight_king_query asked = {{{KNIGHT_INFINITE, KNIGHT_MAX_KING_SIDE}, far, far}, far};
    const int32_t most_moves = 2 * KNIGHT_MAX_KING_SIDE + 1;
    for (size_t i = 0; i < COUNT_OF(kinds) * COUNT_OF(forms) * 2; i++) {
        const enum square_form form = forms[i / 2 % COUNT_OF(forms)];
        const struct dialect dialect = usual_dialect(form == KING_NUMBERS);
        const struct piece piece = piece_of_kind((knight_piece){.kind = KNIGHT_GRID8_LOOSE});
        answer_format_init(&format, kinds[i / 2 / COUNT_OF(forms)], &piece, &dialect);
        format.columns = usual_columns(1 + (int32_t)i % 2, form);
        char line[4 * MAX_ANSWER_SIZE];
        const struct answers answers = {one_query(dialect.kind, &asked), &most_moves,
                                        .first_case = INT64_MAX};
        CHECK(put_answers(line, &format, answers) - line <= MAX_ANSWER_SIZE - WIDEST_STORE);
    }
}

void output_tests(void) { RUN(the_longest_answers_fit_their_room); }
