#include "cli/progress.h"
#include "cli/random.h"
#include "cli/table_facts.h"
#include "cli/writer.h"
#include "command.h"
#include "tables.h"
#include "util/pipeline.h"
#include "verify/audit.h"

enum { SMALL_AREA = 32 * 32, SAMPLED_STARTS = 8, NEAR_CORNER = 4 };

/* One row of a board's starts up to symmetry, or its whole sample. */
struct job {
    knight_board board;
    int32_t row;
    struct audit audit;
};

struct verifier {
    const knight_table *table;
    bool full;
    struct job last_taken;
    struct job *jobs;
    struct buffer *scratch; /* one for each worker */
    struct audit total;
    double squares_done, squares; /* that all the searches visit */
    struct progress progress;
};

static bool is_exhaustive(const struct verifier *verifier, knight_board board) {
    return verifier->full || board_area(board) <= SMALL_AREA;
}

static bool take(void *context, size_t slot) {
    struct verifier *verifier = context;
    struct job *next = &verifier->last_taken;
    if (!is_exhaustive(verifier, next->board) || ++next->row >= board_quarter(next->board).height) {
        next->row = 0;
        if (!next_board(verifier->table, &next->board)) return false;
    }
    verifier->jobs[slot] = *next;
    return true;
}

/* The corner, then starts near it, where edges matter most, then starts anywhere. */
static knight_square sampled_start(struct random *random, knight_board board, int32_t number) {
    const int32_t reach = number == 0 ? 1 : number < SAMPLED_STARTS / 2 ? NEAR_CORNER : INT32_MAX;
    return random_square(random,
                         (knight_board){min32(board.width, reach), min32(board.height, reach)});
}

static void work(void *context, size_t slot) {
    const struct verifier *verifier = context;
    struct job *job = &verifier->jobs[slot];
    struct buffer *scratch = &verifier->scratch[worker_of_slot(slot)];
    const knight_board board = job->board;
    if (is_exhaustive(verifier, board)) {
        for (int32_t x = board.width == board.height ? job->row : 0; x < board_quarter(board).width;
             x++)
            audit_start(&job->audit, verifier->table, board, (knight_square){x, job->row}, scratch);
        return;
    }
    struct random random = {board_area(board)};
    for (int32_t i = 0; i < SAMPLED_STARTS; i++)
        audit_start(&job->audit, verifier->table, board, sampled_start(&random, board, i), scratch);
}

static bool give(void *context, size_t slot) {
    struct verifier *verifier = context;
    struct job *job = &verifier->jobs[slot];
    verifier->squares_done += (double)job->audit.searches * (double)board_area(job->board);
    progress_show(&verifier->progress, verifier->squares_done / verifier->squares);
    job->audit.searches += verifier->total.searches;
    job->audit.pairs += verifier->total.pairs;
    verifier->total = job->audit;
    return verifier->total.status == KNIGHT_OK;
}

/* Returns the number of boards. */
static uint64_t check_boards(struct verifier *verifier, size_t threads) {
    uint64_t boards = 0;
    for (knight_board board = {0, 0}; next_board(verifier->table, &board); boards++)
        verifier->squares += (double)board_area(board) * (double)(is_exhaustive(verifier, board)
                                                                      ? starts_up_to_symmetry(board)
                                                                      : SAMPLED_STARTS);
    verifier->jobs = allocate(threads * SLOTS_PER_WORKER, sizeof *verifier->jobs);
    verifier->scratch = allocate(threads, sizeof *verifier->scratch);
    verifier->progress = progress_start("verifying", false);
    knight_pipeline_run(&(struct pipeline){verifier, take, work, give, .threads = threads});
    progress_clear(&verifier->progress);
    for (size_t i = 0; i < threads; i++)
        buffer_free(&verifier->scratch[i]);
    free(verifier->scratch);
    free(verifier->jobs);
    return boards;
}

static enum exit_status run(const struct arguments *arguments) {
    require_leaper(arguments);
    struct tables tables;
    open_tables(&tables, arguments, REQUIRED);
    struct verifier verifier = {tables.table, .full = has_option(arguments, OPTION_FULL)};
    const uint64_t boards = check_boards(&verifier, arguments->threads);
    knight_close(tables.table);

    const struct audit *total = &verifier.total;
    const struct notation notation = {.base = arguments->base};
    const struct long_phrase path = shown_path(tables.path.text);
    if (total->status == KNIGHT_DAMAGED)
        fail(
            "%s is wrong: on the %s board it gives %d moves from %s to %s, but the search finds %d",
            path.text, board_name(total->query.board).text, total->in_table,
            square_name(total->query.from, notation).text,
            square_name(total->query.to, notation).text, total->by_search);
    if (total->status != KNIGHT_OK) fail("%s", knight_strerror(total->status));
    print("ok: %s agrees with the queue search: %s board%s, %s start%s, %s distances compared\n",
          path.text, grouped(boards).text, plural(boards), grouped(total->searches).text,
          plural(total->searches), grouped(total->pairs).text);
    return EXIT_DONE;
}

const struct command verify_command = {
    .name = "verify",
    .run = run,
    .options = OPTION_BIT(OPTION_FULL),
    .usage = "verify [--full]",
    .summary = "check the table against the plain queue search",
    .help =
        "Checks every pair on boards of up to 1024 squares, and a seeded sample of starts on\n"
        "the rest. The status is 1 if the table and the search differ anywhere.\n"
        "\n"
        "Options:\n"
        "  --full           check every pair on every board, which takes minutes\n"
        "\n"
        "Example:\n"
        "  knight-lookup verify --piece camel --full\n",
};
