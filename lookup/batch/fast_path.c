#include "fast_path.h"
#include "output/route_format.h"

static char *put_answered_row(char *out, const struct fast_path *fast_path, struct appended_row row,
                              const struct answers *answers, size_t index, uint64_t *guarded) {
    const struct answer_format *format = fast_path->format;
    out = put_row(out, row, fast_path->guard ? guarded : NULL);
    out = end_cell(put_moves(begin_cell(out, row), format, answers->moves[index]), row);
    if (!format->routes) return out;
    return end_cell(put_route(begin_cell(out, row), format, answers, index), row);
}

/* Scanned rows hold no formula and have equal numbers of cells, so no row needs to be examined. */
static char *put_scanned_rows(char *out, const struct fast_path *fast_path,
                              const struct strip *strip, size_t first, struct answers answers) {
    enum { AT_ONCE = 64 }; /* A copy of fixed size is quicker than one of the row's size. */
    const struct layout *layout = &fast_path->strips.parser.layout;
    const char separator = layout->row_separator;
    const int32_t cells =
        strip->source == BY_MASKS ? layout->columns.count : (int32_t)fast_path->strips.fields.count;
    const int32_t missing = fast_path->guard ? missing_cells(layout, separator, cells) : 0;
    const bool simple = missing == 0 && !layout->bordered && !fast_path->format->routes;
    const struct text text = strip->text;
    const struct query_end *ends = strip->ends + first;
    for (size_t i = 0, begin = first > 0 ? ends[-1].bytes : 0; i < answers.queries.count;
         begin = ends[i++].bytes) {
        const struct query_end end = ends[i];
        const struct text row = {text.at + begin, end.text - begin};
        if (simple && row.size <= AT_ONCE && text.size - begin >= AT_ONCE) {
            out = (char *)memcpy(out, row.at, AT_ONCE) + row.size;
            *out++ = separator;
            out = put_moves(out, fast_path->format, answers.moves[i]);
        } else {
            const struct appended_row checked = {row, separator, missing, layout->bordered, true};
            out = put_answered_row(out, fast_path, checked, &answers, i, &(uint64_t){0});
        }
        out[0] = text.at[end.text];
        out[1] = '\n';
        out += end.bytes - end.text;
    }
    return out;
}

/* The answers are those of the strip's queries from `first` on. */
static char *put_appended(char *out, const struct fast_path *fast_path, const struct strip *strip,
                          size_t first, struct answers answers, uint64_t *guarded) {
    if (strip->source != BY_PARSER) return put_scanned_rows(out, fast_path, strip, first, answers);
    for (size_t i = 0; i < answers.queries.count; i++) {
        const struct appended_row row = strip->parsed[first + i].row;
        const char *next_row = strip->text.at + strip->ends[first + i].bytes;
        out = put_answered_row(out, fast_path, row, &answers, i, guarded);
        out = put_text(out, text_between(row.text.at + row.text.size, next_row));
    }
    return out;
}

/* Adds the answers of the strip's queries from `first` on. Returns false if memory is out; the
 * careful reader needs no more memory, and goes on alone. */
static bool add_answers(const struct fast_path *fast_path, const struct strip *strip, size_t first,
                        struct answers answers, struct buffer *output, uint64_t *guarded) {
    const struct answer_format *format = fast_path->format;
    const struct layout *layout = &fast_path->strips.parser.layout;
    const size_t count = answers.queries.count;
    size_t room = count * MAX_ANSWER_SIZE;
    if (format->routes) room += MAX_ANSWER_SIZE + answers.offsets[count] * MAX_SQUARE_SIZE;
    if (format->kind == APPEND_OUTPUT)
        room += 2 * (size_t)strip->ends[first + count - 1].bytes +
                count * (size_t)max32(layout->columns.count, layout->first_cells);
    if (!buffer_reserve(output, output->size + room)) return false;

    char *const begin = output->data, *out = begin + output->size;
    answers.chess = layout->chess;
    answers.row_first = writes_row_first(format, &layout->columns);
    if (format->kind == CASE_OUTPUT)
        out = put_text(out, (struct text){(const char *)answers.moves, count * sizeof(int32_t)});
    else if (format->kind == APPEND_OUTPUT)
        out = put_appended(out, fast_path, strip, first, answers, guarded);
    else
        out =
            format->routes ? put_routes(out, format, &answers) : put_answers(out, format, answers);
    output->size = (size_t)(out - begin);
    return true;
}

/* Adds the kept lines of the first queries, and returns how many. */
static size_t add_kept_lines(const struct fast_path *fast_path, struct queries asked,
                             struct chunk_answers *chunk) {
    struct buffer *output = &chunk->output;
    if (!buffer_reserve(output, output->size + asked.count * ROUTE_LINE_ROOM)) return 0;
    char *out = (char *)output->data + output->size;
    const size_t count = copy_route_lines(fast_path->lines, asked, &out);
    output->size = (size_t)(out - (char *)output->data);
    return count;
}

/* Adds the routes of some of the strip's queries from `first` to `end`, and returns how many. A
 * route that is too long for a worker is left to the careful reader, as a bad query is. */
static size_t add_routes(const struct fast_path *fast_path, const struct strip *strip, size_t first,
                         size_t end, struct chunk_answers *chunk, uint64_t *guarded) {
    struct queries asked = part_of(strip->queries, first, end - first);
    const bool keeps = fast_path->lines && is_small_query(asked.plain);
    const size_t copied = keeps ? add_kept_lines(fast_path, asked, chunk) : 0;
    if (copied > 0) return copied;
    if (keeps) asked.count = 1;

    const size_t most_squares = fast_path->route_bytes / (sizeof(knight_square) + MAX_SQUARE_SIZE);
    struct routes routes;
    routes.squares = &chunk->squares;
    if (solve_routes(fast_path->solver, asked, most_squares, &routes) != KNIGHT_OK) return 0;
    const struct answers answers = {part_of(asked, 0, routes.count), routes.moves,
                                    .squares = chunk->squares.data, .offsets = routes.offsets};
    struct buffer *output = &chunk->output;
    const size_t begin = output->size;
    if (!add_answers(fast_path, strip, first, answers, output, guarded)) return 0;
    if (keeps)
        keep_route_line(fast_path->lines, asked.plain,
                        text_after((struct text){output->data, output->size}, begin));
    return routes.count;
}

/* Answers the strip's first `count` queries, up to a bad one, and returns how many. */
static size_t answer_strip(const struct fast_path *fast_path, const struct strip *strip,
                           size_t count, struct chunk_answers *chunk, uint64_t *guarded) {
    size_t done = 0;
    if (fast_path->format->routes) {
        while (done < count && chunk->output.size < fast_path->route_bytes) {
            const size_t added = add_routes(fast_path, strip, done, count, chunk, guarded);
            if (added == 0) break;
            done += added;
        }
        return done;
    }
    int32_t moves[STRIP_QUERIES];
    solve_distances(fast_path->solver, part_of(strip->queries, 0, count), moves, &done);
    const struct answers answers = {part_of(strip->queries, 0, done), .moves = moves};
    return done > 0 && add_answers(fast_path, strip, 0, answers, &chunk->output, guarded) ? done
                                                                                          : 0;
}

/* Answers queries from `start` up to the next gap. Returns where that gap ends, or 0 if there is
 * nothing more to do. */
static size_t add_segment(const struct fast_path *fast_path, struct text text, size_t start,
                          bool mid_line, uint64_t limit, struct chunk_answers *answers) {
    const struct strip_format *format = &fast_path->strips;
    struct segment segment = {start, .mid_line = mid_line};
    struct consumed *all = &segment.consumed;
    struct strip strip;
    size_t gap = 0;
    if (!buffer_reserve(&answers->segments, answers->segments.size + sizeof segment)) return 0;
    for (begin_strips(&strip, mid_line); all->queries < limit && gap == 0;) {
        read_strip(&strip, format, text_after(text, start + all->bytes), &answers->record);
        if (strip.queries.count == 0) {
            gap = strip.gap;
            break;
        }
        const uint64_t allowed = limit - all->queries;
        const size_t count = allowed < strip.queries.count ? (size_t)allowed : strip.queries.count;
        const size_t answered = answer_strip(fast_path, &strip, count, answers, &segment.guarded);
        const struct consumed part = strip_front(&strip, format, answered);
        if (answered > 0)
            *all = (struct consumed){all->bytes + part.bytes, all->queries + answered,
                                     all->lines + part.lines, part.ends_with_cr};
        if (answered < count) gap = strip_front(&strip, format, answered + 1).bytes - part.bytes;
    }
    segment.output_end = answers->output.size;
    if (all->queries > 0) buffer_append(&answers->segments, &segment, sizeof segment);
    return gap > 0 ? start + all->bytes + gap : 0;
}

void fast_path_run(const struct fast_path *fast_path, const struct reader *reader,
                   struct chunk_answers *answers) {
    answers->segments.size = answers->output.size = 0;
    add_segment(fast_path, reader_unread(reader), 0, reader->parser.cursor.mid_line,
                reader_allowance(reader), answers);
}

void fast_path_run_chunk(const struct fast_path *fast_path, struct text text,
                         struct chunk_answers *answers) {
    /* Many gaps close together mean a bad file or a wrong guess, so the work would be wasted. */
    enum { FREE_GAPS = 32, BYTES_PER_GAP = 128 };
    answers->segments.size = answers->output.size = 0;
    size_t start = guess_first_query(&fast_path->strips, text);
    for (size_t gaps = 0; gaps < FREE_GAPS + start / BYTES_PER_GAP; gaps++) {
        const bool mid_line = start > 0 && !is_line_end(text.at[start - 1]);
        start = add_segment(fast_path, text, start, mid_line, UINT64_MAX, answers);
        if (start == 0 || start == text.size) return;
        /* The careful reader knows that a token has ended only from the byte after the token. */
        if (fast_path->strips.parser.layout.kind == TOKENS) start = after_line_end(text, start);
    }
}

void chunk_answers_free(struct chunk_answers *answers) {
    buffer_free(&answers->segments);
    buffer_free(&answers->output);
    buffer_free(&answers->record.memory);
    buffer_free(&answers->squares);
}
