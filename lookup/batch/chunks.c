/* Feeding a file to a session, in chunks and on threads.
 *
 * Chunks are cut at any byte. A worker guesses where its chunk's first whole query begins, and runs
 * the fast path from there. Then, in order, the careful reader takes the bytes before the guess; if
 * the reader then stands between two queries, the guess was right and the worker's answers are
 * used. So no worker waits for another, and a wrong guess costs only time.
 *
 * Workers never wait for input either. When no input is ready they finish, the answers are flushed,
 * and the main thread does the waiting. */
#include "chunks.h"
#include "cli/os/cpus.h"
#include "cli/os/system.h"
#include "util/pipeline.h"

enum {
    FIRST_CHUNK = 1 << 14,       /* The main thread reads this much before it starts workers. */
    CHUNK = 1 << 17,             /* A chunk and its answers fit the L2 cache. */
    LONG_ANSWER_CHUNK = 1 << 15, /* for formats whose answers are longer than the queries */
    LEAST_CHUNK = 1 << 11,       /* until answers are known to be quick */
    LEAST_ROUTE_CHUNK = 1 << 8,
    ROUTE_BYTES = 1 << 24, /* the output that all the chunks of routes may hold together */
    ALIGNMENT = 64,        /* Some CPUs copy several times faster between equal alignments. */
    SOLO_CHUNKS = 4,       /* This many chunks are answered before any thread starts. */
    MAX_WORKERS = 16       /* The one writer could not keep up with more. */
};

static const double CHUNK_SECONDS = 0.01;

struct chunk {
    char *memory, *text; /* The text is aligned, and has at least FRONT_PAD bytes before it. */
    struct extent part;  /* what the worker must fetch; empty if the text has been read already */
    size_t size;
    double seconds; /* the time that the worker took */
    off_t middle;   /* roughly where in the file the chunk's middle is, or 0 if that is unknown */
    struct chunk_answers answers;
    char padding[64]; /* This keeps two workers off one cache line. */
};

struct stream {
    struct source source;
    struct session session;
    size_t chunk_size, least_chunk, largest_chunk;
    struct extent untaken;
    off_t answered_to;
    struct chunk chunks[MAX_WORKERS * SLOTS_PER_WORKER];
};

/* Tells the cache that the queries at about this offset are being answered. */
static void note_progress(const struct stream *stream, off_t offset) {
    const off_t size = stream->source.bytes.size;
    if (offset > 0 && offset < size)
        cache_note_progress(stream->session.batch->solver.cache, (double)offset / (double)size);
}

/* An answer may take nanoseconds or seconds, and a route a few bytes or a megabyte. So a chunk gets
 * the size that a worker answers in CHUNK_SECONDS and, with routes, in half of its room for output.
 * The chunk `last` shows the rates. */
static void fit_chunk_size(struct stream *stream, const struct chunk *last) {
    const size_t room = stream->session.fast_path.route_bytes;
    const double by_time = CHUNK_SECONDS / last->seconds,
                 by_room = (double)room / 2 / (double)(last->answers.output.size + 1);
    const double fitting = (double)last->size * (room > 0 && by_room < by_time ? by_room : by_time);
    stream->chunk_size = fitting < (double)stream->largest_chunk
                             ? max_size((size_t)fitting, stream->least_chunk)
                             : stream->largest_chunk;
}

static bool take_chunk(void *context, size_t slot) {
    struct stream *stream = context;
    struct chunk *chunk = &stream->chunks[slot];
    if (chunk->seconds > 0) fit_chunk_size(stream, chunk);
    if (!chunk->memory) chunk->memory = calloc(1, 2 * ALIGNMENT + stream->largest_chunk);
    if (!chunk->memory) return false;
    chunk->text = chunk->memory + ALIGNMENT + -(uintptr_t)chunk->memory % ALIGNMENT;

    struct extent *untaken = &stream->untaken;
    chunk->part = *untaken;
    if (untaken->end == 0) {
        chunk->size = source_read(&stream->source, chunk->text, stream->chunk_size, NO_WAIT).size;
        chunk->middle = stream->source.bytes.offset;
        return chunk->size > 0;
    }
    if (untaken->end - untaken->begin > (off_t)stream->chunk_size)
        chunk->part.end = (untaken->begin + (off_t)stream->chunk_size) / ALIGNMENT * ALIGNMENT;
    untaken->begin = chunk->part.end;
    chunk->middle = chunk->part.begin + (chunk->part.end - chunk->part.begin) / 2;
    return chunk->part.begin < chunk->part.end;
}

static void answer_chunk(void *context, struct job_id id) {
    struct stream *stream = context;
    struct chunk *chunk = &stream->chunks[id.slot];
    const struct fast_path *fast_path = &stream->session.fast_path;
    const double started = seconds_now();
    note_progress(stream, chunk->middle);
    if (chunk->part.end > 0) chunk->size = source_fetch(&stream->source, chunk->text, chunk->part);
    fast_path_run_chunk(fast_path, (struct text){chunk->text, chunk->size}, &chunk->answers);
    chunk->seconds = seconds_now() - started;
}

static bool give_chunk(void *context, struct job_id id) {
    struct stream *stream = context;
    const struct chunk *chunk = &stream->chunks[id.slot];
    const struct text text = {chunk->text, chunk->size};
    session_feed_answered(&stream->session, text, &chunk->answers);
    stream->answered_to = chunk->part.begin + (off_t)chunk->size;
    return !stream->session.stopped && stream->answered_to >= chunk->part.end;
}

static size_t worker_count(const struct batch *batch) {
    return min_size(thread_count(batch->solver.plan->threads), MAX_WORKERS);
}

/* The workers run for as long as there is input ready. */
static void run_workers(struct stream *stream) {
    stream->untaken = source_extent(&stream->source);
    stream->answered_to = stream->untaken.begin;
    knight__pipeline_run(&(struct pipeline){stream, take_chunk, answer_chunk, give_chunk,
                                            worker_count(stream->session.batch),
                                            .solo_jobs = SOLO_CHUNKS, .stack_size = WORKER_STACK});
    if (stream->untaken.end > 0) source_resume(&stream->source, stream->answered_to);
}

/* Feeds the text that was read last. The cache hears of each piece, since searches may be slow. */
static void feed_in_pieces(struct stream *stream, struct text text) {
    while (text.size > 0) {
        const size_t size = min_size(text.size, LEAST_CHUNK);
        note_progress(stream, stream->source.bytes.offset - (off_t)(text.size - size / 2));
        session_feed(&stream->session, (struct text){text.at, size});
        text = text_after(text, size);
    }
}

static enum input_state read_to_end(struct stream *stream) {
    struct session *session = &stream->session;
    char text[FIRST_CHUNK];
    while (!session->stopped) {
        struct read_result got = source_read(&stream->source, text, sizeof text, NO_WAIT);
        if (got.state == WOULD_WAIT) {
            writer_flush(session->batch->output->writer);
            got = source_read(&stream->source, text, sizeof text, WAIT);
        }
        if (got.state != READABLE) return got.state;
        feed_in_pieces(stream, (struct text){text, got.size});
        if (session->fast_path_state == PREPARED && !session->stopped) run_workers(stream);
    }
    return gzip_proves_damaged(&stream->source.bytes) ? BROKEN : ENDED;
}

static size_t largest_chunk(const struct batch *batch) {
    const enum output_kind format = batch->output->format.kind;
    if (batch->output->format.routes) return LONG_ANSWER_CHUNK;
    return format == CSV_OUTPUT || format == UVA_OUTPUT ? LONG_ANSWER_CHUNK : CHUNK;
}

bool answer_file(const struct batch *batch, const char *path) {
    struct stream *stream = allocate(1, sizeof *stream);
    bool all_well = source_open(&stream->source, path, QUERIES);
    if (all_well) {
        cache_note_progress(batch->solver.cache, 0);
        const bool routes = batch->output->format.routes;
        stream->largest_chunk = largest_chunk(batch);
        stream->chunk_size = stream->least_chunk = routes ? LEAST_ROUTE_CHUNK : LEAST_CHUNK;
        session_begin(&stream->session, batch, stream->source.name.text,
                      stream->source.encoding != EIGHT_BIT);
        if (routes)
            stream->session.fast_path.route_bytes =
                ROUTE_BYTES / SLOTS_PER_WORKER / worker_count(batch);
        const bool broken = read_to_end(stream) == BROKEN;
        all_well = session_end(&stream->session, broken ? stream->source.bytes.problem.text : NULL);
        source_close(&stream->source);
    }
    for (size_t i = 0; i < COUNT_OF(stream->chunks); i++) {
        free(stream->chunks[i].memory);
        chunk_answers_free(&stream->chunks[i].answers);
    }
    free(stream);
    writer_flush(batch->output->writer);
    return all_well;
}
