#include "arguments.h"
#include "cli/board/random.h"
#include "cli/board/tables.h"
#include "cli/os/cpus.h"
#include "cli/os/progress.h"
#include "cli/os/writer.h"
#include "plan/plan.h"
#include "util/geometry.h"
#include "util/pipeline.h"

/* ---- Checking one start ---- */

struct audit {
    knight_status status; /* KNIGHT_DAMAGED for a difference, which the next three describe */
    knight_query query;
    int32_t in_table, by_search;
    uint64_t searches, pairs; /* so far */
};

/* Distances found by search, and room for the table's. */
struct maps {
    knight_board board;
    knight_square from;
    int32_t *truth, *claim;
};

static void note_difference(struct audit *audit, knight_query query, int32_t in_table,
                            int32_t by_search) {
    *audit =
        (struct audit){KNIGHT_DAMAGED, query, in_table, by_search, audit->searches, audit->pairs};
}

/* With no early exit, so that it vectorises. */
static bool same_row(const int32_t *claim, const int32_t *truth, ptrdiff_t width, bool mirrored) {
    int32_t difference = 0;
    if (mirrored)
        for (ptrdiff_t x = 0; x < width; x++)
            difference |= claim[x] ^ truth[width - 1 - x];
    else
        for (ptrdiff_t x = 0; x < width; x++)
            difference |= claim[x] ^ truth[x];
    return difference == 0;
}

static knight_square mirrored(knight_board board, knight_square square, bool across, bool down) {
    return (knight_square){across ? board.width - 1 - square.x : square.x,
                           down ? board.height - 1 - square.y : square.y};
}

static void check_image(struct audit *audit, const knight_table *table, struct maps maps,
                        bool across, bool down) {
    const knight_board board = maps.board;
    const knight_square from = mirrored(board, maps.from, across, down);
    audit->status = knight_map(table, board, from, maps.claim, board_area(board));
    audit->pairs += board_area(board);
    for (knight_square to = {0, 0}; to.y < board.height && audit->status == KNIGHT_OK; to.y++) {
        const int32_t *claim = &maps.claim[square_index(board, to)];
        const int32_t *truth = &maps.truth[square_index(board, mirrored(board, to, false, down))];
        if (same_row(claim, truth, board.width, across)) continue;
        while (claim[to.x] == truth[mirrored(board, to, across, false).x])
            to.x++;
        note_difference(audit, (knight_query){board, from, to}, claim[to.x],
                        truth[mirrored(board, to, across, false).x]);
    }
}

/* A map reads the grid by rows. Batches of queries read it their own way, so try that too. */
static void check_queries(struct audit *audit, const knight_table *table, struct maps maps) {
    enum { COUNT = 64 };
    knight_query queries[COUNT];
    int32_t moves[COUNT];
    for (int32_t i = 0; i < COUNT; i++)
        queries[i] = (knight_query){
            maps.board,
            maps.from,
            {(maps.from.x + i * i) % maps.board.width, (maps.from.y + i) % maps.board.height}};
    for (size_t i = 0; i < COUNT; i++)
        if (maps.truth[square_index(maps.board, queries[i].to)] == KNIGHT_HOLE)
            queries[i].to = maps.from;
    audit->status = knight_distances(table, queries, COUNT, moves, NULL);
    for (size_t i = 0; i < COUNT && audit->status == KNIGHT_OK; i++) {
        const int32_t truth = maps.truth[square_index(maps.board, queries[i].to)];
        if (moves[i] != truth) note_difference(audit, queries[i], moves[i], truth);
    }
}

static void check_mirrors(struct audit *audit, const knight_table *table, struct maps maps) {
    for (uint32_t image = 0; image < (is_maze_table(table) ? 1 : 4) && audit->status == KNIGHT_OK;
         image++)
        check_image(audit, table, maps, image & 1, image & 2);
    if (audit->status == KNIGHT_OK) check_queries(audit, table, maps);
}

/* The two arrays change roles. */
static struct maps transposed_maps(struct maps maps) {
    const knight_board turned = transposed_board(maps.board);
    int32_t *out = maps.claim;
    for (int32_t x = 0; x < maps.board.width; x++)
        for (int32_t y = 0; y < maps.board.height; y++)
            *out++ = maps.truth[square_index(maps.board, (knight_square){x, y})];
    return (struct maps){turned, transposed_square(maps.from), maps.claim, maps.truth};
}

static void audit_start(struct audit *audit, const knight_table *table, const knight_rules *rules,
                        knight_board board, knight_square from, struct buffer *scratch) {
    const size_t area = board_area(board);
    if (audit->status != KNIGHT_OK) return;
    if (!buffer_reserve(scratch, 2 * area * sizeof(int32_t))) {
        audit->status = KNIGHT_NO_MEMORY;
        return;
    }
    const struct maps maps = {board, from, scratch->data, (int32_t *)scratch->data + area};

    audit->status = knight_search_map(rules, board, from, maps.truth, area);
    audit->searches++;
    check_mirrors(audit, table, maps);
    if (audit->status == KNIGHT_OK && !is_maze_table(table))
        check_mirrors(audit, table, transposed_maps(maps));
}

/* ---- Choosing the starts, and sharing them among threads ---- */

enum { SMALL_AREA = 32 * 32, SAMPLED_STARTS = 8, NEAR_CORNER = 4, MAZE_SAMPLE = 256 };

/* One row of a board's starts, or a plain board's whole sample. */
struct job {
    knight_board board;
    int32_t row;
    struct audit audit;
};

struct verifier {
    const struct plan *plan;
    bool full;
    struct job last_taken;
    struct job *jobs;
    struct buffer *scratch; /* one for each worker */
    struct audit total;
    double squares_done, squares; /* that all the searches visit */
    struct progress progress;
};

static bool is_exhaustive(const struct verifier *verifier, knight_board board) {
    return verifier->full || board_area(board) - verifier->plan->rules.hole_count <= SMALL_AREA;
}

static int32_t jobs_of(const struct verifier *verifier, knight_board board) {
    if (verifier->plan->is_maze) return board.height;
    return is_exhaustive(verifier, board) ? board_quarter(board).height : 1;
}

static uint64_t starts_of(const struct verifier *verifier, knight_board board) {
    if (verifier->plan->is_maze)
        return is_exhaustive(verifier, board) ? board_area(board) - verifier->plan->rules.hole_count
                                              : MAZE_SAMPLE;
    return is_exhaustive(verifier, board) ? starts_up_to_symmetry(board) : SAMPLED_STARTS;
}

static bool take(void *context, size_t slot) {
    struct verifier *verifier = context;
    struct job *next = &verifier->last_taken;
    if (++next->row >= jobs_of(verifier, next->board)) {
        next->row = 0;
        if (!next_board(verifier->plan->found.table, &next->board)) return false;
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

static void check_start(const struct verifier *verifier, size_t slot, knight_square from) {
    struct job *job = &verifier->jobs[slot];
    audit_start(&job->audit, verifier->plan->found.table, &verifier->plan->rules, job->board, from,
                &verifier->scratch[worker_of_slot(slot)]);
}

static void work(void *context, size_t slot) {
    const struct verifier *verifier = context;
    const knight_board board = verifier->jobs[slot].board;
    knight_square at = {0, verifier->jobs[slot].row};
    struct random random = {board_area(board) + (uint64_t)at.y * UINT32_MAX};
    if (verifier->plan->is_maze) {
        const int32_t open = (int32_t)(board_area(board) - verifier->plan->rules.hole_count);
        for (; at.x < board.width; at.x++)
            if (!is_hole(&verifier->plan->maze, at) &&
                (uint64_t)random_below(&random, open) < starts_of(verifier, board))
                check_start(verifier, slot, at);
    } else if (is_exhaustive(verifier, board)) {
        for (at.x = board.width == board.height ? at.y : 0; at.x < board_quarter(board).width;
             at.x++)
            check_start(verifier, slot, at);
    } else {
        for (int32_t i = 0; i < SAMPLED_STARTS; i++)
            check_start(verifier, slot, sampled_start(&random, board, i));
    }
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
    for (knight_board board = {0, 0}; next_board(verifier->plan->found.table, &board); boards++)
        verifier->squares += (double)board_area(board) * (double)starts_of(verifier, board);
    verifier->jobs = allocate(threads * SLOTS_PER_WORKER, sizeof *verifier->jobs);
    verifier->scratch = allocate(threads, sizeof *verifier->scratch);
    verifier->progress = progress_start("verifying", false);
    knight__pipeline_run(&(struct pipeline){verifier, take, work, give, .threads = threads});
    progress_clear(&verifier->progress);
    for (size_t i = 0; i < threads; i++)
        buffer_free(&verifier->scratch[i]);
    free(verifier->scratch);
    free(verifier->jobs);
    return boards;
}

static enum exit_status run(const struct arguments *arguments) {
    struct plan plan;
    make_plan(&plan, arguments, THE_TABLE);
    prepare_for_search(&plan);
    struct verifier verifier = {&plan, .full = has_option(arguments, OPTION_FULL)};
    const uint64_t boards = check_boards(&verifier, thread_count(arguments->threads));
    free_plan(&plan);

    const struct audit *total = &verifier.total;
    const struct notation notation = {.base = arguments->base};
    const struct long_phrase path = shown_path(plan.found.path.text);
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
        "Checks every pair on boards of up to 1024 open squares, and a seeded sample of starts on\n"
        "the rest. The status is 1 if the table and the search differ anywhere.\n"
        "\n"
        "Options:\n"
        "  --full           check every pair on every board, which takes minutes\n"
        "\n"
        "Example:\n"
        "  knight-lookup verify --piece camel --full\n",
};
