#include "session.h"
#include "input/row.h"

#include <stdlib.h>

enum {
    LEAST_FAST_TEXT = 2 * SCAN_WORD, /* less is not worth planning or trying the fast path for */
    WORTHWHILE_RUN = 16,
    MAX_BACKOFF = 1024
};

void session_begin(struct session *session, const struct batch *batch, const char *name) {
    *session = (struct session){.batch = batch,
                                .name = name,
                                .reader = reader_new(&batch->dialect),
                                .next_case = 1,
                                .plan = batch->careful_only ? NO_FAST_PATH : UNPLANNED};
}

/* Every answer before a fault goes out before the word of it. */
static void report(struct session *session, uint64_t line, const char *fault) {
    writer_flush(session->batch->output->writer);
    print_fault(session->batch->complaints, session->name, line, fault);
    session->faulted = true;
}

static void refuse_query(struct session *session, uint64_t line, const char *fault) {
    report(session, line, fault);
    if (session->batch->keep_going)
        output_error(session->batch->output, session->next_case++);
    else
        session->stopped = true;
}

static void answer_query(struct session *session) {
    const struct batch *batch = session->batch;
    const struct reader *reader = session->reader;
    const struct entry *entry = &reader->entry;
    const bool routes = batch->output->format.kind == ROUTE_OUTPUT;
    int32_t moves = 0;
    size_t answered = 0;
    const knight_status status =
        routes ? solver_route(&batch->solver, &entry->asked, &session->route)
               : solver_distances(&batch->solver, &entry->asked, 1, &moves, &answered);
    if (status != KNIGHT_OK)
        refuse_query(session, entry->line,
                     long_phrase("%s%s",
                                 solver_complaint(&batch->solver, &entry->asked.query, status).text,
                                 king_hint(&reader->dialect, &reader->layout, &reader->record))
                         .text);
    else if (routes)
        write_route(batch->output->writer, &session->route,
                    (struct notation){entry->chess, .base = batch->dialect.base});
    else
        output_answers(batch->output, (struct answers){&entry->asked, &moves, 1, entry->chess,
                                                       session->next_case++});
}

static void deliver(struct session *session, const struct block_answers *answers) {
    struct output *output = session->batch->output;
    const size_t count = answers->consumed.queries;
    if (answers->text.size > 0)
        write_text(output->writer, (struct text){answers->text.data, answers->text.size});
    else
        output_answers(output, (struct answers){.moves = answers->moves.data,
                                                .count = count,
                                                .first_case = session->next_case});
    session->next_case += count;
    reader_pass(session->reader, answers->consumed);
}

/* Text that is not plain makes each try a waste, so tries that gain little grow rarer. */
static void try_fast_path(struct session *session) {
    const struct batch *batch = session->batch;
    const struct text text = reader_unread(session->reader);
    const uint64_t allowance = reader_allowance(session->reader);
    if (session->plan == NO_FAST_PATH || allowance == 0 || text.size < LEAST_FAST_TEXT) return;
    if (session->plan == UNPLANNED) {
        const bool planned = fast_path_plan(&session->fast_path, session->reader, &batch->solver,
                                            &batch->output->format);
        session->plan = planned ? PLANNED : NO_FAST_PATH;
        if (!planned) return;
    }
    if (session->backoff > 0) {
        session->backoff--;
        return;
    }
    fast_path_run(&session->fast_path, text, allowance, &session->answers);
    const size_t count = session->answers.consumed.queries;
    if (count > 0) deliver(session, &session->answers);
    session->backoff = count >= WORTHWHILE_RUN ? 0 : session->next_backoff;
    session->next_backoff = (uint32_t)min_size(2 * (size_t)session->backoff + 1, MAX_BACKOFF);
}

static void drain(struct session *session) {
    struct reader *reader = session->reader;
    const struct fault *fault = &reader->fault;
    while (!session->stopped) {
        try_fast_path(session);
        const enum event event = reader_pull(reader);
        if (event == NEED_INPUT || event == FINISHED) return;
        if (event != BAD_FILE)
            output_columns(session->batch->output, &reader->dialect, &reader->layout.columns);
        if (event == QUERY) {
            answer_query(session);
        } else if (event == BAD_QUERY) {
            refuse_query(session, fault->line, fault->text);
        } else {
            report(session, fault->line, fault->text);
            session->stopped = true;
        }
    }
}

void session_feed(struct session *session, struct text text) {
    while (text.size > 0 && !session->stopped) {
        text = text_after(text, reader_push(session->reader, text));
        drain(session);
    }
}

bool session_feed_answered(struct session *session, struct text text, size_t start,
                           const struct block_answers *answers) {
    const struct consumed consumed = answers->consumed;
    session_feed(session, (struct text){text.at, start});
    const bool in_step = !session->stopped && reader_unread(session->reader).size == 0 &&
                         consumed.queries > 0 &&
                         consumed.queries <= reader_allowance(session->reader);
    if (in_step) deliver(session, answers);
    session_feed(session, text_after(text, start + (in_step ? consumed.bytes : 0)));
    return in_step;
}

bool session_end(struct session *session, const char *problem) {
    struct reader *reader = session->reader;
    if (!problem) {
        reader_push_end(reader);
        drain(session);
    } else {
        report(session, reader->cursor.line, problem);
    }
    if (!session->faulted)
        output_columns(session->batch->output, &reader->dialect, &reader->layout.columns);
    block_answers_free(&session->answers);
    buffer_free(&session->route);
    free(reader);
    return !session->faulted;
}
