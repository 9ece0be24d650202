#include "fast_path.h"

enum {
    STRIP = 1 << 12, /* bytes at a time, so that each stage finds its input in the L1 cache */
    STRIP_NUMBERS = STRIP / 2 + SCAN_SLACK,
    STRIP_QUERIES = STRIP / 2 / 4 + 1,
    GUESS_BYTES = 512
};

bool fast_path_plan(struct fast_path *fast_path, const struct reader *reader,
                    const struct solver *solver, const struct answer_format *format) {
    const struct layout *layout = &reader->layout;
    const struct columns *columns = &layout->columns;
    if (format->kind == ROUTE_OUTPUT || has_role(columns, FROM) ||
        columns->count > MAX_PLAIN_COLUMNS)
        return false;

    *fast_path = (struct fast_path){.grammar = {.rows = layout->kind == ROWS,
                                                .separator = layout->row_separator,
                                                .columns = (uint32_t)columns->count},
                                    .scan = scan_portable,
                                    .dialect = &reader->dialect,
                                    .solver = solver,
                                    .format = format};
    for (int32_t column = 0; column < columns->count; column++)
        if (role_of_column(columns, column) == ROLE_COUNT)
            fast_path->grammar.ignored |= 1U << column;
    const enum instruction_set code = knight_instruction_set();
    fast_path->build_queries =
        plan_queries(&fast_path->query_plan, &reader->dialect, columns, code);
#if HAVE_AVX2
    if (code == AVX2_CODE) {
        prepare_avx2(&fast_path->grammar);
        fast_path->scan = scan_avx2;
    }
#endif
    return true;
}

static size_t after_line_end(struct text text, size_t at) {
    return at + (text.at[at] == '\r' && at + 1 < text.size && text.at[at + 1] == '\n' ? 2 : 1);
}

/* Walks back from the end of a scan to the end of its first `queries`, of which there are some. */
static struct consumed first_queries(const struct grammar *grammar, struct text text,
                                     struct scan scan, size_t queries) {
    size_t at = scan.bytes, lines = scan.lines;
    if (grammar->rows) {
        while (lines >= queries)
            lines -= ends_line(text, --at);
        at = after_line_end(text, at);
        return (struct consumed){at, queries, queries, text.at[at - 1] == '\r'};
    }
    for (size_t numbers = scan.numbers; numbers >= queries * grammar->columns;) {
        lines -= ends_line(text, --at);
        numbers -= !is_digit(text.at[at]) && is_digit(text.at[at - 1]);
    }
    return (struct consumed){at, queries, lines, false};
}

/* Returns how many of the queries it answered. When memory is out that is none, and the careful
 * reader, which needs no more, goes on alone. */
static size_t answer_strip(const struct fast_path *fast_path, const uint32_t *numbers, size_t count,
                           struct block_answers *answers) {
    knight_king_query queries[STRIP_QUERIES];
    if (!buffer_reserve(&answers->moves, (answers->consumed.queries + count) * sizeof(int32_t)) ||
        !buffer_reserve(&answers->text, answers->text.size + count * MAX_ANSWER_SIZE))
        return 0;
    int32_t *moves = (int32_t *)answers->moves.data + answers->consumed.queries;
    fast_path->build_queries(&fast_path->query_plan, numbers, count, queries);
    solver_distances(fast_path->solver, queries, count, moves, &count);
    if (fast_path->format->kind == CASE_OUTPUT) return count;

    char *text = answers->text.data;
    const char *end = put_answers(text + answers->text.size, fast_path->format,
                                  (struct answers){queries, moves, .count = count});
    answers->text.size = (size_t)(end - text);
    return count;
}

void fast_path_run(const struct fast_path *fast_path, struct text text, uint64_t limit,
                   struct block_answers *answers) {
    const struct grammar *grammar = &fast_path->grammar;
    struct consumed *all = &answers->consumed;
    *all = (struct consumed){0};
    answers->text.size = 0;
    uint32_t numbers[STRIP_NUMBERS];
    for (bool more = true; more;) {
        const struct text rest = text_after(text, all->bytes);
        const struct scan scan =
            fast_path->scan(grammar, (struct text){rest.at, min_size(rest.size, STRIP)}, numbers);
        const size_t whole = grammar->rows ? scan.lines : scan.numbers / grammar->columns;
        const uint64_t allowed = limit - all->queries;
        const size_t answered =
            answer_strip(fast_path, numbers, allowed < whole ? (size_t)allowed : whole, answers);
        if (answered == 0) return;

        const struct consumed part = first_queries(grammar, rest, scan, answered);
        *all = (struct consumed){all->bytes + part.bytes, all->queries + part.queries,
                                 all->lines + part.lines, part.ends_with_cr};
        more = answered == whole && scan.bytes > STRIP - SCAN_WORD;
    }
}

/* How many numbers to pass so that every judge case in sight has its side above its coordinates. */
static size_t guess_phase(const struct fast_path *fast_path, struct text text) {
    uint32_t numbers[GUESS_BYTES / 2 + SCAN_SLACK];
    text.size = min_size(text.size, GUESS_BYTES);
    const size_t count = fast_path->scan(&fast_path->grammar, text, numbers).numbers;
    for (size_t phase = 0; phase < JUDGE_FIELDS; phase++) {
        bool fits = true;
        for (size_t i = phase; i < count && fits; i++) {
            const size_t side = i - (i - phase) % JUDGE_FIELDS;
            fits = i == side || numbers[i] < numbers[side] + (uint32_t)fast_path->dialect->base;
        }
        if (fits) return phase;
    }
    return 0;
}

/* Just past the next line end, or with `in_line` the next white space after a digit. */
static size_t after_gap(struct text text, size_t at, bool in_line) {
    while (in_line && at < text.size && !is_digit(text.at[at]))
        at++;
    while (at < text.size && (in_line ? is_digit(text.at[at]) : !is_line_end(text.at[at])))
        at++;
    return at < text.size ? after_line_end(text, at) : text.size;
}

size_t fast_path_guess_start(const struct fast_path *fast_path, struct text text) {
    const bool judge = !fast_path->grammar.rows && !fast_path->dialect->king;
    size_t at = after_gap(text, 0, judge);
    for (size_t left = judge ? guess_phase(fast_path, text_after(text, at)) : 0; left > 0; left--)
        at = after_gap(text, at, true);
    return at;
}

void block_answers_free(struct block_answers *answers) {
    buffer_free(&answers->moves);
    buffer_free(&answers->text);
}
