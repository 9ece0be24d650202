/* The plain and case formats are on the fast path, so they copy from a table of short strings, each
 * with one store of fixed size. */
#include "answer_format.h"
#include "util/little_endian.h"

#define PUT_LITERAL(out, literal)                                                                  \
    ((char *)memcpy(out, literal, sizeof(literal)) + sizeof(literal) - 1)

void answer_format_init(struct answer_format *format, enum output_kind kind,
                        const struct piece *piece, const struct dialect *dialect) {
    *format = (struct answer_format){kind, dialect->kind, .base = dialect->base,
                                     .columns = no_columns(0)};
    if (has_name(piece)) format->piece = phrase(" %s", piece_name(piece).text);
    for (int32_t number = -1; number < SMALL_NUMBERS; number++) {
        struct small_number *small = &format->small[number + 1];
        char *end = put_number(small->text, number);
        *end++ = '\n';
        small->size = (uint8_t)(end - small->text);
    }
}

bool writes_row_first(const struct answer_format *format, const struct columns *input) {
    if (format->kind == CSV_OUTPUT) return format->query_kind == KING_QUERY;
    return input->of[FROM_Y] < input->of[FROM_X];
}

static char *put_cell(char *out, const struct answer_format *format, int32_t number) {
    out = put_line(out, format, number);
    out[-1] = ',';
    return out;
}

static char *put_case(char *out, uint64_t number) {
    out = put_number(PUT_LITERAL(out, "Case "), (int64_t)number);
    return PUT_LITERAL(out, ": ");
}

static bool all_small(struct answers answers) {
    int32_t signs = 0;
    for (size_t i = 0; i < answers.queries.count; i++)
        signs |= (SMALL_NUMBERS - 1 - answers.moves[i]) | (answers.moves[i] + 1);
    return signs >= 0;
}

static char *put_plain(char *out, const struct answer_format *format, struct answers answers) {
    const int32_t *moves = answers.moves;
    size_t done = 0;
    /* A small number's line has at most four bytes, so two lines share one store. */
    if (all_small(answers))
#pragma GCC unroll 4
        for (; done + 2 <= answers.queries.count; done += 2) {
            const struct small_number *first = &format->small[(ptrdiff_t)moves[done] + 1];
            const struct small_number *second = &format->small[(ptrdiff_t)moves[done + 1] + 1];
            const uint64_t low = load_u32((const uint8_t *)first->text);
            const uint64_t high = load_u32((const uint8_t *)second->text);
            const size_t size = (size_t)first->size + second->size;
            store_64((uint8_t *)out, low | high << 8 * first->size);
            out += size;
        }
    for (; done < answers.queries.count; done++)
        out = put_line(out, format, moves[done]);
    return out;
}

/* The labels "Case 1200: " to "Case 1299: " differ only in two digits, so one label is built for
 * each hundred cases. Below a billion, a label fits one store of 16 bytes. */
static char *put_cases(char *out, const struct answer_format *format, struct answers answers) {
    const int32_t *moves = answers.moves, *const end = moves + answers.queries.count;
    const bool small = all_small(answers);
    for (uint64_t number = answers.first_case; moves < end;) {
        if (!small || number < 100 || number >= 1000000000) {
            out = put_line(put_case(out, number++), format, *moves++);
            continue;
        }
        char text[32] = {0}, label[16];
        const size_t size = (size_t)(put_case(text, number) - text);
        memcpy(label, text, sizeof label);
        const struct small_number *digits = &format->small[1 + 100 + number % 100];
        const size_t run = min_size((size_t)(end - moves), (size_t)(100 - number % 100));
#pragma GCC unroll 4
        for (size_t i = 0; i < run; i++) {
            memcpy(out, label, sizeof label);
            memcpy(out + size - 4, digits[i].text + 1, 2);
            out = put_small_line(out + size, format, moves[i]);
        }
        moves += run;
        number += run;
    }
    return out;
}

static char *put_square_cell(char *out, knight_square square, struct notation notation) {
    if (is_chess_name(square, notation)) return PUT_LITERAL(put_square(out, square, notation), ",");
    out = put_square(PUT_LITERAL(out, "\""), square, notation);
    return PUT_LITERAL(out, "\",");
}

static char *put_pair(char *out, const struct answer_format *format, knight_square square) {
    if (format->query_kind == KING_QUERY) square = transposed_square(square);
    return put_cell(put_cell(out, format, square.x + format->base), format,
                    square.y + format->base);
}

static char *put_csv(char *out, const struct answer_format *format, struct queries asked,
                     bool chess) {
    const knight_query *query = query_at(asked, 0);
    const struct columns *columns = &format->columns;
    if (has_role(columns, SIDE)) {
        /* A rectangle's side is written as WxH, which the query reader accepts too. */
        if (query->board.width != query->board.height)
            out = PUT_LITERAL(put_number(out, query->board.width), "x");
        out = put_cell(out, format, query->board.height);
    } else if (has_role(columns, WIDTH)) {
        out = put_cell(put_cell(out, format, query->board.width), format, query->board.height);
    }
    if (has_role(columns, FROM)) {
        const struct notation notation = {chess, .base = format->base};
        return put_square_cell(put_square_cell(out, query->from, notation), query->to, notation);
    }
    out = put_pair(put_pair(out, format, query->from), format, query->to);
    return asked.king ? put_pair(out, format, asked.king->hole) : out;
}

static char *put_uva(char *out, const struct answer_format *format, const struct answers *answers,
                     size_t index) {
    const struct notation notation = {answers->chess, .base = format->base};
    const knight_query *query = query_at(answers->queries, index);
    out = put_square(PUT_LITERAL(out, "To get from "), as_written(answers, query->from), notation);
    out = put_square(PUT_LITERAL(out, " to "), as_written(answers, query->to), notation);
    out = put_number(PUT_LITERAL(out, " takes "), answers->moves[index]);
    out = stpcpy(out, format->piece.text);
    return PUT_LITERAL(out, " moves.\n");
}

char *put_answers(char *out, const struct answer_format *format, struct answers answers) {
    if (format->kind == CASE_OUTPUT) return put_cases(out, format, answers);
    if (format->kind == PLAIN_OUTPUT) return put_plain(out, format, answers);
    for (size_t i = 0; i < answers.queries.count; i++) {
        out = format->kind == UVA_OUTPUT
                  ? put_uva(out, format, &answers, i)
                  : put_line(put_csv(out, format, part_of(answers.queries, i, 1), answers.chess),
                             format, answers.moves[i]);
    }
    return out;
}

void write_answers(struct writer *writer, const struct answer_format *format,
                   struct answers answers) {
    enum { AT_ONCE = WRITER_SIZE / 4 / MAX_ANSWER_SIZE };
    for (size_t done = 0; done < answers.queries.count; done += AT_ONCE) {
        const size_t count = min_size(answers.queries.count - done, AT_ONCE);
        const struct answers part = {part_of(answers.queries, done, count), answers.moves + done,
                                     answers.chess, answers.row_first,
                                     .first_case = answers.first_case + done};
        writer_keep(writer,
                    put_answers(writer_room(writer, count * MAX_ANSWER_SIZE), format, part));
    }
}

void write_error(struct writer *writer, const struct answer_format *format, uint64_t case_number) {
    char *out = writer_room(writer, MAX_ANSWER_SIZE);
    if (format->kind == CASE_OUTPUT) out = put_case(out, case_number);
    for (int32_t i = 0; i < format->columns.count; i++)
        *out++ = ',';
    writer_keep(writer,
                stpcpy(out, format->routes && format->kind == CSV_OUTPUT ? "error,\n" : "error\n"));
}

static int32_t board_columns(const struct columns *columns) {
    return has_role(columns, WIDTH) ? 2 : has_role(columns, SIDE) ? 1 : 0;
}

void write_csv_header(struct writer *writer, struct answer_format *format,
                      const struct dialect *dialect, const struct columns *input) {
    if (format->kind != CSV_OUTPUT) return;
    const bool known = input->count > 0;
    const bool board_implied = for_king(dialect) || dialect->board_given || dialect->goals_only;
    const int32_t sides = known || board_implied ? board_columns(input) : 1;
    if (format->columns.count > 0 && (!known || sides == 0 || board_columns(&format->columns) > 0))
        return;
    const enum square_form numbers = for_king(dialect) ? KING_NUMBERS : LEAPER_NUMBERS;
    format->columns = usual_columns(sides, has_role(input, TO) ? WHOLE_SQUARES : numbers);
    write_format(writer, "%s,moves%s\n", role_names(&format->columns, format->query_kind, ",").text,
                 format->routes ? ",route" : "");
}
