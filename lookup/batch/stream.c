/* Blocks are cut at any byte. A worker guesses where its block's first whole query begins, and runs
 * the fast path from there. Then, in order, the careful reader takes the bytes before the guess; if
 * that leaves it between two queries the guess was right, and the worker's answers are used. So no
 * worker waits for another, and a wrong guess costs only time.
 *
 * Workers never wait for input either. When none is ready they finish, the answers are flushed, and
 * the main thread does the waiting. */
#include "cli/os/cpus.h"
#include "cli/os/source.h"
#include "session.h"
#include "util/pipeline.h"

#include <stdlib.h>

enum {
    FIRST_BLOCK = 1 << 14,  /* for the main thread alone */
    BLOCK = 1 << 17,        /* with its answers, within the L2 cache */
    WORDY_BLOCK = 1 << 15,  /* where answers are longer than queries */
    SEARCH_BLOCK = 1 << 11, /* where answers are slow */
    ALIGNMENT =
        64, /* On some CPUs the kernel copies several times faster between like alignments. */
    SOLO_BLOCKS = 4,
    MAX_WORKERS = 16 /* which bounds memory; the one writer could not keep up with more */
};

struct block {
    char *memory, *text; /* The text is aligned, and has at least FRONT_PAD before it. */
    struct extent part;  /* to be fetched; empty if the text was read when the block was taken */
    size_t size;
    struct block_answers answers;
    char apart[64]; /* keeps two workers off one cache line */
};

struct stream {
    struct source source;
    struct session session;
    size_t block_size;
    struct extent untaken;
    off_t given_up_to;
    struct block blocks[MAX_WORKERS * SLOTS_PER_WORKER];
};

static void foresee(const struct stream *stream, off_t read_up_to) {
    const off_t size = stream->source.bytes.size;
    if (read_up_to > 0 && read_up_to <= size)
        table_cache_foresee(stream->session.batch->solver.cache, (double)read_up_to / (double)size);
}

static struct read_result read_text(struct stream *stream, char *out, size_t room,
                                    enum wait_mode wait) {
    const struct read_result got = source_read(&stream->source, out, room, wait);
    foresee(stream, stream->source.bytes.offset);
    return got;
}

static bool take_block(void *context, size_t slot) {
    struct stream *stream = context;
    struct block *block = &stream->blocks[slot];
    if (!block->memory) block->memory = calloc(1, 2 * ALIGNMENT + stream->block_size);
    if (!block->memory) return false;
    block->text = block->memory + ALIGNMENT + -(uintptr_t)block->memory % ALIGNMENT;

    struct extent *untaken = &stream->untaken;
    block->part = *untaken;
    if (untaken->end == 0) {
        block->size = read_text(stream, block->text, stream->block_size, NO_WAIT).size;
        return block->size > 0;
    }
    if (untaken->end - untaken->begin > (off_t)stream->block_size)
        block->part.end = (untaken->begin + (off_t)stream->block_size) / ALIGNMENT * ALIGNMENT;
    untaken->begin = block->part.end;
    foresee(stream, untaken->begin);
    return block->part.begin < block->part.end;
}

static void answer_block(void *context, size_t slot) {
    struct stream *stream = context;
    struct block *block = &stream->blocks[slot];
    const struct fast_path *fast_path = &stream->session.fast_path;
    if (block->part.end > 0) block->size = source_fetch(&stream->source, block->text, block->part);
    fast_path_run_block(fast_path, (struct text){block->text, block->size}, &block->answers);
}

static bool give_block(void *context, size_t slot) {
    struct stream *stream = context;
    const struct block *block = &stream->blocks[slot];
    session_feed_answered(&stream->session, (struct text){block->text, block->size},
                          &block->answers);
    stream->given_up_to = block->part.begin + (off_t)block->size;
    return !stream->session.stopped && stream->given_up_to >= block->part.end;
}

/* Runs for as long as there is input ready. */
static void run_workers(struct stream *stream) {
    const struct batch *batch = stream->session.batch;
    stream->untaken = source_extent(&stream->source);
    stream->given_up_to = stream->untaken.begin;
    knight__pipeline_run(&(struct pipeline){
        stream, take_block, answer_block, give_block,
        .threads = min_size(thread_count(batch->solver.plan->threads), MAX_WORKERS),
        .solo_jobs = SOLO_BLOCKS});
    if (stream->untaken.end > 0) source_resume(&stream->source, stream->given_up_to);
}

static enum input_state run(struct stream *stream) {
    struct session *session = &stream->session;
    char text[FIRST_BLOCK];
    while (!session->stopped) {
        struct read_result got = read_text(stream, text, sizeof text, NO_WAIT);
        if (got.state == WOULD_WAIT) {
            writer_flush(session->batch->output->writer);
            got = read_text(stream, text, sizeof text, WAIT);
        }
        if (got.state != READABLE) return got.state;
        session_feed(session, (struct text){text, got.size});
        if (session->plan == PLANNED && !session->stopped) run_workers(stream);
    }
    return bytes_end_broken(&stream->source.bytes) ? BROKEN : ENDED;
}

static size_t block_size(const struct batch *batch) {
    const enum output_kind format = batch->output->format.kind;
    if (batch->solver.plan->source == SEARCH_ONLY) return SEARCH_BLOCK;
    return format == CSV_OUTPUT || format == UVA_OUTPUT ? WORDY_BLOCK : BLOCK;
}

bool stream_file(const struct batch *batch, const char *path) {
    struct stream *stream = allocate(1, sizeof *stream);
    bool done = source_open(&stream->source, path, QUERIES);
    if (done) {
        table_cache_foresee(batch->solver.cache, 0);
        stream->block_size = block_size(batch);
        session_begin(&stream->session, batch, stream->source.name.text,
                      stream->source.encoding != EIGHT_BIT);
        const bool broken = run(stream) == BROKEN;
        done = session_end(&stream->session, broken ? stream->source.bytes.problem.text : NULL);
        source_close(&stream->source);
    }
    for (size_t i = 0; i < COUNT_OF(stream->blocks); i++) {
        free(stream->blocks[i].memory);
        block_answers_free(&stream->blocks[i].answers);
    }
    free(stream);
    writer_flush(batch->output->writer);
    return done;
}
