#include "fast_path.h"

void fast_path_prepare(struct fast_path *fast_path, const struct reader *reader,
                       const struct solver *solver, const struct answer_format *format,
                       bool guard) {
    fast_path->solver = solver;
    fast_path->format = format;
    fast_path->guard = guard;
    describe_strips(&fast_path->strips, &reader->parser, guard);
}

static char *put_answered_row(char *out, const struct fast_path *fast_path, struct appended_row row,
                              int32_t moves, uint64_t *guarded) {
    char cell[MAX_ANSWER_SIZE];
    const char *cell_end = put_moves(cell, fast_path->format, moves);
    return put_appended_row(out, row, text_between(cell, cell_end),
                            fast_path->guard ? guarded : NULL);
}

/* Scanned rows hold no formula and have equal numbers of cells, so no row needs to be examined. */
static char *put_scanned_rows(char *out, const struct fast_path *fast_path,
                              const struct strip *strip, struct answers answers) {
    enum { AT_ONCE = 64 }; /* A copy of fixed size is quicker than one of the row's size. */
    const struct layout *layout = &fast_path->strips.parser.layout;
    const char separator = layout->row_separator;
    const int32_t cells =
        strip->source == BY_MASKS ? layout->columns.count : (int32_t)fast_path->strips.fields.count;
    const int32_t missing = fast_path->guard ? missing_cells(layout, separator, cells) : 0;
    const bool simple = missing == 0 && !layout->bordered;
    const struct text text = strip->text;
    for (size_t i = 0, begin = 0; i < answers.queries.count; begin = strip->ends[i++].bytes) {
        const struct query_end end = strip->ends[i];
        const struct text row = {text.at + begin, end.text - begin};
        if (simple && row.size <= AT_ONCE && text.size - begin >= AT_ONCE) {
            out = (char *)memcpy(out, row.at, AT_ONCE) + row.size;
            *out++ = separator;
            out = put_moves(out, fast_path->format, answers.moves[i]);
        } else {
            const struct appended_row checked = {row, separator, missing, layout->bordered, true};
            out = put_answered_row(out, fast_path, checked, answers.moves[i], &(uint64_t){0});
        }
        out[0] = text.at[end.text];
        out[1] = '\n';
        out += end.bytes - end.text;
    }
    return out;
}

static char *put_appended(char *out, const struct fast_path *fast_path, const struct strip *strip,
                          struct answers answers, uint64_t *guarded) {
    if (strip->source != BY_PARSER) return put_scanned_rows(out, fast_path, strip, answers);
    for (size_t i = 0; i < answers.queries.count; i++) {
        const struct appended_row row = strip->parsed[i].row;
        const char *next_row = strip->text.at + strip->ends[i].bytes;
        out = put_answered_row(out, fast_path, row, answers.moves[i], guarded);
        out = put_text(out, text_between(row.text.at + row.text.size, next_row));
    }
    return out;
}

/* Answers the strip's first `count` queries, up to a bad one, and returns how many. If memory is
 * out it answers none; the careful reader needs no more memory, and goes on alone. */
static size_t answer_strip(const struct fast_path *fast_path, const struct strip *strip,
                           size_t count, struct buffer *output, uint64_t *guarded) {
    const enum output_kind kind = fast_path->format->kind;
    const struct layout *layout = &fast_path->strips.parser.layout;
    size_t room = count * MAX_ANSWER_SIZE;
    if (kind == APPEND_OUTPUT)
        room += 2 * (size_t)strip->ends[count - 1].bytes +
                count * (size_t)max32(layout->columns.count, layout->first_cells);
    if (!buffer_reserve(output, output->size + room)) return 0;

    int32_t moves[STRIP_QUERIES];
    solver_distances(fast_path->solver, part_of(strip->queries, 0, count), moves, &count);
    const struct answers answers = {part_of(strip->queries, 0, count), moves,
                                    .chess = layout->chess};
    char *const begin = output->data, *out = begin + output->size;
    if (kind == CASE_OUTPUT)
        out = put_text(out, (struct text){(const char *)moves, count * sizeof *moves});
    else if (kind == APPEND_OUTPUT)
        out = put_appended(out, fast_path, strip, answers, guarded);
    else
        out = put_answers(out, fast_path->format, answers);
    output->size = (size_t)(out - begin);
    return count;
}

/* As answer_strip, for routes. A route that is too long for the output is left to the careful
 * reader, which writes it in parts. */
static size_t answer_routes(const struct fast_path *fast_path, const struct strip *strip,
                            size_t count, struct chunk_answers *answers) {
    struct buffer *output = &answers->output;
    const size_t longest = fast_path->route_bytes / (sizeof(knight_square) + MAX_SQUARE_SIZE);
    for (size_t i = 0; i < count; i++) {
        const struct queries asked = part_of(strip->queries, i, 1);
        if (output->size >= fast_path->route_bytes ||
            solver_route(fast_path->solver, asked, longest, &answers->route) != KNIGHT_OK)
            return i;
        const struct squares route = squares_in(&answers->route);
        const int32_t moves = (int32_t)route.count - 1;
        const struct answers answer = {asked, &moves, fast_path->strips.parser.layout.chess,
                                       .route = route};
        if (!buffer_reserve(output, output->size + MAX_ANSWER_SIZE + route.count * MAX_SQUARE_SIZE))
            return i;
        char *const begin = output->data;
        output->size =
            (size_t)(put_route(begin + output->size, fast_path->format, &answer) - begin);
    }
    return count;
}

/* Answers queries from `start` up to the next gap. Returns where that gap ends, or 0 if there is
 * nothing more to do. */
static size_t add_segment(const struct fast_path *fast_path, struct text text, size_t start,
                          uint64_t limit, struct chunk_answers *answers) {
    const struct strip_format *format = &fast_path->strips;
    struct segment segment = {.start = start};
    struct consumed *all = &segment.consumed;
    struct strip strip;
    size_t gap = 0;
    if (!buffer_reserve(&answers->segments, answers->segments.size + sizeof segment)) return 0;
    for (begin_strips(&strip); all->queries < limit && gap == 0;) {
        read_strip(&strip, format, text_after(text, start + all->bytes), fast_path->warned,
                   &answers->record);
        if (strip.queries.count == 0) {
            gap = strip.gap;
            break;
        }
        const uint64_t allowed = limit - all->queries;
        const size_t count = allowed < strip.queries.count ? (size_t)allowed : strip.queries.count;
        const size_t answered =
            fast_path->format->routes
                ? answer_routes(fast_path, &strip, count, answers)
                : answer_strip(fast_path, &strip, count, &answers->output, &segment.guarded);
        const struct consumed part = strip_front(&strip, format, answered);
        answers->read_by[strip.source] += answered;
        if (answered > 0)
            *all = (struct consumed){all->bytes + part.bytes, all->queries + answered,
                                     all->lines + part.lines, part.ends_with_cr};
        if (answered < count) gap = strip_front(&strip, format, answered + 1).bytes - part.bytes;
    }
    segment.output_end = answers->output.size;
    if (all->queries > 0) buffer_append(&answers->segments, &segment, sizeof segment);
    return gap > 0 ? start + all->bytes + gap : 0;
}

void fast_path_run(const struct fast_path *fast_path, struct text text, uint64_t limit,
                   struct chunk_answers *answers) {
    answers->segments.size = answers->output.size = 0;
    add_segment(fast_path, text, 0, limit, answers);
}

void fast_path_run_chunk(const struct fast_path *fast_path, struct text text,
                         struct chunk_answers *answers) {
    /* Many gaps close together mean a bad file or a wrong guess, so the work would be wasted. */
    enum { FREE_GAPS = 32, BYTES_PER_GAP = 128 };
    answers->segments.size = answers->output.size = 0;
    size_t start = guess_first_query(&fast_path->strips, text);
    for (size_t gaps = 0; gaps < FREE_GAPS + start / BYTES_PER_GAP; gaps++) {
        start = add_segment(fast_path, text, start, UINT64_MAX, answers);
        if (start == 0 || start == text.size) return;
        /* The careful reader knows that a token has ended only from the byte after the token. */
        if (fast_path->strips.parser.layout.kind == TOKENS) start = after_line_end(text, start);
    }
}

void chunk_answers_free(struct chunk_answers *answers) {
    buffer_free(&answers->segments);
    buffer_free(&answers->output);
    buffer_free(&answers->record.memory);
    buffer_free(&answers->route);
}
