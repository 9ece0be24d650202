/* Making a maze's table. The maze is first dissected. A job is then some consecutive gates: a
 * worker searches from them, and their blocks go to the writer in the order of the gates. */
#include "generate/make.h"
#include "table/table.h"
#include "writer.h"

/* A job takes gates until their regions have this many squares in all. */
enum { SQUARES_PER_JOB = 1 << 15 };

struct gate_job {
    size_t first, end; /* the job's gates */
    uint64_t squares;  /* of their regions */
    bool searched;     /* false if memory ran out */
    uint32_t profiles; /* how many profiles the search had room for */
    struct found_blocks found;
};

struct maze_worker {
    struct gate_search search;
    struct gate_job jobs[SLOTS_PER_WORKER];
    char padding[128]; /* This keeps two workers off one cache line. */
};

struct maze_maker {
    size_t table_bytes; /* the most that the table may have */
    struct maze_graph graph;
    struct dissection dissection;
    struct maze_worker *workers;
    size_t threads, gates_taken;
    uint64_t squares_done, squares; /* The work is measured by the squares of each gate's region. */
    struct maze_writer writer;
    struct meter meter;
    knight_status status;
};

static struct gate_job *job_in_slot(const struct maze_maker *maker, size_t slot) {
    return &maker->workers[slot / SLOTS_PER_WORKER].jobs[slot % SLOTS_PER_WORKER];
}

static bool take_gates(void *context, size_t slot) {
    struct maze_maker *maker = context;
    const struct dissection *const dissection = &maker->dissection;
    struct gate_job *job = job_in_slot(maker, slot);
    job->first = job->end = maker->gates_taken;
    for (job->squares = 0; job->squares < SQUARES_PER_JOB && job->end < gate_count(dissection);)
        job->squares += squares_in_region(dissection, gate_at(dissection, job->end++)->region);
    maker->gates_taken = job->end;
    return job->first < job->end;
}

static void search_job(void *context, struct job_id id) {
    const struct maze_maker *maker = context;
    struct gate_search *search = &maker->workers[worker_of(id)].search;
    struct gate_job *job = job_in_slot(maker, id.slot);
    job->searched = knight__search_gates(search, job->first, job->end, &job->found);
    job->profiles = search->profiles.room;
}

/* This estimate assumes that every worker needs as much memory as the job's worker. */
static uint64_t memory_in_use(const struct maze_maker *maker, const struct gate_job *job) {
    enum { WORKER_BYTES_PER_SQUARE = 16 };
    const uint64_t worker = sizeof(struct maze_worker) +
                            (uint64_t)maker->graph.count * WORKER_BYTES_PER_SQUARE +
                            (uint64_t)job->profiles * sizeof(struct profile) +
                            SLOTS_PER_WORKER * (job->found.rows.size + job->found.words.size);
    return maker->graph.bytes + maker->threads * worker + knight__writer_memory(&maker->writer);
}

/* A table is also given up once its blocks and rows take a sixteenth of the limit, if they grow at
 * a rate that would take the table to twice the limit. The later, smaller regions share fewer rows,
 * so that estimate is nearly always too low. */
static bool is_too_large(const struct maze_maker *maker) {
    enum { SAMPLE_PART = 16, HOPELESS = 2 };
    const uint64_t size = knight__written_size(&maker->writer), fixed = maker->writer.bytes.size;
    const uint64_t grown = size - fixed;
    const uint64_t expected = fixed + grown * (maker->squares / (maker->squares_done + 1));
    return size > maker->table_bytes ||
           (grown > maker->table_bytes / SAMPLE_PART && expected / HOPELESS > maker->table_bytes);
}

static bool write_job(void *context, struct job_id id) {
    struct maze_maker *maker = context;
    const struct gate_job *job = job_in_slot(maker, id.slot);
    knight_progress *progress = &maker->meter.progress;
    maker->squares_done += job->squares;
    const bool written =
        job->searched && knight__write_gates(&maker->writer, job->first, job->end, &job->found);
    const knight_status status = !written              ? KNIGHT_NO_MEMORY
                                 : is_too_large(maker) ? KNIGHT_TOO_LARGE
                                                       : KNIGHT_OK;
    const struct gate *const last = gate_at(&maker->dissection, job->end - 1);
    const double left = (double)(maker->squares - maker->squares_done) / (double)maker->squares;
    progress->searches = last->first_hub + last->hub_count;
    progress->share = 1 - (1 - DISSECTED_SHARE) * left;
    progress->bytes = memory_in_use(maker, job);
    maker->status = report_progress(maker->meter.options, progress, status);
    return maker->status == KNIGHT_OK;
}

static void free_maze_worker(struct maze_worker *worker) {
    knight__free_gate_search(&worker->search);
    for (size_t i = 0; i < SLOTS_PER_WORKER; i++) {
        buffer_free(&worker->jobs[i].found.rows);
        buffer_free(&worker->jobs[i].found.words);
    }
}

static knight_status search_all_gates(struct maze_maker *maker) {
    const struct dissection *const dissection = &maker->dissection;
    for (size_t i = 0; i < gate_count(dissection); i++)
        maker->squares += squares_in_region(dissection, gate_at(dissection, i)->region);

    const size_t most_jobs = (size_t)(maker->squares / SQUARES_PER_JOB) + 1;
    maker->threads = threads_for(maker->meter.options, min_size(most_jobs, gate_count(dissection)));
    maker->workers = calloc(maker->threads, sizeof *maker->workers);
    if (!maker->workers) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < maker->threads; i++)
        if (!knight__begin_gate_search(&maker->workers[i].search, &maker->graph, dissection))
            maker->status = KNIGHT_NO_MEMORY;
    if (maker->status == KNIGHT_OK)
        knight__pipeline_run(&(struct pipeline){maker, take_gates, search_job, write_job,
                                                .threads = maker->threads});
    for (size_t i = 0; i < maker->threads; i++)
        free_maze_worker(&maker->workers[i]);
    free(maker->workers);
    return maker->status;
}

static knight_status write_maze(struct maze_maker *maker, const knight_terrain *terrain,
                                const char *note) {
    if (!knight__begin_graph(&maker->graph, terrain)) return KNIGHT_NO_MEMORY;
    knight_status status =
        knight__dissect(&maker->dissection, &maker->graph, maker->table_bytes, &maker->meter);
    if (status != KNIGHT_OK) return status;
    if (!knight__begin_maze_writer(&maker->writer, note, &maker->graph, &maker->dissection))
        return KNIGHT_NO_MEMORY;
    status = search_all_gates(maker);
    knight__free_graph(&maker->graph);
    if (status != KNIGHT_OK) return status;
    if (is_too_large(maker)) return KNIGHT_TOO_LARGE;
    return knight__finish_maze_writer(&maker->writer) ? KNIGHT_OK : KNIGHT_NO_MEMORY;
}

knight_status knight__make_maze_within(size_t table_bytes, const knight_terrain *terrain,
                                       const char *note, const knight_make_options *options,
                                       knight_table **table) {
    if (table) *table = NULL;
    if (!table || !terrain) return KNIGHT_BAD_ARGUMENT;
    if (terrain->piece.symmetry == ONE_WAY) return KNIGHT_ONE_WAY;
    if (open_square_count(terrain) > KNIGHT_MAX_OPEN_SQUARES) return KNIGHT_TOO_MANY_SQUARES;
    struct maze_maker maker = {table_bytes, .meter = {options, .progress.board = terrain->board}};
    knight_status status = write_maze(&maker, terrain, note ? note : "");
    struct buffer bytes = {0};
    buffer_swap(&bytes, &maker.writer.bytes);
    knight__free_maze_writer(&maker.writer);
    knight__free_dissection(&maker.dissection);
    knight__free_graph(&maker.graph);
    if (status == KNIGHT_OK) status = knight__open_made(&bytes, table);
    buffer_free(&bytes);
    return status;
}

knight_status knight_terrain_table(const knight_terrain *terrain, const char *note,
                                   const knight_make_options *options, knight_table **table) {
    return knight__make_maze_within(MAX_TABLE_SIZE, terrain, note, options, table);
}

knight_status knight_make_maze(const knight_rules *rules, knight_board board, const char *note,
                               const knight_make_options *options, knight_table **table) {
    if (!table) return KNIGHT_BAD_ARGUMENT;
    *table = NULL;
    knight_terrain *terrain;
    knight_status status = knight_terrain_new(rules, board, &terrain);
    if (status == KNIGHT_OK) status = knight_terrain_table(terrain, note, options, table);
    knight_terrain_free(terrain);
    return status;
}
