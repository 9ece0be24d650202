/* Compares a table with the library's queue search, one start at a time. */
#include "arguments.h"
#include "cli/board/random.h"
#include "cli/board/tables.h"
#include "cli/os/cpus.h"
#include "cli/os/progress.h"
#include "cli/os/writer.h"
#include "plan/plan.h"
#include "util/geometry.h"
#include "util/pipeline.h"
#include "util/queue_search.h"

/* ---- Checking one start ---- */

struct audit {
    knight_status status; /* KNIGHT_DAMAGED if the table and the search differ */
    knight_query query;   /* the query on which they differ */
    int32_t in_table, by_search;
    uint64_t searches, pairs; /* how many searches were made and pairs compared */
};

/* The map that the search found from one start, and room for the table's map. */
struct maps {
    knight_board board;
    knight_square from;
    int32_t *searched, *stored;
};

static void compare(struct audit *audit, knight_query query, int32_t in_table, int32_t by_search) {
    if (in_table == by_search) return;
    *audit =
        (struct audit){KNIGHT_DAMAGED, query, in_table, by_search, audit->searches, audit->pairs};
}

/* The loops have no early exit, so that the compiler can vectorise them. */
static bool same_row(const int32_t *stored, const int32_t *searched, ptrdiff_t width,
                     bool mirrored) {
    int32_t difference = 0;
    if (mirrored)
        for (ptrdiff_t x = 0; x < width; x++)
            difference |= stored[x] ^ searched[width - 1 - x];
    else
        for (ptrdiff_t x = 0; x < width; x++)
            difference |= stored[x] ^ searched[x];
    return difference == 0;
}

static knight_square mirrored(knight_board board, knight_square square, bool across, bool down) {
    return (knight_square){across ? board.width - 1 - square.x : square.x,
                           down ? board.height - 1 - square.y : square.y};
}

/* Compares the table's map from a mirror image of the start with the search's map, mirrored. */
static void check_image(struct audit *audit, const knight_table *table, struct maps maps,
                        bool across, bool down) {
    const knight_board board = maps.board;
    const knight_square from = mirrored(board, maps.from, across, down);
    audit->status = knight_map(table, board, from, maps.stored, board_area(board));
    audit->pairs += board_area(board);
    for (knight_square to = {0, 0}; to.y < board.height && audit->status == KNIGHT_OK; to.y++) {
        const int32_t *stored = &maps.stored[square_index(board, to)];
        const int32_t *searched =
            &maps.searched[square_index(board, mirrored(board, to, false, down))];
        if (same_row(stored, searched, board.width, across)) continue;
        for (; audit->status == KNIGHT_OK; to.x++)
            compare(audit, (knight_query){board, from, to}, stored[to.x],
                    searched[mirrored(board, to, across, false).x]);
    }
}

/* knight_distances reads a table by other code than knight_map, so some goals are asked again. */
static void check_queries(struct audit *audit, const knight_table *table, struct maps maps) {
    enum { COUNT = 64 };
    knight_query queries[COUNT];
    int32_t moves[COUNT];
    for (int32_t i = 0; i < COUNT; i++) {
        const knight_square to = {(maps.from.x + i * i) % maps.board.width,
                                  (maps.from.y + i) % maps.board.height};
        queries[i] = (knight_query){maps.board, maps.from, to};
    }
    audit->status = knight_distances(table, queries, COUNT, moves, NULL);
    for (size_t i = 0; i < COUNT && audit->status == KNIGHT_OK; i++)
        compare(audit, queries[i], moves[i],
                maps.searched[square_index(maps.board, queries[i].to)]);
}

/* knight_map would search a maze, and not read its table. So every open square is asked about. */
static void check_maze(struct audit *audit, const knight_table *table, struct maps maps) {
    enum { AT_ONCE = 256 };
    knight_query queries[AT_ONCE];
    int32_t moves[AT_ONCE];
    audit->pairs += board_area(maps.board);
    for (knight_square to = {0, 0}; to.y < maps.board.height && audit->status == KNIGHT_OK;) {
        size_t count = 0;
        for (; count < AT_ONCE && to.x < maps.board.width; to.x++) {
            queries[count] = (knight_query){maps.board, maps.from, to};
            count += maps.searched[square_index(maps.board, to)] != KNIGHT_HOLE;
        }
        if (to.x == maps.board.width) to = (knight_square){0, to.y + 1};
        audit->status = knight_distances(table, queries, count, moves, NULL);
        for (size_t i = 0; i < count && audit->status == KNIGHT_OK; i++)
            compare(audit, queries[i], moves[i],
                    maps.searched[square_index(maps.board, queries[i].to)]);
    }
}

static void check_mirrors(struct audit *audit, const knight_table *table, struct maps maps) {
    for (uint32_t image = 0; image < 4 && audit->status == KNIGHT_OK; image++)
        check_image(audit, table, maps, image & 1, image & 2);
    if (audit->status == KNIGHT_OK) check_queries(audit, table, maps);
}

/* Transposes the search's map into the room for the table's map, so the two arrays swap roles. */
static struct maps transposed_maps(struct maps maps) {
    int32_t *out = maps.stored;
    for (int32_t x = 0; x < maps.board.width; x++)
        for (int32_t y = 0; y < maps.board.height; y++)
            *out++ = maps.searched[square_index(maps.board, (knight_square){x, y})];
    return (struct maps){transposed_board(maps.board), transposed_square(maps.from), maps.stored,
                         maps.searched};
}

/* Searches from one start, and checks every goal: on a plain board, in all eight symmetries. */
static void audit_start(struct audit *audit, const struct plan *plan, const int32_t *unsearched,
                        knight_board board, knight_square from, struct buffer *scratch) {
    const size_t area = board_area(board);
    if (audit->status != KNIGHT_OK) return;
    if (!buffer_reserve(scratch, 2 * area * sizeof(int32_t))) {
        audit->status = KNIGHT_NO_MEMORY;
        return;
    }
    const struct maps maps = {board, from, scratch->data, (int32_t *)scratch->data + area};

    audit->status = knight__queue_map(&plan->piece, unsearched, board, from, maps.searched);
    audit->searches++;
    if (audit->status != KNIGHT_OK) return;
    if (plan->is_maze) {
        check_maze(audit, plan->found.table, maps);
        return;
    }
    check_mirrors(audit, plan->found.table, maps);
    if (audit->status == KNIGHT_OK) check_mirrors(audit, plan->found.table, transposed_maps(maps));
}

/* ---- Choosing the starts, and sharing them among threads ---- */

enum { SMALL_AREA = 32 * 32, SAMPLED_STARTS = 8, NEAR_CORNER = 4, MAZE_SAMPLE = 256 };

/* A job checks the starts in one row of a board, or the whole sample of a plain board. */
struct job {
    knight_board board;
    int32_t row;
    struct audit audit;
};

struct verifier {
    const struct plan *plan;
    int32_t *unsearched; /* a maze's holes, or NULL */
    bool full;
    struct job last_taken;
    struct job *jobs;
    struct buffer *scratch; /* a buffer for each worker */
    struct audit total;
    double squares_done, squares; /* the squares searched so far, and in all */
    struct progress progress;
};

static bool is_exhaustive(const struct verifier *verifier, knight_board board) {
    return verifier->full || board_area(board) - hole_count(&verifier->plan->maze) <= SMALL_AREA;
}

static int32_t job_count(const struct verifier *verifier, knight_board board) {
    if (verifier->plan->is_maze) return board.height;
    return is_exhaustive(verifier, board) ? board_quarter(board).height : 1;
}

static uint64_t start_count(const struct verifier *verifier, knight_board board) {
    const struct plan *plan = verifier->plan;
    if (!is_exhaustive(verifier, board)) return plan->is_maze ? MAZE_SAMPLE : SAMPLED_STARTS;
    return plan->is_maze ? board_area(board) - hole_count(&plan->maze)
                         : starts_up_to_symmetry(board);
}

static bool take_job(void *context, size_t slot) {
    struct verifier *verifier = context;
    struct job *next = &verifier->last_taken;
    if (++next->row >= job_count(verifier, next->board)) {
        next->row = 0;
        if (!next_board(verifier->plan->found.table, &next->board)) return false;
    }
    verifier->jobs[slot] = *next;
    return true;
}

/* Start 0 is the corner. Starts 1 to 3 are near the corner, where edges matter most. */
static knight_square sampled_start(struct random *random, knight_board board, int32_t number) {
    const int32_t reach = number == 0 ? 1 : number < SAMPLED_STARTS / 2 ? NEAR_CORNER : INT32_MAX;
    return random_square(random,
                         (knight_board){min32(board.width, reach), min32(board.height, reach)});
}

static void run_job(void *context, struct job_id id) {
    const struct verifier *verifier = context;
    const struct plan *plan = verifier->plan;
    struct job *job = &verifier->jobs[id.slot];
    struct buffer *scratch = &verifier->scratch[worker_of(id)];
    const knight_board board = job->board;
    knight_square at = {0, job->row};
    struct random random = {board_area(board) + (uint64_t)at.y * UINT32_MAX};
    if (plan->is_maze) {
        const int32_t open = (int32_t)(board_area(board) - hole_count(&plan->maze));
        for (; at.x < board.width; at.x++)
            if (!is_hole(&plan->maze, at) &&
                (uint64_t)random_below(&random, open) < start_count(verifier, board))
                audit_start(&job->audit, plan, verifier->unsearched, board, at, scratch);
    } else if (is_exhaustive(verifier, board)) {
        if (board.width == board.height) at.x = at.y;
        for (; at.x < board_quarter(board).width; at.x++)
            audit_start(&job->audit, plan, verifier->unsearched, board, at, scratch);
    } else {
        for (int32_t i = 0; i < SAMPLED_STARTS; i++)
            audit_start(&job->audit, plan, verifier->unsearched, board,
                        sampled_start(&random, board, i), scratch);
    }
}

static bool collect_job(void *context, struct job_id id) {
    struct verifier *verifier = context;
    struct job *job = &verifier->jobs[id.slot];
    verifier->squares_done += (double)job->audit.searches * (double)board_area(job->board);
    progress_show(&verifier->progress, verifier->squares_done / verifier->squares);
    job->audit.searches += verifier->total.searches;
    job->audit.pairs += verifier->total.pairs;
    verifier->total = job->audit;
    return verifier->total.status == KNIGHT_OK;
}

/* Checks every board of the table, and returns the number of boards. */
static uint64_t check_boards(struct verifier *verifier, size_t threads) {
    uint64_t boards = 0;
    for (knight_board board = {0, 0}; next_board(verifier->plan->found.table, &board); boards++)
        verifier->squares += (double)board_area(board) * (double)start_count(verifier, board);
    verifier->jobs = allocate(threads * SLOTS_PER_WORKER, sizeof *verifier->jobs);
    verifier->scratch = allocate(threads, sizeof *verifier->scratch);
    verifier->progress = progress_start("verifying", false);
    knight__pipeline_run(
        &(struct pipeline){verifier, take_job, run_job, collect_job, .threads = threads});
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
    struct verifier verifier = {&plan, unsearched_map(&plan.maze),
                                .full = has_option(arguments, OPTION_FULL)};
    const uint64_t boards = check_boards(&verifier, thread_count(arguments->threads));
    free(verifier.unsearched);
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
    require_ok(total->status);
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
    .summary = "check the table against a breadth-first search",
    .help =
        "Compares the table with a breadth-first search: every pair on boards of up to 1024 open\n"
        "squares, and a fixed sample of starts on larger boards. Exits with 1 if they differ.\n"
        "\n"
        "Options:\n"
        "  --full           check every pair on every board, which takes minutes\n"
        "\n"
        "Example:\n"
        "  knight-lookup verify --piece camel --full\n",
};
