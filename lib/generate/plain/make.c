/* Making a table of plain boards. Each board is a job: a worker searches the board and encodes its
 * grid. The grids then go to the table writer in the order of the board list. */
#include "generate/make.h"
#include "search.h"
#include "table/table.h"
#include "table_writer.h"

enum { LARGE_AREA = 1 << 20 };

struct board_job {
    knight_board board;
    knight_status status;
    struct buffer grid;
};

struct board_worker {
    struct search search;
    struct board_distances distances;
    struct board_job jobs[SLOTS_PER_WORKER];
    char padding[128]; /* This keeps two workers off one cache line. */
};

struct generator {
    const knight_make_options *options;
    struct board_list list;
    size_t threads_per_board;
    struct board_worker *workers;
    struct table_writer writer;
    uint64_t area_done, area; /* Progress is measured by area, as a board's time grows with it. */
    knight_progress progress;
    knight_status status;
};

static int largest_first(const void *first, const void *second) {
    const knight_board *a = first, *b = second;
    return a->height != b->height ? b->height - a->height : b->width - a->width;
}

/* Checks the boards, and lists each once in order. On success the caller frees list->boards. */
static knight_status list_boards(const knight_board *boards, size_t count,
                                 struct board_list *list) {
    if (count == 0) return KNIGHT_BAD_BOARD;
    for (size_t i = 0; i < count; i++)
        if (!board_is_valid(boards[i], KNIGHT_MAX_SIDE)) return KNIGHT_BAD_BOARD;
    knight_board *sorted = calloc(count, sizeof *sorted);
    if (!sorted) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        sorted[i] = landscape(boards[i]);
    qsort(sorted, count, sizeof *sorted, largest_first);

    *list = (struct board_list){sorted, 1};
    for (size_t i = 1; i < count; i++)
        if (!same_board(sorted[i], sorted[list->count - 1])) sorted[list->count++] = sorted[i];
    return KNIGHT_OK;
}

static struct board_job *board_job(const struct generator *generator, struct job_id id) {
    return &generator->workers[worker_of(id)].jobs[id.slot % SLOTS_PER_WORKER];
}

static void make_grid(void *context, struct job_id id) {
    const struct generator *generator = context;
    struct board_worker *worker = &generator->workers[worker_of(id)];
    struct board_job *job = board_job(generator, id);
    job->board = generator->list.boards[id.number];
    job->status = knight__search_board(&worker->search, job->board, &worker->distances,
                                       generator->threads_per_board);
    /* A large board's plane is freed before its grid is made, to lower the peak of memory. */
    if (board_area(job->board) > LARGE_AREA) knight__search_free(&worker->search);
    if (job->status == KNIGHT_OK) job->status = knight__grid_encode(&worker->distances, &job->grid);
}

static bool add_grid(void *context, struct job_id id) {
    struct generator *generator = context;
    struct board_job *job = board_job(generator, id);
    if (job->status == KNIGHT_OK)
        job->status = knight__table_writer_add(&generator->writer, &job->grid);
    generator->area_done += board_area(job->board);
    generator->progress = (knight_progress){
        job->board, generator->progress.searches + starts_up_to_symmetry(job->board),
        (double)generator->area_done / (double)generator->area, generator->writer.bytes.size};
    generator->status = job->status;
    if (job->status != KNIGHT_CANCELLED)
        generator->status = report_progress(generator->options, &generator->progress, job->status);
    return generator->status == KNIGHT_OK;
}

static void free_board_worker(struct board_worker *worker) {
    knight__search_free(&worker->search);
    distances_keep_usual(&worker->distances);
    buffer_free(&worker->distances.usual);
    for (size_t i = 0; i < SLOTS_PER_WORKER; i++)
        buffer_free(&worker->jobs[i].grid);
}

static knight_status search_boards(struct generator *generator, const struct piece *piece,
                                   struct search_limits limits) {
    const size_t threads = threads_for(generator->options, generator->list.count);
    generator->threads_per_board = threads_for(generator->options, MAX_THREADS) / threads;
    generator->workers = calloc(threads, sizeof *generator->workers);
    if (!generator->workers) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < threads; i++)
        generator->workers[i].search = (struct search){.piece = piece, .limits = limits};
    if (generator->list.count == 1)
        generator->workers->distances.meter =
            (struct meter){generator->options, .progress.board = *generator->list.boards};
    for (size_t i = 0; i < generator->list.count; i++)
        generator->area += board_area(generator->list.boards[i]);

    knight__pipeline_run(&(struct pipeline){generator, NULL, make_grid, add_grid, threads,
                                            .job_count = generator->list.count});
    for (size_t i = 0; i < threads; i++)
        free_board_worker(&generator->workers[i]);
    free(generator->workers);
    return generator->status;
}

knight_status knight__make_within(struct search_limits limits, const knight_leaps *leaps,
                                  const knight_board *boards, size_t count,
                                  const knight_make_options *options, knight_table **table) {
    if (table) *table = NULL;
    if (!table || !boards) return KNIGHT_BAD_ARGUMENT;
    struct piece piece;
    knight_status status = knight__piece_of_leaps(leaps, &piece);
    if (status != KNIGHT_OK) return status;
    if (piece.symmetry != SYMMETRIC) return KNIGHT_NOT_SYMMETRIC;
    struct generator generator = {.options = options};
    status = list_boards(boards, count, &generator.list);
    if (status != KNIGHT_OK) return status;

    status = knight__table_writer_begin(&generator.writer, &piece, generator.list);
    if (status == KNIGHT_OK) status = search_boards(&generator, &piece, limits);
    if (status == KNIGHT_OK) status = knight__open_made(&generator.writer.bytes, table);
    buffer_free(&generator.writer.bytes);
    free(generator.list.boards);
    return status;
}

knight_status knight_make_leaps(const knight_leaps *leaps, const knight_board *boards, size_t count,
                                const knight_make_options *options, knight_table **table) {
    return knight__make_within(USUAL_LIMITS, leaps, boards, count, options, table);
}

knight_status knight_make(knight_piece piece, const knight_board *boards, size_t count,
                          const knight_make_options *options, knight_table **table) {
    if (table) *table = NULL;
    if (!table || !boards) return KNIGHT_BAD_ARGUMENT;
    struct piece leaper;
    if (piece.kind != KNIGHT_LEAPER || knight__piece_of_kind(piece, &leaper) != KNIGHT_OK)
        return KNIGHT_BAD_PIECE;
    return knight_make_leaps(&leaper.leaps, boards, count, options, table);
}
