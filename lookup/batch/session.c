#include "session.h"
#include "output/route_format.h"
#include "plan/explain.h"

enum { LEAST_FAST_TEXT = 2 * SLICE }; /* The fast path is not tried on less text than this. */

void session_begin(struct session *session, const struct batch *batch, const char *name,
                   bool unicode) {
    *session = (struct session){
        batch,
        name,
        reader_new(&batch->dialect),
        batch->dialect.appending ? &batch->output->appender : NULL,
        .next_case = 1,
        .fast_path_state = batch->careful_only ? NO_FAST_PATH : UNPREPARED,
        .fast_path = {.solver = &batch->solver,
                      .format = &batch->output->format,
                      .guard = batch->dialect.appending && !batch->output->appender.verbatim}};
    if (session->appender) append_begin_file(session->appender, session->reader, unicode);
}

/* The answers so far are flushed before the message, so that a terminal shows both in order. */
static void stop_at(struct session *session, uint64_t line, const char *fault) {
    writer_flush(session->batch->output->writer);
    print_fault(session->batch->complaints, session->name, line, fault);
    session->faulted = session->stopped = true;
}

static void refuse_query(struct session *session, uint64_t line, const char *fault) {
    const struct batch *batch = session->batch;
    if (session->appender) append_record(session->appender, NULL);
    stop_at(session, line, fault);
    session->stopped = !batch->keep_going;
    if (session->stopped) return;
    if (session->appender)
        append_record(session->appender, "error");
    else
        write_error(batch->output->writer, &batch->output->format, session->next_case++);
}

static void answer_query(struct session *session) {
    const struct solver *solver = &session->batch->solver;
    struct output *output = session->batch->output;
    const struct parser *parser = &session->reader->parser;
    const struct entry *entry = &parser->entry;
    const struct queries asked = one_query(parser->dialect->kind, &entry->asked);
    struct routes routes;
    routes.squares = &session->answers.squares;
    const knight_status status = output->format.routes
                                     ? solve_routes(solver, asked, SIZE_MAX, &routes)
                                     : solve_distances(solver, asked, routes.moves, &(size_t){0});
    const struct answers answer = {.queries = asked,
                                   .moves = routes.moves,
                                   .chess = entry->chess,
                                   .row_first =
                                       writes_row_first(&output->format, &parser->layout.columns),
                                   .first_case = session->next_case,
                                   .squares = routes.squares->data,
                                   .offsets = routes.offsets};
    session->next_case += status == KNIGHT_OK;
    if (status != KNIGHT_OK) {
        refuse_query(session, entry->line,
                     explain_status(solver->plan, &entry->asked.query, status).text);
    } else if (session->appender) {
        append_answer(session->appender, &output->format, &answer);
    } else if (output->format.routes) {
        write_route(output->writer, &output->format, &answer);
    } else {
        write_answers(output->writer, &output->format, answer);
    }
}

/* Writes the answers of one segment, and moves the reader past the segment's text. */
static void deliver(struct session *session, const struct chunk_answers *answers,
                    const struct segment *segment) {
    struct output *output = session->batch->output;
    const size_t begin = segment == answers->segments.data ? 0 : segment[-1].output_end,
                 count = segment->consumed.queries;
    const char *bytes = (const char *)answers->output.data + begin;
    if (session->appender) append_passed_text(session->appender);
    const struct answers cases = {
        {.count = count}, (const void *)bytes, .first_case = session->next_case};
    if (output->format.kind == CASE_OUTPUT)
        write_answers(output->writer, &output->format, cases);
    else
        write_text(output->writer, (struct text){bytes, segment->output_end - begin});
    output->appender.guarded += segment->guarded;
    session->next_case += count;
    reader_pass(session->reader, segment->consumed);
}

static void prepare_fast_path(struct session *session) {
    struct fast_path *fast_path = &session->fast_path;
    describe_strips(&fast_path->strips, &session->reader->parser, fast_path->guard);
    /* A king's query has a hole of its own, and --live promises a search for each query. */
    if (fast_path->format->kind == ROUTE_OUTPUT && fast_path->format->query_kind == PLAIN_QUERY &&
        fast_path->solver->plan->policy != SEARCH_ONLY)
        fast_path->lines = route_lines_new();
    session->fast_path_state = PREPARED;
}

static void try_fast_path(struct session *session) {
    const struct reader *reader = session->reader;
    if (session->fast_path_state == NO_FAST_PATH || reader_allowance(reader) == 0 ||
        reader_unread(reader).size < LEAST_FAST_TEXT)
        return;
    if (session->fast_path_state == UNPREPARED) prepare_fast_path(session);
    fast_path_run(&session->fast_path, reader, &session->answers);
    if (session->answers.segments.size > 0)
        deliver(session, &session->answers, session->answers.segments.data);
}

/* Returns false when the reader has no more to give. */
static bool handle_next(struct session *session) {
    struct output *output = session->batch->output;
    const struct parser *parser = &session->reader->parser;
    const enum event event = reader_pull(session->reader);
    if (event == QUERY || event == BAD_QUERY)
        write_csv_header(output->writer, &output->format, parser->dialect, &parser->layout.columns);
    if (event == BAD_FILE && session->appender) append_passed_text(session->appender);
    switch (event) {
    case QUERY: answer_query(session); return true;
    case BAD_QUERY: refuse_query(session, parser->fault.line, parser->fault.text); return true;
    case BAD_FILE: stop_at(session, parser->fault.line, parser->fault.text); return false;
    case HEADER: append_header(session->appender); return true;
    case EMPTY_ROW: append_record(session->appender, ""); return true;
    default: return false;
    }
}

/* Answers all the queries in the text that the reader has. */
static void drain(struct session *session) {
    do
        try_fast_path(session);
    while (handle_next(session) && !session->stopped);
    if (session->appender && !session->stopped) append_passed_text(session->appender);
}

void session_feed(struct session *session, struct text text) {
    while (text.size > 0 && !session->stopped) {
        text = text_after(text, reader_push(session->reader, text));
        drain(session);
    }
}

/* Tells whether the reader, fed up to the segment's start, stands where the worker assumed. */
static bool stands_at(const struct reader *reader, const struct segment *segment) {
    return reader_unread(reader).size == 0 &&
           segment->consumed.queries <= reader_allowance(reader) &&
           (reader->parser.cursor.mid_line || !segment->mid_line);
}

uint64_t session_feed_answered(struct session *session, struct text text,
                               const struct chunk_answers *answers) {
    const struct segment *segments = answers->segments.data;
    uint64_t used = 0;
    size_t fed = 0;
    for (size_t i = 0; i < answers->segments.size / sizeof *segments; i++) {
        const struct segment *segment = &segments[i];
        session_feed(session, (struct text){text.at + fed, segment->start - fed});
        fed = segment->start;
        if (session->stopped || !stands_at(session->reader, segment)) continue;
        deliver(session, answers, segment);
        fed += segment->consumed.bytes;
        used += segment->consumed.queries;
    }
    session_feed(session, text_after(text, fed));
    return used;
}

bool session_end(struct session *session, const char *problem) {
    struct output *output = session->batch->output;
    struct reader *reader = session->reader;
    if (problem) {
        stop_at(session, reader->parser.cursor.line, problem);
    } else if (!session->stopped) {
        reader_push_end(reader);
        drain(session);
    }
    if (session->appender && !session->stopped) append_end_file(session->appender);
    if (!session->faulted)
        write_csv_header(output->writer, &output->format, reader->parser.dialect,
                         &reader->parser.layout.columns);
    free(session->fast_path.lines);
    chunk_answers_free(&session->answers);
    reader_free(reader);
    return !session->faulted;
}
