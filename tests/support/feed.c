#include "feed.h"
#include "cli/board/random.h"
#include "fixture.h"

#include <stdlib.h>
#include <unistd.h>

struct dialect usual_dialect(bool king) {
    return (struct dialect){.kind = king ? KING_QUERY : PLAIN_QUERY,
                            .base = king,
                            .max_side = king ? KNIGHT_MAX_KING_SIDE : KNIGHT_MAX_SIDE,
                            .board = {CHESSBOARD, CHESSBOARD}};
}

/* As a worker would, in a chunk of exactly its size, so that a sanitizer sees any stray load. */
static void feed_chunk(struct session *session, struct text text, struct transcript *transcript) {
    if (session->fast_path_state != PREPARED) {
        session_feed(session, text);
        return;
    }
    char *chunk = allocate(1, FRONT_PAD + text.size);
    text.at = memcpy(chunk + FRONT_PAD, text.at, text.size);
    struct chunk_answers answers = {0};
    fast_path_run_chunk(&session->fast_path, text, &answers);
    transcript->accepted += session_feed_answered(session, text, &answers);
    chunk_answers_free(&answers);
    free(chunk);
}

/* Empties the file into the buffer. */
static void collect(FILE *file, struct buffer *text) {
    fflush(file);
    const size_t size = (size_t)lseek(fileno(file), 0, SEEK_CUR);
    void *room = buffer_extend(text, size);
    if (!room || pread(fileno(file), room, size, 0) != (ssize_t)size) abort();
    rewind(file);
    lseek(fileno(file), 0, SEEK_SET);
}

struct transcript feed(knight_table *table, struct feeding feeding, struct text text) {
    static FILE *answers, *complaints;
    static struct writer writer;
    static struct output output;
    if (!answers && (!(answers = tmpfile()) || !(complaints = tmpfile()))) abort();
    const bool king = for_king(&feeding.dialect);
    feeding.dialect.appending = feeding.format == APPEND_OUTPUT;
    static struct plan plan;
    plan.piece = king ? piece_of_kind(THE_KING) : piece_of(table);
    plan.is_maze = feeding.dialect.has_maze;
    plan.maze =
        plan.is_maze ? *feeding.dialect.maze : (struct maze){.board = feeding.dialect.board};
    plan.kind = feeding.dialect.kind;
    plan.found.table = king ? NULL : table;
    plan.policy = king ? ANY_SOURCE : TABLE_ONLY;
    plan.closed_form = king ? KINGS_FORM : NO_CLOSED_FORM;
    struct batch batch = {.dialect = feeding.dialect,
                          .solver = solver_begin(&plan),
                          .output = &output,
                          .complaints = complaints,
                          .keep_going = feeding.keep_going,
                          .careful_only = !feeding.fast};
    writer.file = fileno(answers);
    output.writer = &writer;
    static struct answer_format formats[2]; /* These are slow to build, so they are kept. */
    if (!formats[king].piece.text[0])
        answer_format_init(&formats[king], PLAIN_OUTPUT, &plan.piece, &feeding.dialect);
    output.format = formats[king];
    output.format.kind = feeding.format;
    output.format.routes = feeding.format == ROUTE_OUTPUT || feeding.routes;
    output.format.base = feeding.dialect.base;
    output.appender = (struct appender){&writer, feeding.verbatim, .routes = feeding.routes};

    struct transcript transcript = {0};
    struct session session;
    struct random random = {feeding.seed};
    session_begin(&session, &batch, "in", false);
    /* With the smaller limit some routes are too long for the fast path, and chunks are cut short.
     */
    session.fast_path.route_bytes = feeding.seed % 2 ? 400 : 1 << 20;
    while (text.size > 0 && !session.stopped) {
        size_t size = text.size;
        if (feeding.longest_cut > 0)
            size = min_size(size, 1 + (size_t)random_below(&random, feeding.longest_cut));
        feed_chunk(&session, (struct text){text.at, size}, &transcript);
        text = text_after(text, size);
    }
    transcript.all_well = session_end(&session, NULL);
    solver_end(&batch.solver);
    writer_flush(&writer);
    collect(answers, &transcript.text);
    fprintf(complaints, "%.0d", (int)output.appender.guarded);
    buffer_free(&output.appender.scratch);
    transcript.answers_size = transcript.text.size;
    collect(complaints, &transcript.text);
    return transcript;
}

bool same_transcript(const struct transcript *a, const struct transcript *b) {
    return a->all_well == b->all_well && a->text.size == b->text.size &&
           memcmp(a->text.data, b->text.data, a->text.size) == 0;
}
